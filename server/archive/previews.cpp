#include "server/archive/previews.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "persistence/pictures.hpp"
#include "server/records/summary.hpp"

namespace halfbound::server {
namespace {

bool is_open_to_the_world(const GameRow& game) {
  return ledger_of(game).visibility() == pb::VISIBILITY_PUBLIC;
}

/// A cover lasts for a half turn, so that a battle in play is not drawn again after every order.
std::string cover_stage_of(const GameRow& game) {
  pb::Standing standing;
  if (!standing.ParseFromString(game.standing)) standing.Clear();
  return fmt::format("{} {} {} {}", standing.deploying(), standing.turn(),
                     static_cast<int>(standing.phasing()), game.entry.outcome);
}

/// "the Americans (Ann and Ben)". Those who fought on a real table take the credit from the seats.
std::string army_in_a_preview(const pb::GameSummary& game, const pb::Army& army) {
  std::vector<std::string> names;
  const auto add = [&names](const std::string& name) {
    if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
  };
  for (const pb::Stint& stint : game.stints()) {
    if (stint.seat() == 0 && stint.side() == army.side()) add(stint.user().name());
  }
  const bool on_a_real_table = !names.empty();
  for (const pb::Seat& seat : game.seats()) {
    if (on_a_real_table || seat.side() != army.side()) continue;
    if (seat.has_user()) {
      add(seat.user().name());
    } else {
      add(seat.computer() == pb::COMPUTER_LEVEL_UNSPECIFIED ? seat.label() : "the computer");
    }
  }
  if (names.empty()) return fmt::format("the {}", army.name());
  return fmt::format("the {} ({})", army.name(), fmt::join(names, " and "));
}

std::string summary_in_a_preview(const pb::GameSummary& game) {
  const pb::Standing& standing = game.standing();
  if (standing.armies_size() != 2) return standing.title();
  const int first = standing.result().winner() == standing.armies(1).side() ? 1 : 0;
  const std::string one = army_in_a_preview(game, standing.armies(first));
  const std::string other = army_in_a_preview(game, standing.armies(1 - first));
  if (!standing.has_result())
    return fmt::format("{}: {} against {}, still being fought.", standing.title(), one, other);
  return fmt::format("{}: {} {} {}.", standing.title(), one,
                     standing.result().winner() == kNobody ? "drew with" : "beat", other);
}

}  // namespace

std::optional<LinkPreview> link_preview_of(persistence::Database& database,
                                           std::string_view game_id) {
  const auto row = persistence::find_game(database, game_id);
  if (!row || !is_open_to_the_world(*row)) return std::nullopt;
  const pb::GameSummary game = summary_of(*row, {}, "", {});
  return LinkPreview{game.title().empty() ? game.standing().title() : game.title(),
                     summary_in_a_preview(game), persistence::cover_of(database, game_id).picture};
}

bool wants_cover(persistence::Database& database, const GameRow& game, const Account& user) {
  return user.membership == pb::MEMBERSHIP_MEMBER && may_describe(game, user) &&
         is_open_to_the_world(game) &&
         persistence::cover_of(database, game.id).stage != cover_stage_of(game);
}

std::optional<Refused> store_cover(persistence::Database& database, const Account& user,
                                   const pb::SetCover& request) {
  const auto game = persistence::find_game(database, request.game_id());
  if (!game) return no_such_game();
  if (!may_describe(*game, user))
    return forbidden("Only those who may share a battle can give it a cover.");
  if (!is_open_to_the_world(*game))
    return Refused(pb::REFUSAL_CODE_ILLEGAL, "Only a public battle has a cover.");
  // Being shown someone else's photograph is no leave to publish it.
  if (!persistence::owns_picture(database, user.id, request.picture_id()))
    return Refused(pb::REFUSAL_CODE_NOT_FOUND, "A cover must be a picture that you have sent.");
  persistence::save_cover(database, game->id, {request.picture_id(), cover_stage_of(*game)});
  return std::nullopt;
}

}  // namespace halfbound::server
