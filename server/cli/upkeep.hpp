#pragma once

#include <string>

// `halfbound backup` and `check`. Each throws, with the cause, if it fails.
namespace halfbound::cli {

struct UpkeepOptions {
  std::string database;
  std::string to;
};

void make_backup(const UpkeepOptions& options);
/// It names each fault on standard error.
void check_database(const UpkeepOptions& options);
void print_metrics_token(const UpkeepOptions& options);

}  // namespace halfbound::cli
