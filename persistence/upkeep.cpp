#include "persistence/upkeep.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace halfbound::persistence {
namespace {

void require_success(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
}

/// So that a name that has just been given survives a power cut.
void sync_folder_of(const std::string& file) {
  const std::string folder = std::filesystem::absolute(file).parent_path();
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  require_success(descriptor);
  // Some file systems cannot, and the backup is no worse for having been tried.
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

void back_up(Database& database, const std::string& to) {
  const std::string partial = to + ".partial";
  std::error_code ignored;
  try {
    std::filesystem::remove(partial, ignored);
    const int descriptor = open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    require_success(descriptor);
    {
      const std::unique_ptr<const int, void (*)(const int*)> closer(
          &descriptor, [](const int* open) { close(*open); });
      Database copy(partial, Database::Access::kWrite);
      // A server's commits would wait behind one sync of the whole file.
      database.copy_to(copy, [descriptor] { require_success(fdatasync(descriptor)); });
      // Or else merely reading it would leave two more files beside it.
      copy.run_script("PRAGMA journal_mode = DELETE");
    }
    std::filesystem::rename(partial, to);
    sync_folder_of(to);
  } catch (const std::runtime_error& error) {
    std::filesystem::remove(partial, ignored);
    throw StoreError(fmt::format("cannot make the backup {}: {}", to, error.what()));
  }
}

std::vector<std::string> damage_in(Database& database) {
  std::vector<std::string> found;
  for (Rows rows = database.query("PRAGMA integrity_check(20)"); rows.next();) {
    if (rows.bytes(0) != "ok") found.push_back(rows.bytes(0));
  }
  Rows rows = database.query(R"(SELECT DISTINCT "table", parent FROM pragma_foreign_key_check)");
  while (rows.next()) {
    found.push_back(
        fmt::format("a row of {} names one of {} that is not there", rows.bytes(0), rows.bytes(1)));
  }
  return found;
}

}  // namespace halfbound::persistence
