#include "server/cli/scenario.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <fmt/core.h>

#include "rules/registry.hpp"
#include "rules/scenario/describe.hpp"

namespace halfbound::cli {
namespace {

std::string suggest_shipped(const Library& shipped, const std::string& name) {
  scenario::Words names;
  for (const Library::Entry& entry : shipped.entries()) names.push_back(entry.name());
  return scenario::suggestion(name, names);
}

}  // namespace

std::string read_scenario_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(scenario::kLargestFile + 1, 0);
  if (file) file.read(text.data(), std::ssize(text));
  if (!file.is_open() || file.bad()) {
    throw std::runtime_error(
        fmt::format("cannot read {}: {}", path, std::generic_category().message(errno)));
  }
  text.resize(file.gcount());
  return text;
}

pb::ScenarioFile find_scenario(const std::string& name_or_path) {
  Library library = Library::shipped();
  if (const Library::Entry* entry = library.find(name_or_path)) return entry->file;
  if (!std::filesystem::exists(name_or_path)) {
    throw std::runtime_error(fmt::format("there is no file or shipped scenario called {}. {}",
                                         scenario::quoted(name_or_path),
                                         suggest_shipped(library, name_or_path)));
  }
  return library.add(name_or_path, read_scenario_file(name_or_path)).file;
}

void list_scenarios() {
  const Library shipped = Library::shipped();
  for (const Library::Entry& entry : shipped.entries()) std::cout << entry.name() << '\n';
}

void show_scenario(const std::string& name) {
  const Library shipped = Library::shipped();
  const Library::Entry* entry = shipped.find(name);
  if (entry == nullptr) {
    throw std::runtime_error(fmt::format("no shipped scenario is called {}. {}",
                                         scenario::quoted(name), suggest_shipped(shipped, name)));
  }
  std::cout << entry->text;
}

void check_scenario(const std::string& path) {
  Library library;
  const pb::Scenario& checked = library.add(path, read_scenario_file(path)).file.scenario();
  std::cout << scenario::describe(checked, rule_set_of(checked).dialect);
}

}  // namespace halfbound::cli
