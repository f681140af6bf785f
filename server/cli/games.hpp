#pragma once

#include <string>

namespace halfbound::cli {

struct GamesOptions {
  std::string database;
  bool json = false;
};

void list_games(const GamesOptions& options);

}  // namespace halfbound::cli
