#include "rules/players/expertise.hpp"

namespace halfbound::players {

int units_in(const Game& game) {
  const Table& table = game.table();
  const auto units = [&table](Side side) {
    return table.rules().losses(table.open().view, {}, side).units;
  };
  return units(kAttacker) + units(kDefender);
}

double attackers_score(const pb::Result& result) {
  if (result.winner() == kNobody) return 0.5;
  return result.winner() == kAttacker ? 1 : 0;
}

Features features_of(const Expertise& expertise, const Game& game) {
  const pb::View view = game.whole_view();
  const KnownState known{game.table().field(), view};
  return features_of(known, expertise.position(known));
}

double attackers_log_odds(const Expertise& expertise, const Game& game) {
  return expertise.network().log_odds(features_of(expertise, game));
}

double attackers_chance(const Expertise& expertise, const Game& game, double lean) {
  if (game.over()) return attackers_score(game.table().progress().result());
  return chance_from(attackers_log_odds(expertise, game) + lean);
}

Game game_in_a_half(const RuleSet& rules, const Battlefield& field, pb::View open,
                    pb::Secrets secrets, const pb::Frame& half, const pb::Question& question) {
  open.clear_questions();
  open.clear_standing_orders();
  open.clear_commanders();
  for (const Side side : {kAttacker, kDefender}) {
    pb::Commander& chief = *open.add_commanders();
    chief.set_seat(first_seat_of(side));
    chief.set_side(side);
    chief.set_chief(true);
  }
  pb::Pending pending;
  pb::TurnsFrame& turns = *pending.add_frames()->mutable_turns();
  turns.set_opened(true);
  turns.set_in_half(true);
  *pending.add_frames() = half;
  pb::Question& asked = *pending.add_questions() = question;
  asked.clear_seats();
  asked.add_seats(first_seat_of(question.side()));
  return {Table(rules, field, open, std::move(secrets)), std::move(pending)};
}

}  // namespace halfbound::players
