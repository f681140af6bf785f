#include "rules/players/morale/objectives.hpp"

#include <algorithm>

#include "rules/morale/caches.hpp"
#include "rules/morale/troops.hpp"
#include "rules/players/aims.hpp"
#include "rules/players/deploying.hpp"

namespace halfbound::morale::bot {
namespace {

using players::Aim;
using players::Forces;
using players::MissionUnit;

struct AmbushSpots {
  AmbushSpots(const Ground& ground, const TerrainGrid& grid) {
    constexpr int kApart = 2;
    for (int row = 0; row < grid.rows(); row += kApart) {
      for (int column = 0; column < grid.columns(); column += kApart) {
        const Point at = grid.centre((row * grid.columns()) + column);
        if (ground.at(at).any_of(kTrees)) points.push_back(at);
      }
    }
  }

  std::vector<Point> points;
};

Forces forces_of(const Board& board, Side side) {
  Forces forces{{}, {}, move_costs_of(board.settings, Troop{}, FORMATION_COLUMN)};
  for (const Company& company : board.companies()) {
    if (company.side() == side && company.presence() == PRESENCE_LEFT) ++forces.left;
    if (gone(company) || (hidden(company) && company.side() != side)) continue;
    (company.side() == side ? forces.ours : forces.theirs).push_back(marcher_of(board, company));
  }
  return forces;
}

/// The blocks that could still hold a cache, given that each town has at least one.
std::vector<Aim> blocks_to_search(const Board& board) {
  const auto gave_a_cache = [&board](const Town& town) {
    return std::ranges::any_of(board.view.caches(), [&town](const Cache& cache) {
      return cache.found() && std::ranges::count(town.blocks(), cache.block()) > 0;
    });
  };
  const auto& towns = board.setup.caches().towns();
  const auto owed = towns.size() - std::ranges::count_if(towns, gave_a_cache);
  const auto unfound = std::ranges::count(board.view.caches(), false, &Cache::found);
  std::vector<Aim> aims;
  for (const Town& town : towns) {
    if (gave_a_cache(town) && unfound <= owed) continue;
    for (const std::uint32_t block : town.blocks()) {
      if (std::ranges::count(board.view.searched(), block) == 0) aims.push_back({{block}, true});
    }
  }
  return aims;
}

/// The hiding side needs to keep only one cache, so it picks the easiest.
std::vector<Aim> cache_to_keep(const Board& board, const Forces& forces) {
  std::vector<Goal> blocks;
  for (const Cache& cache : board.view.caches()) {
    if (!cache.found() && cache.block() != 0) blocks.push_back({cache.block()});
  }
  if (blocks.empty()) return {};
  return {{players::best_placed_goal(board.field, blocks, forces)}};
}

}  // namespace

double pace_of(const Settings& settings, const Troop& troop) {
  return std::max(kInch, troop.move * settings.actions());
}

MissionUnit marcher_of(const Board& board, const Company& company) {
  const Troop troop = board.troop(company);
  MissionUnit marcher{company.id(), point_of(company.arrival().entry()),
                      pace_of(board.settings, troop), 0.4 + (company.men() / 10.0)};
  if (on_table(company)) marcher.at = board.middle(company);
  if (company.presence() == PRESENCE_TO_DEPLOY)
    marcher.at = players::middle_of_zone(board.field, company.side());
  // A hidden company can appear in any wood, so it is about as near to one aim as to another.
  if (hidden(company))
    marcher = {company.id(), board.ground.size() * 0.5, 1e9, marcher.strength, 1};
  if (company.presence() == PRESENCE_EXPECTED)
    marcher.delay = std::max(0, company.arrival().turn() - board.progress.turn());
  if (company.asleep() || company.men() == 0) marcher.delay = 2;
  marcher.able = troop.on_foot();
  return marcher;
}

const std::vector<Point>& ambush_spots(const Battlefield& field) {
  return field.memo.get<AmbushSpots>(field.ground, TerrainGrid::of(field)).points;
}

players::Mission mission_for(const KnownState& known, Side side, const players::Sharing& sharing) {
  const Board board(known);
  const Forces forces = forces_of(board, side);
  std::vector<Aim> aims = players::victory_aims(known, side, forces);
  if (board.setup.has_caches()) {
    const bool hider = board.setup.caches().hidden_by() == side;
    std::ranges::copy(hider ? cache_to_keep(board, forces) : blocks_to_search(board),
                      std::back_inserter(aims));
  }
  return {known, side, std::move(aims), forces, sharing};
}

std::vector<std::uint32_t> likely_blocks(const Board& board) {
  const std::vector<Aim> open = blocks_to_search(board);
  std::vector<std::uint32_t> blocks;
  for (const Cache& cache : board.view.caches()) {
    // Spread through the list, and so over the towns.
    const std::size_t guess = blocks.size() * open.size() / board.view.caches_size();
    blocks.push_back(cache.block() != 0 || open.empty() ? cache.block() : open[guess].goal.feature);
  }
  return blocks;
}

HideCaches choose_hiding_places(const Board& board, players::BotRandom& random) {
  std::vector<std::uint32_t> chosen;
  std::vector<std::uint32_t> others;
  for (const Town& town : board.setup.caches().towns()) {
    chosen.push_back(random.pick(town.blocks()));
    std::ranges::remove_copy(town.blocks(), std::back_inserter(others), chosen.back());
  }
  random.shuffle(others);
  others.resize(board.view.caches_size() - chosen.size());
  chosen.insert(chosen.end(), others.begin(), others.end());
  random.shuffle(chosen);
  HideCaches order;
  order.mutable_blocks()->Add(chosen.begin(), chosen.end());
  return order;
}

}  // namespace halfbound::morale::bot
