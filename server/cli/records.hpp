#pragma once

#include <string>

namespace halfbound::cli {

struct RecordOptions {
  /// A game's id to export, or a file to import or verify.
  std::string subject;
  std::string database;
  std::string format = "record";
  bool json = false;
};

void export_record(const RecordOptions& options);
void import_record(const RecordOptions& options);
/// Throws if the audit fails.
void verify_record(const RecordOptions& options);

}  // namespace halfbound::cli
