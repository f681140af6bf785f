#include "rules/campaign/commander.hpp"

#include <map>
#include <ranges>

#include "rules/campaign/meetings.hpp"
#include "rules/campaign/reading.hpp"
#include "rules/campaign/roads.hpp"
#include "rules/campaign/soundness.hpp"
#include "rules/players/bot_random.hpp"
#include "tests/rules/campaign/valley.hpp"

namespace halfbound::test {
namespace {

pb::GiveOrders orders_of_the_computer(const campaign::Campaign& played, pb::Faction faction,
                                      std::uint64_t seed) {
  const pb::CampaignView view =
      campaign::view_of(played.theatre(), played.situation(), played.orders(), {faction});
  std::vector<campaign::ForceId> forces;
  for (const pb::Force& force : view.forces()) {
    if (campaign::on_the_map(force)) forces.push_back(force.id());
  }
  pb::GiveOrders given = campaign::computers_orders(played.theatre(), view, forces, seed);
  REQUIRE(given.orders_size() == std::ssize(forces));
  return given;
}

/// Seasons in which the computer gives every order, and battles are tossed for.
struct Tally {
  int splits = 0;
  int joins = 0;
  int battles = 0;
  /// Summed over factions and turns: the units in the largest pile, and all those on the map.
  int piled = 0;
  int fielded = 0;

  void play(const pb::CampaignFile& file, std::uint64_t seed) {
    players::BotRandom random(seed, 0);
    campaign::Campaign played;
    played.set_up(file, 0);
    played.play(parsed<pb::CampaignAct>("command { begin {} }"));
    while (!played.over()) {
      for (const pb::Faction faction : campaign::kFactions) order(played, faction, seed);
      pb::CampaignAct act;
      act.mutable_command()->mutable_resolve()->set_turn(played.progress().turn());
      const pb::CampaignStep step = played.play(act);
      for (const pb::Engagement& battle : step.situation().battles()) {
        if (!battle.has_result()) toss_for(played, battle, random);
      }
      campaign::require_sound(played.theatre(), played.situation());
    }
  }

  void order(campaign::Campaign& played, pb::Faction faction, std::uint64_t seed) {
    std::map<campaign::Spot, int> piles{{{}, 0}};
    for (const pb::Force& force : played.situation().forces()) {
      if (force.faction() != faction || !campaign::on_the_map(force)) continue;
      piles[campaign::spot_of(force)] += campaign::fit_to_fight(played.situation(), force);
      fielded += campaign::fit_to_fight(played.situation(), force);
    }
    piled += std::ranges::max(piles | std::views::values);
    pb::CampaignAct act;
    const auto& orders = (*act.mutable_command()->mutable_give_orders() =
                              orders_of_the_computer(played, faction, (2 * seed) + faction))
                             .orders();
    splits += static_cast<int>(std::ranges::count_if(orders, &pb::ForceOrder::has_split));
    joins += static_cast<int>(std::ranges::count_if(orders, &pb::ForceOrder::has_join));
    if (!orders.empty()) played.play(act);
  }

  void toss_for(campaign::Campaign& played, const pb::Engagement& battle,
                players::BotRandom& random) {
    ++battles;
    pb::CampaignAct act;
    pb::Settle& settle = *act.mutable_command()->mutable_settle();
    settle.set_battle(battle.id());
    settle.mutable_result()->set_winner(random.pick(campaign::kFactions));
    for (const pb::CampaignUnit* unit : campaign::units_in(battle)) {
      if (!random.chance(25)) continue;
      pb::Fate& fate = *settle.mutable_result()->add_fates();
      fate.set_unit(unit->id());
      fate.mutable_condition()->set_removed(true);
    }
    played.play(act);
  }
};

}  // namespace

TEST_CASE("the computer splits and joins forces, fights, and does not pile them up", "[random]") {
  for (const campaign::Shipped& shipped : campaign::shipped()) {
    Tally tally;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) tally.play(shipped.file, seed);
    INFO(shipped.name << ": " << tally.splits << " splits, " << tally.joins << " joins, "
                      << tally.battles << " battles, " << tally.piled << " of " << tally.fielded);
    CHECK(tally.splits >= 5);
    CHECK(tally.joins >= 5);
    CHECK(tally.battles >= 20);
    CHECK(100 * tally.piled < 65 * tally.fielded);
  }
}

TEST_CASE("the computer's orders are legal on long roads, and it attacks under a limit",
          "[random]") {
  pb::CampaignFile file = campaign::shipped_named("philadelphia")->file;
  file.mutable_theatre()->mutable_settings()->set_most_in_a_battle(3);
  for (int road = 0; pb::Road & each : *file.mutable_theatre()->mutable_roads())
    each.set_turns(1 + (road++ % 3));
  Tally tally;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) tally.play(file, seed);
  CHECK(tally.battles >= 20);
}

TEST_CASE("the computer turns back from an enemy that it is no match for") {
  Valley valley(valley_with({{"[Ford, Hill]", "[{to: Ford, turns: 2}, Hill]"},
                             {"turns: 4", "turns: 4\ncampaign_settings: {scouting_step: 1}"}}));
  const bool outnumbered = GENERATE(true, false);
  if (outnumbered) valley.rule("move_force { force: 4 place: 2 }");
  valley.turn({"force: 1 march: 2"});
  CHECK_THAT(text_of(orders_of_the_computer(valley.played, campaign::kFirst, 1)),
             mentions(outnumbered ? "force: 1 march: 1" : "force: 1 march: 2"));
}

}  // namespace halfbound::test
