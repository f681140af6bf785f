#include "tests/server/simulation/checks.hpp"

namespace halfbound::test::simulation {

void Checks::check_result(const pb::GameSummary& game, const pb::Review& review) {
  INFO("a result differs");
  Client& reader = club_.administrator().client.value();
  const Side winner = game.standing().result().winner();
  REQUIRE(review.steps().rbegin()->view().progress().result().winner() == winner);
  REQUIRE(review.audit().fault().empty());
  if (review.has_analysis())
    REQUIRE(review.analysis().end() ==
            (winner == kNobody ? 0.5 : static_cast<double>(winner == kAttacker)));
  const pb::SearchResults found =
      reader
          .ask(winner == kNobody ? "search_games { outcome: OUTCOME_DRAWN }"
                                 : fmt::format("search_games {{ outcome: OUTCOME_WON side: {} }}",
                                               static_cast<int>(winner)))
          .search_results();
  const auto won_alike = [winner](const pb::GameSummary& each) {
    return each.standing().has_result() && each.standing().result().winner() == winner;
  };
  REQUIRE(found.total() == std::ranges::count_if(club_.games, won_alike));
  for (const pb::Seat& seat : game.seats()) {
    if (seat.has_user()) check_record_of(seat.user().id());
  }
  for (const auto& [user, side] : club_.games_as_asked.at(game.id()).named) check_record_of(user);
}

void Checks::check_record_of(const std::string& user) {
  std::array<std::uint32_t, 3> expected{};
  for (const pb::GameSummary& game : club_.games) {
    std::set<Side> sides;
    for (const pb::Seat& seat : game.seats()) {
      if (seat.user().id() == user) sides.insert(seat.side());
    }
    if (const auto& fought = club_.games_as_asked.at(game.id()).fought) {
      sides.clear();
      if (fought->contains(user)) sides.insert(fought->at(user));
    }
    if (sides.size() != 1 || !game.standing().has_result()) continue;
    const Side winner = game.standing().result().winner();
    ++expected.at(winner == kNobody ? 2 : static_cast<int>(!sides.contains(winner)));
  }
  std::array<std::uint32_t, 3> counted{};
  const pb::ServerMessage reply = club_.administrator().client->ask(
      fmt::format("read_player_record {{ user_id: '{}' }}", user));
  for (const pb::Score& score : reply.player_record().scores())
    counted = {counted[0] + score.won(), counted[1] + score.lost(), counted[2] + score.drawn()};
  REQUIRE(counted == expected);
}

void Checks::check_results(const pb::CampaignRoom& room) {
  for (const pb::CampaignGame& link : room.games()) {
    const pb::Engagement& battle =
        *std::ranges::find(room.battles(), link.battle(), &pb::Engagement::id);
    const pb::GameSummary& game =
        *std::ranges::find(club_.games, link.game_id(), &pb::GameSummary::id);
    INFO("the campaign has " << text_of(battle.result()) << ", and its game "
                             << text_of(game.standing().result()));
    REQUIRE(battle.has_result() == game.standing().has_result());
    if (!battle.has_result()) continue;
    const Side winner = battle.result().winner() == battle.attacker() ? kAttacker : kDefender;
    REQUIRE(game.standing().result().winner() ==
            (battle.result().winner() == 0 ? kNobody : winner));
    REQUIRE(game.standing().result().has_typed_in() == battle.typed_in());
  }
}

}  // namespace halfbound::test::simulation
