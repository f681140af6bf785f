#pragma once

#include <array>

#include "halfbound/v1/record_file.pb.h"
#include "server/archive/battle.hpp"

namespace halfbound::server {

struct ExportFormat {
  /// As typed on the command line.
  std::string_view name;
  std::string_view extension;
  std::string_view content_type;
};

inline constexpr std::array kExportFormats{
    ExportFormat{"record", "halfbound", "application/octet-stream"},
    ExportFormat{"json", "json", "application/json"},
    ExportFormat{"html", "html", "text/html; charset=utf-8"},
    ExportFormat{"csv", "csv", "text/csv; charset=utf-8"},
};

/// The client's file that holds the report, with a place for its data.
inline constexpr const char* kReportPage = "report.html";

pb::Record record_of(const StoredBattle& battle, pb::Eyes eyes);

/// Fills in everything but `game`, `allowed`, `may_annotate` and `may_refight`.
pb::Review review_of(const StoredBattle& battle, pb::Eyes eyes, const Account& requester);

/// Unless `eyes` is EYES_ALL, the file has only what they know. The key is in it only at the end.
std::string export_battle(const StoredBattle& battle, pb::Eyes eyes, const ExportFormat& format,
                          std::string_view report_page, Moment now);

}  // namespace halfbound::server
