#pragma once

#include "halfbound/v1/record_file.pb.h"
#include "rules/players/match.hpp"
#include "tests/server/club/account_calls.hpp"

// Battles for the archive's tests.
namespace halfbound::test {

/// A random game, as the server would store it, with an undo now and then. One with an odd number
/// has rulings too.
struct RandomBattle {
  /// It stops after `most_steps`, if it has not ended.
  RandomBattle(const pb::ScenarioFile& file, players::MatchSeed seed,
               std::size_t most_steps = 5000);

  /// It has the key if the game is over.
  pb::Record record;
  std::vector<pb::Step> steps;
  /// By Side: what a spectator and each side were sent as it was played.
  std::array<std::vector<pb::SeenStep>, 3> sent;
};

/// One of tests/rules/suite/scenarios.
pb::ScenarioFile small_battle(const std::string& name);

pb::ServerMessage review(Client& reader, const std::string& game, const std::string& eyes = "");
/// Every step with its view, as a replay fetches them.
std::string whole_replay(Client& reader, const std::string& game, pb::Eyes eyes);
std::string text_of_steps(const std::vector<pb::SeenStep>& steps);

/// It must be given.
std::string exported(const RunningServer& server, const Client& reader, const std::string& game,
                     const std::string& extension);
/// It must be taken.
pb::ImportResponse imported(const RunningServer& server, const Client& keeper,
                            const std::string& bytes);

}  // namespace halfbound::test
