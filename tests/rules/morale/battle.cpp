#include "tests/rules/morale/battle.hpp"

#include <fmt/format.h>

namespace halfbound::test {
namespace {

std::string placed(double x, double y, int facing, const char* formation, const std::string& more) {
  return fmt::format("at: [{}, {}], facing: {}, formation: {}{}{};", x, y, facing, formation,
                     more.empty() ? "" : ", ", more);
}

std::string army(const std::vector<std::string>& battalions, const char* troops, int& companies,
                 int& numbered) {
  std::string yaml;
  for (std::string rest : battalions) {
    yaml += fmt::format("{{name: B{}, troops: {}, companies: [", ++numbered, troops);
    for (auto end = rest.find(';'); end != std::string::npos; end = rest.find(';')) {
      yaml += fmt::format("{{name: C{}, {}}}, ", ++companies, rest.substr(0, end));
      rest.erase(0, end + 1);
    }
    yaml += "]}, ";
  }
  return yaml;
}

std::string yaml_of(const Position& position) {
  int companies = 0;
  int battalions = 0;
  const std::string americans =
      army(position.americans, "american regulars", companies, battalions);
  const std::string british = army(position.british, "british regulars", companies, battalions);
  return fmt::format(R"(
title: Test
rules: morale
table: {{width: 72, depth: 60}}
settings: {{battalion_min: 1, reaction_deck: {}, {}}}
terrain: [{}]
attacker: {{edge: south, battalions: [{}]}}
defender: {{edge: north, holds: all, battalions: [{}]}}
victory: [{}]
{}
)",
                     position.card > 0, position.settings, position.terrain, americans, british,
                     position.victory, position.more);
}

}  // namespace

std::string line(double x, double y, int facing, const std::string& more) {
  return placed(x, y, facing, "line", more);
}

std::string column(double x, double y, int facing, const std::string& more) {
  return placed(x, y, facing, "column", more);
}

std::string arriving(int turn, double x, double y) {
  return fmt::format("arrives: {{turn: {}, at: [{}, {}]}};", turn, x, y);
}

Battle::Battle(const Position& position)
    : ScriptedGame(yaml_of(position), "morale", {}, {position.card}) {
  dice.others.clear();
}

std::string Battle::where(int id) const {
  const pb::Pose& pose = company(id).pose();
  return fmt::format("{}, {} facing {} in {}", pose.x() / 100.0, pose.y() / 100.0, pose.facing(),
                     company(id).formation() == FORMATION_LINE ? "line" : "column");
}

Preview Battle::preview(const std::string& query) const {
  return game.preview(kAmericans, parsed<pb::Query>("morale {" + query + "}")).morale();
}

Shot Battle::shot(int firer, int target) const { return preview(fire(firer, target)).fire(); }

void Battle::skip_to(Side side) {
  order(progress().phasing(), "end_half {}");
  if (progress().phasing() != side) order(progress().phasing(), "end_half {}");
}

std::string move(int company, std::initializer_list<std::pair<double, double>> path,
                 const std::string& more) {
  std::string legs;
  for (const auto& [x, y] : path)
    legs += fmt::format("path {{ x: {} y: {} }} ", rounded(x * 100), rounded(y * 100));
  return fmt::format("move {{ company: {} {}{} }}", company, legs, more);
}

std::string fire(int company, int target) {
  return fmt::format("fire {{ company: {} target: {} }}", company, target);
}

std::string charge(int company, int target) {
  return fmt::format("charge {{ company: {} target: {} }}", company, target);
}

std::string react(const std::string& option, int company, const std::string& more) {
  return fmt::format("react {{ option: OPTION_{} company: {} {} }}", option, company, more);
}

std::string stake(int chips) { return fmt::format("stake {{ chips: {} }}", chips); }

}  // namespace halfbound::test
