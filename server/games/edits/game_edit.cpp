#include "server/games/edits/game_edit.hpp"

#include <algorithm>

#include "rules/registry.hpp"
#include "server/base/ids.hpp"
#include "server/games/edits/departures.hpp"
#include "server/records/clocks.hpp"
#include "server/records/stints.hpp"

namespace halfbound::server {

GameEdit::GameEdit(const LoadedGame& from, Moment now, std::string actor, StepListener on_step)
    : from_(&from),
      game_(from.game),
      row_(from.row),
      ledger_(from.ledger),
      undo_history_(from.undo_history),
      now_(now),
      actor_(std::move(actor)),
      on_step_(std::move(on_step)),
      half_(half_number(game_.table().progress())) {
  if (ledger_.has_clocks()) run_clocks(*ledger_.mutable_clocks(), now.served_ms);
}

GameEdit::GameEdit(const pb::ScenarioFile& file, const std::string& dice_key, Moment now,
                   std::string actor, const std::optional<Game>& position)
    : game_(*rule_set_of(file.scenario()).rules), now_(now), actor_(std::move(actor)) {
  KeyedDice dice(dice_key);
  add(position ? game_.begin_at(file, *position, dice) : game_.begin(file, dice));
  row_ = new_game_row(game_, dice_key, now.utc_ms);
}

GameEdit::GameEdit(std::span<const pb::Step> played, const std::string& dice_key, Moment now)
    : game_(game_for(played.front())), now_(now) {
  for (const pb::Step& step : played) {
    game_.replay(step);
    payloads_.push_back(step.SerializeAsString());
  }
  row_ = new_game_row(game_, dice_key, now.utc_ms);
  ledger_.set_begun(true);
}

void GameEdit::change_dice() {
  KeyedDice dice(row_.dice_key);
  add(game_.change_dice(dice));
}

void GameEdit::renew_dice() {
  row_.stale_dice = false;
  has_new_dice_key_ = true;
  if (game_.over()) return;
  row_.earlier_dice_keys += std::exchange(row_.dice_key, random_bytes(KeyedDice::kKeySize));
  KeyedDice dice(row_.dice_key);
  add(game_.change_dice(dice, true));
}

void GameEdit::play(const pb::Command& command) {
  KeyedDice dice(row_.dice_key);
  add(game_.play(command, dice));
}

void GameEdit::rewind(const pb::Command& command, const Game& earlier) {
  KeyedDice dice(row_.dice_key);
  add(game_.rewind(command, earlier, dice));
}

void GameEdit::take_result(const pb::Command& command, const pb::Result& result) {
  KeyedDice dice(row_.dice_key);
  add(game_.take_result(command, result, dice));
}

void GameEdit::add(pb::Step step) {
  step.set_time_ms(now_.utc_ms);
  payloads_.push_back(step.SerializeAsString());
  if (steps_.empty()) first_public_step_ = game_.public_steps();
  if (on_step_) on_step_(step, game_);
  if (game_.over()) {
    ledger_.clear_volunteer();
    ledger_.clear_paused();
    ledger_.clear_handing_over();
    for (SeatRow& each : row_.seats) cancel_reservation(*this, each);
  }
  if (is_public(step) && step.command().author().kind() != pb::AUTHOR_KIND_UNSPECIFIED)
    ledger_.set_begun(true);
  note_stint(row_, step, (half_ + 1) / 2);
  lapse_offers(step);
  add_increments();
  undo_history_.add(step, game_.table().rules());
  steps_.push_back(std::move(step));
}

void GameEdit::lapse_offers(const pb::Step& step) {
  const pb::Author& author = step.command().author();
  const auto lapses = [&](const pb::Offer& offer) {
    if (game_.over()) return true;
    // After a secret step of the asker's side, it looks as if she had withdrawn it.
    if (offer.kind() == pb::OFFER_KIND_UNDO)
      return is_public(step) || author.side() == offer.side();
    // Standing orders may answer for a player who has yet to see the offer.
    const Side other = enemy_of(offer.side());
    const bool plays_on = author.side() == other && author.kind() == pb::AUTHOR_KIND_SEAT &&
                          is_an_answer(step.command().order()) && is_public(step);
    const Side phasing_before = half_ % 2 == 1 ? kAttacker : kDefender;
    return plays_on || (phasing_before == other && half_number(game_.table().progress()) > half_);
  };
  auto& offers = *ledger_.mutable_offers();
  offers.erase(std::ranges::remove_if(offers, lapses).begin(), offers.end());
}

void GameEdit::add_increments() {
  const int half = half_number(game_.table().progress());
  for (int ended = std::exchange(half_, half); ledger_.has_clocks() && ended < half; ++ended) {
    const Side side = ended % 2 == 1 ? kAttacker : kDefender;
    // Ending a half again after an undo earns no increment, unless the clock ended it.
    if (ended >= ledger_.latest_half() || clock_of(ledger_, side).left_ms() == 0)
      add_increment(ledger_, side);
  }
  ledger_.set_latest_half(std::max(ledger_.latest_half(), half));
}

SeatRow& GameEdit::seat(SeatId id) {
  const auto found = std::ranges::find(row_.seats, id, &SeatRow::id);
  if (found == row_.seats.end())
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is no such seat.");
  return *found;
}

const SeatRow& GameEdit::chief(Side side) const {
  return seat_numbered(row_, chief_of(game_.table().open().view, side));
}

}  // namespace halfbound::server
