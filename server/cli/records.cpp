#include "server/cli/records.hpp"

#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "persistence/file.hpp"
#include "server/archive/analysis_access.hpp"
#include "server/archive/audit.hpp"
#include "server/archive/export.hpp"
#include "server/archive/import.hpp"
#include "server/cli/analyse.hpp"
#include "server/cli/files.hpp"
#include "server/records/inspection.hpp"
#include "server/records/record_file.hpp"
#include "server/site/web_files.hpp"

namespace halfbound::cli {
namespace {

std::string rolls_counted(std::uint32_t rolls) {
  return fmt::format("{} {}", rolls, rolls == 1 ? "roll or card" : "rolls and cards");
}

std::string verdict_in_words(const pb::Audit& audit) {
  std::string words = fmt::format("Commitment  {}\n", server::in_hex(audit.commitment()));
  for (const std::string& key : audit.earlier_keys())
    words += fmt::format("Earlier key {} (before a restore)\n", server::in_hex(key));
  if (audit.key().empty()) {
    words += "The battle is not over, so the record has no key. No counter was skipped.\n";
  } else {
    words += fmt::format(
        "Key         {}\nThe key is the one that was committed to. It gives {}, of which {} {} "
        "taken back. None was skipped.\n",
        server::in_hex(audit.key()), rolls_counted(audit.checked()), audit.undone(),
        audit.undone() == 1 ? "was" : "were");
  }
  for (const pb::Unvouched& run : audit.unvouched()) {
    words += fmt::format("Cannot vouch for {} in steps {} to {}: the key of {} is not known.\n",
                         rolls_counted(run.rolls()), run.first_step(), run.last_step(),
                         server::in_hex(run.commitment()));
  }
  return audit.verdict() == pb::VERDICT_SOUND ? words + "The dice are sound.\n" : words;
}

/// A report without its analysis is better than none.
void add_analysis(persistence::Database& database, server::StoredBattle& battle) {
  if (!server::can_be_analysed(battle.row)) return;
  try {
    battle.analysis = analysis_of(database, battle);
  } catch (const std::exception& error) {
    std::cerr << "halfbound: the report has no analysis: " << error.what() << '\n';
  }
}

}  // namespace

std::string newer_in_words(const pb::NewerMoves& newer, const std::string& asked) {
  if (!asked.empty()) throw server::cannot_update();
  return fmt::format(
      "The record has moves that are not here, up to turn {}. {}\n", newer.turn(),
      newer.may_update()
          ? "To bring them in, add --newer update; or for a second one, --newer copy."
          : "The one here has gone another way. To have both, add --newer copy.");
}

server::Moment this_moment() {
  const std::int64_t now_ms = server::system_clock_ms();
  return {now_ms, now_ms};
}

std::string read_record(const std::string& path) {
  std::string bytes = read_file(path, server::kLargestRecord);
  if (bytes.size() > server::kLargestRecord) throw std::runtime_error(server::kRecordTooLarge);
  return bytes;
}

void export_record(const RecordOptions& options) {
  const auto& format =
      *std::ranges::find(server::kExportFormats, options.format, &server::ExportFormat::name);
  if (format.name == "record" && isatty(STDOUT_FILENO) != 0)
    throw std::runtime_error("a record is not text. Send it to a file: > battle.halfbound");
  persistence::Database database = persistence::open_to_read(options.database);
  const auto page =
      format.name == "html" ? server::compiled_in_web_files()(server::kReportPage) : nullptr;
  server::StoredBattle battle =
      server::read_battle(database, options.subject, server::operator_account());
  battle.sealed = false;
  if (format.name == "html") add_analysis(database, battle);
  battle.pictures =
      server::pictures_to_carry(database, server::PictureHolder::kBattle, options.subject);
  std::cout << server::export_battle(battle, pb::EYES_ALL, format, page ? page->bytes : "",
                                     this_moment());
}

void import_record(const RecordOptions& options) {
  // The record is checked first, so that a refused file creates no database.
  server::GameImport imported(read_record(options.subject), "", this_moment());
  persistence::WritableFile file(options.database);
  server::GameImport::Stored stored;
  file.database().transact([&] {
    stored = imported.store(file.database(), server::operator_account(),
                            server::if_newer_named(options.newer));
  });

  std::string words =
      fmt::format("{} {}\n", stored.already ? "Already here as" : "Imported as", stored.row.id);
  if (stored.newer) words += newer_in_words(*stored.newer, options.newer);
  auto invitations = nlohmann::ordered_json::array();
  for (const persistence::SeatRow& seat : stored.row.seats) {
    if (seat.invitation.empty() || !seat.user.id.empty() || stored.row.entry.outcome != 0) continue;
    const char* side = seat.side == kAttacker ? "attacker" : "defender";
    words += fmt::format("To take the {}'s seat{}{}, open /join/{} on the server.\n", side,
                         seat.label.empty() ? "" : " of ", seat.label, seat.invitation);
    invitations.push_back(
        {{"seat", seat.id}, {"side", side}, {"path", "/join/" + seat.invitation}});
  }
  const nlohmann::ordered_json report{{"id", stored.row.id},
                                      {"already", stored.already},
                                      {"newer", stored.newer.has_value()},
                                      {"invitations", invitations}};
  std::cout << (options.json ? report.dump() + '\n' : words);
}

void verify_record(const RecordOptions& options) {
  pb::Record record;
  const bool intact = server::unpack_record(read_record(options.subject), record);
  try {
    server::inspect_record(record);
  } catch (const Refused&) {
    server::require_intact(intact);
    throw;
  }
  // The audit comes before the checksum, which says only that something changed, and not what.
  const std::vector<pb::Step> steps(record.steps().begin(), record.steps().end());
  const pb::Audit audit = server::audit_dice(steps, record.dice_key(), record.earlier_dice_keys());
  if (audit.verdict() == pb::VERDICT_FAILED)
    throw std::runtime_error("The dice fail their audit. " + audit.fault());
  server::require_intact(intact);
  std::cout << verdict_in_words(audit);
}

}  // namespace halfbound::cli
