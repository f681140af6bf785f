#include "persistence/file.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fmt/core.h>
#include <sys/file.h>

#include "persistence/upkeep.hpp"

namespace halfbound::persistence {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_use(const std::string& path, const std::exception& error) {
  throw StoreError(fmt::format("cannot use the database {}: {}", path, error.what()));
}

}  // namespace

WritableFile::WritableFile(const std::string& path, Migrations known)
    : lock_(nullptr, std::fclose) {
  try {
    if (path.empty() || fs::is_directory(path)) throw StoreError("that is not the name of a file");
    // The lock is on a file of its own: closing the database's own would drop SQLite's locks.
    lock_ = {std::fopen((fs::weakly_canonical(path).string() + ".lock").c_str(), "ae"),
             std::fclose};
    if (!lock_) throw StoreError(std::generic_category().message(errno));
    if (flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0) {
      throw StoreError("another halfbound is using it");
    }
    const bool is_new = !fs::exists(path);
    database_ = std::make_unique<Database>(path, Database::Access::kWrite);
    // It holds the dice keys of games in play.
    if (is_new) fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    // Before any write, so that a file that is refused is left as it was.
    const int version = schema_version(*database_, known);
    if (version != 0 && version < std::ssize(known))
      back_up(*database_, fmt::format("{}.schema-{}", path, version));
    database_->run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA journal_size_limit = 16777216; PRAGMA secure_delete = FAST;"
        // Orders wait for a checkpoint, so each is kept short.
        "PRAGMA wal_autocheckpoint = 400");
    migrate(*database_, known);
    prove_writable(*database_);
  } catch (const std::runtime_error& error) {
    cannot_use(path, error);
  }
}

Database open_to_read(const std::string& path) {
  try {
    if (!fs::is_regular_file(path)) throw StoreError("there is no such file");
    Database database(path, Database::Access::kRead);
    const int version = schema_version(database);
    if (version == 0) throw StoreError("it is empty");
    if (version < std::ssize(migrations())) throw StoreError("start the server once to upgrade it");
    return database;
  } catch (const std::runtime_error& error) {
    cannot_use(path, error);
  }
}

void prove_writable(Database& database) {
  database.transact([&database] { database.run("UPDATE proofs SET count = count + 1"); });
}

}  // namespace halfbound::persistence
