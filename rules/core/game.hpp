#pragma once

#include <functional>
#include <optional>
#include <span>

#include "rules/core/teams.hpp"

namespace halfbound {

/// A battle: its table, and where the sequence of play stands. Copies are independent.
class Game {
 public:
  /// Call `begin`, or `replay` the first step, before anything else.
  explicit Game(const RuleSet& rules) : table_(rules) {}

  /// A game that stands as given, for a computer player to try orders on. It has no first step.
  Game(Table table, pb::Pending pending) : table_(std::move(table)), pending_(std::move(pending)) {}

  /// Sets up the table, and plays up to the first question.
  pb::Step begin(const pb::ScenarioFile& file, Dice& dice);

  /// Like `begin`, but takes up another game just where it stands, even in the middle of a half.
  /// The file must be of that game's table. No standing order or team's command is carried over.
  pb::Step begin_at(const pb::ScenarioFile& file, const Game& position, Dice& dice);

  /// Carries out one order or ruling, and plays up to the next question. Throws Refused having
  /// changed nothing; after any other exception the game must be thrown away.
  pb::Step play(const pb::Command& command, Dice& dice);

  /// Puts the table and the frames back as they were in an earlier copy, but not the dice.
  pb::Step rewind(const pb::Command& command, const Game& earlier, Dice& dice);

  /// Ends the game with a result that was decided off its table, or corrects the result that it
  /// has. The command is the umpire's declaration of that result.
  pb::Step take_result(const pb::Command& command, const pb::Result& result, Dice& dice);
  /// Goes on with dice of another key. Any question stays open.
  pb::Step change_dice(Dice& dice, bool restored = false);

  /// Called with each event of a step, just before the event is applied.
  using EventObserver = std::function<void(const pb::RecordedEvent&)>;

  /// Applies a stored step, without running any rule.
  void replay(const pb::Step& step, const EventObserver& observer = {});

  /// The command that a standing order gives now, if one does. The caller plays it.
  [[nodiscard]] std::optional<pb::Command> standing_command() const;

  void share_field(BattlefieldCache& fields) { table_.share_field(fields); }

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const pb::Pending& pending() const { return pending_; }
  [[nodiscard]] bool over() const { return table_.progress().has_result(); }
  /// False before the first half has begun, and once the game is over.
  [[nodiscard]] bool in_a_half() const;

  [[nodiscard]] pb::View view(Side viewer) const;
  /// Writes the viewer's view into `view`, which may be in an arena.
  void show(Side viewer, pb::View& view) const;
  /// The table with both sides' secrets.
  [[nodiscard]] pb::View whole_view() const;
  /// Whether the prompt with that id is still waiting for the side's answer.
  [[nodiscard]] bool asks(Side side, std::uint32_t prompt) const {
    return question_for(side) != nullptr && prompt_id(side) == prompt;
  }
  [[nodiscard]] bool asks(SeatId seat) const;
  [[nodiscard]] std::uint32_t prompt_id(Side side) const;
  /// The prompt with the choices of the whole side, or of one seat. Empty if it is not being asked.
  [[nodiscard]] std::optional<pb::Prompt> prompt(Side side, TargetCache* targets = nullptr) const;
  [[nodiscard]] std::optional<pb::Prompt> prompt(Side side, SeatId seat) const;
  /// Writes the prompt of a side that is being asked, given its view. `prompt` may be in an arena.
  void offer(Side side, const pb::View& seen, pb::Prompt& prompt,
             TargetCache* targets = nullptr) const;
  [[nodiscard]] pb::Preview preview(Side viewer, const pb::Query& query) const;

  /// Counts the steps that everyone has heard of. No other count of steps may be given to a viewer.
  [[nodiscard]] std::uint32_t public_steps() const { return public_steps_; }
  [[nodiscard]] std::uint32_t stored_steps() const { return stored_steps_; }

 private:
  [[nodiscard]] const pb::Question* question_for(Side side) const;
  /// Throws Refused if the seat is not being asked.
  [[nodiscard]] const pb::Question& question_put_to(const pb::Author& seat) const;
  /// Carries out a command that answers no prompt. Returns false, with nothing done, for any other.
  bool act_unasked(const pb::Command& command, Referee& referee);
  /// Carries out an answer. Empty if it only ended the seat's own part of the half.
  std::optional<Next> answer(const pb::Command& command, Referee& referee);
  void drive_to_a_seat(Next next, Referee& referee);
  void count(const pb::Step& step);
  void finish_step(Next next, Side answered, Referee& referee, pb::Step& step);

  Table table_;
  pb::Pending pending_;
  std::uint32_t public_steps_ = 0;
  std::uint32_t stored_steps_ = 0;
};

/// 1 for the attacker's half of turn 1, and so on.
int half_number(const pb::Progress& progress);

/// Whether the step has an event that everyone hears.
bool is_public(const pb::Step& step);

/// Whether `take_result` made the step. No other step may follow the end of a game.
bool enters_a_result(const pb::Step& step);
/// For each of a game's steps, whether it has been taken back, and not restored.
std::vector<bool> undone_among(std::span<const pb::Step> steps);

/// What a viewer is told of the step that the game has just taken, without its view. It has no
/// events if the step was all secret from that viewer, and then it must not be sent.
pb::SeenStep seen_by(Side viewer, const pb::Step& step, const Game& after);
void tell(Side viewer, const pb::Step& step, const Game& after, pb::SeenStep& seen);
pb::SeenStep seen_by_the_umpire(const pb::Step& step, const Game& after);

/// Adds the event as a client is sent it, with the bands of its roll.
void add_seen_event(const pb::Event& event, const Game& game, pb::SeenStep& seen);

}  // namespace halfbound
