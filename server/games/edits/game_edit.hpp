#pragma once

#include <functional>

#include "persistence/outbox.hpp"
#include "server/records/history.hpp"

namespace halfbound::server {

class SealedChange;

/// What a change does beyond the game's own state.
struct SideEffects {
  std::vector<persistence::OutboxRow> notices;
  std::vector<persistence::OutboxRow> withdrawn_notices;
  /// For the club's channel.
  std::vector<persistence::OutboxRow> club_news;
  /// Seats whose players let their time to answer go by, or have left.
  std::vector<SeatId> gone_away;
  /// Users who have lost a seat, or the offer of one.
  std::vector<std::string> unseated;
  /// The seat whose standing orders have been replaced, or 0.
  SeatId orders_changed = 0;
  /// The ids of the photographs of a result from a real table, if those may have changed.
  std::optional<std::vector<std::string>> photographs;
  /// A new game, to be stored in the same commit.
  std::shared_ptr<const SealedChange> rematch;
};

/// An undo that has been allowed, or the umpire's rewind.
struct RewindRequest {
  pb::Command command;
  /// How many stored steps an undo keeps. A rewind's ruling names its own step.
  std::uint32_t steps_kept = 0;
};

/// A working copy of a game. To be stored, it must become a SealedChange; if it is thrown away,
/// nothing has happened. Each change throws Refused if it is not allowed, and anything else if the
/// rules fail.
class GameEdit {
 public:
  /// Told of each new step, and of the game just after it.
  using StepListener = std::function<void(const pb::Step&, const Game&)>;

  /// Edits a game that exists, which must outlive the edit. The clocks are run up to now.
  GameEdit(const LoadedGame& from, Moment now, std::string actor = {}, StepListener on_step = {});
  /// Starts a new game, with nobody in its seats. For `position`, see `Game::begin_at`.
  GameEdit(const pb::ScenarioFile& file, const std::string& dice_key, Moment now, std::string actor,
           const std::optional<Game>& position = std::nullopt);
  /// Starts from steps played elsewhere. Throws BrokenInvariant if they do not replay.
  GameEdit(std::span<const pb::Step> played, const std::string& dice_key, Moment now);

  // The game itself changes only by steps.
  void play(const pb::Command& command);
  void rewind(const pb::Command& command, const Game& earlier);
  void take_result(const pb::Command& command, const pb::Result& result);
  /// Switches from the dice that the game was played with to those of the row's key.
  void change_dice();
  /// Gives a restored game a new dice key, and keeps the old key for the audit.
  void renew_dice();

  /// A rewind needs the stored steps, so the live game reads them and then calls `rewind`.
  void request_rewind(RewindRequest request) { rewind_request_ = std::move(request); }
  [[nodiscard]] const std::optional<RewindRequest>& rewind_request() const {
    return rewind_request_;
  }
  /// Marks the game to be reviewed once it is stored, as after a change to its people.
  void request_review() { wants_review_ = true; }

  GameRow& row() { return row_; }
  pb::Ledger& ledger() { return ledger_; }
  SideEffects& effects() { return effects_; }
  /// Throws Refused if there is no such seat.
  SeatRow& seat(SeatId id);

  [[nodiscard]] const GameRow& row() const { return row_; }
  [[nodiscard]] const pb::Ledger& ledger() const { return ledger_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const UndoHistory& undo_history() const { return undo_history_; }
  [[nodiscard]] const SeatRow& chief(Side side) const;
  /// The steps that this edit has added.
  [[nodiscard]] const std::vector<pb::Step>& steps() const { return steps_; }
  [[nodiscard]] Moment now() const { return now_; }
  /// The id of the user who makes the change. Empty for the server or the computer.
  [[nodiscard]] const std::string& actor() const { return actor_; }
  [[nodiscard]] bool ends_the_game() const {
    return game_.over() && !steps_.empty() && (from_ == nullptr || !from_->game.over());
  }

 private:
  friend class SealedChange;

  void add(pb::Step step);
  void lapse_offers(const pb::Step& step);
  void add_increments();

  /// Null for a new game.
  const LoadedGame* from_ = nullptr;
  Game game_;
  GameRow row_;
  pb::Ledger ledger_;
  UndoHistory undo_history_;
  Moment now_;
  std::string actor_;
  StepListener on_step_;
  /// The number of the half turn, as of the last step.
  int half_ = 0;
  std::vector<pb::Step> steps_;
  /// The steps to store, serialised.
  std::vector<std::string> payloads_;
  std::uint32_t first_public_step_ = 0;
  SideEffects effects_;
  std::optional<RewindRequest> rewind_request_;
  bool wants_review_ = false;
  bool has_new_dice_key_ = false;
};

}  // namespace halfbound::server
