#include "server/games/shelf.hpp"

#include <algorithm>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "persistence/uploads.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/text.hpp"
#include "rules/registry.hpp"

namespace halfbound::server {
namespace {

using persistence::UploadRow;

constexpr std::size_t kMostUploads = 20;
constexpr std::size_t kLongestFileName = 80;
constexpr int kMostShared = 100;
constexpr std::string_view kOwn = "own/";
constexpr std::string_view kClubs = "club/";

std::string name_for(std::string_view file_name) {
  // Notepad adds .txt to whatever it is told.
  for (const std::string_view extension : {".txt", ".yaml", ".yml", ".json"}) {
    if (boost::iends_with(file_name, extension)) file_name.remove_suffix(extension.size());
  }
  const std::u32string letters = code_points(file_name).value_or(U"");
  if (letters.empty() || letters.size() > kLongestFileName ||
      std::ranges::any_of(letters,
                          [](char32_t letter) { return is_control(letter) || letter == U'/'; })) {
    throw Refused(
        pb::REFUSAL_CODE_MALFORMED,
        fmt::format("A file's name is 1 to {} letters, with no slash.", kLongestFileName));
  }
  return fmt::format("{}{}", kOwn, file_name);
}

/// Where a scenario that a user names is kept. Its name there is the one that its owner knows.
struct Kept {
  Kept(const User& user, const std::string& named) : owner(user.id), name(named) {
    const std::size_t slash = named.find('/', kClubs.size());
    if (!named.starts_with(kClubs) || slash == std::string::npos) return;
    owner = named.substr(kClubs.size(), slash - kClubs.size());
    name = fmt::format("{}{}", kOwn, named.substr(slash + 1));
  }

  std::string owner;
  std::string name;
};

Refused no_such_scenario() { return {pb::REFUSAL_CODE_NOT_FOUND, "There is no such scenario."}; }

void add_to_list(const UploadRow& upload, const User& user, pb::ScenarioList& list) {
  pb::Scenario scenario;
  if (!scenario.ParseFromString(upload.listing)) return;
  if (upload.owner.id != user.id)
    scenario.set_name(
        fmt::format("{}{}/{}", kClubs, upload.owner.id, upload.name.substr(kOwn.size())));
  pb::KeptScenario& kept = *list.add_kept();
  kept.set_name(scenario.name());
  *kept.mutable_owner() = server::message_of(upload.owner);
  kept.set_shared(upload.shared);
  kept.set_revision(upload.revision);
  kept.set_saved_ms(upload.uploaded_ms);
  *list.add_scenarios() = std::move(scenario);
}

pb::ScenarioFile with_house_rules(const std::string& name, const std::string& text,
                                  const pb::CreateGame& request) {
  scenario::Reading reading = read_scenario(name, text, request.house_rules());
  if (reading.faults.empty()) return std::move(reading.file);
  std::string cause = reading.faults.front().cause;
  if (!cause.ends_with('.') && !cause.ends_with('?')) cause += '.';
  throw Refused(pb::REFUSAL_CODE_ILLEGAL, "The battle cannot be played so: " + cause);
}

}  // namespace

awaitable<pb::ScenarioList> Shelf::list(const Account& user) {
  const auto read = [&](Database& database) {
    pb::ScenarioList all;
    for (const Library::Entry& entry : shipped_.entries())
      *all.add_scenarios() = entry.file.scenario();
    for (const UploadRow& upload : persistence::uploads_of(database, user.id))
      add_to_list(upload, user, all);
    if (user.membership != pb::MEMBERSHIP_MEMBER) return all;
    for (const UploadRow& upload : persistence::shared_with(database, user.id, kMostShared))
      add_to_list(upload, user, all);
    return all;
  };
  co_return co_await store_.read(read);
}

awaitable<pb::ScenarioFile> Shelf::take(const User& user, const pb::CreateGame& request) {
  const Library::Entry* entry = shipped_.find(request.scenario());
  if (entry != nullptr && request.house_rules().empty()) co_return entry->file;
  const std::string text = co_await text_of(user, request.scenario());
  const auto read = [&](Database& /*database*/) {
    return with_house_rules(Kept(user, request.scenario()).name, text, request);
  };
  co_return co_await store_.read(read);
}

awaitable<std::string> Shelf::text_of(const User& user, const std::string& name) {
  if (const Library::Entry* entry = shipped_.find(name)) co_return entry->text;
  const auto read = [&](Database& database) {
    const Kept kept(user, name);
    auto text = persistence::uploaded_file(database, user.id, kept.owner, kept.name);
    if (!text) throw no_such_scenario();
    return std::move(*text);
  };
  co_return co_await store_.read(read);
}

awaitable<scenario::Reading> Shelf::check(const std::string& name, const std::string& bytes) {
  const auto read = [&] { return read_scenario(name, bytes); };
  co_return co_await checker_->run(read);
}

awaitable<void> Shelf::share(const Account& user, const pb::ShareScenario& request) {
  const Kept kept(user, request.name());
  if (kept.owner != user.id && (request.shared() || !user.administrator))
    throw forbidden("That is for its owner to decide.");
  bool found = false;
  const auto write = [&](Database& database) {
    found = persistence::share_upload(database, kept.owner, kept.name, request.shared());
  };
  co_await store_.write(write);
  if (!found) throw no_such_scenario();
}

void add_faults(const scenario::Faults& faults,
                google::protobuf::RepeatedPtrField<pb::ScenarioFault>& list) {
  for (const scenario::Fault& fault : faults) {
    pb::ScenarioFault& told = *list.Add();
    told.set_line(fault.line);
    told.set_cause(fault.cause);
  }
}

pb::UploadScenarioResponse response_for(const scenario::Reading& reading) {
  pb::UploadScenarioResponse response;
  add_faults(reading.faults, *response.mutable_faults());
  if (!reading.faults.empty()) return response;
  *response.mutable_scenario() = reading.file.scenario();
  return response;
}

awaitable<pb::UploadScenarioResponse> Shelf::upload(const User& user, const std::string& file_name,
                                                    const std::string& bytes) {
  const std::string name = name_for(file_name);
  const auto read = [&](Database& database) { return persistence::uploads_of(database, user.id); };
  const std::vector<UploadRow> others = co_await store_.read(read);
  if (others.size() >= kMostUploads && std::ranges::count(others, name, &UploadRow::name) == 0) {
    throw Refused(
        pb::REFUSAL_CODE_LIMIT,
        fmt::format("You may keep {} scenarios of your own. Remove one first.", kMostUploads));
  }
  const scenario::Reading reading = co_await check(name, bytes);
  pb::UploadScenarioResponse response = response_for(reading);
  if (!reading.faults.empty()) co_return response;

  const UploadRow row{user, name, bytes, response.scenario().SerializeAsString(), clock_()};
  const auto save = [&row](Database& database) { persistence::save_upload(database, row); };
  co_await store_.write(save);
  co_return response;
}

awaitable<void> Shelf::remove(const User& user, const std::string& file_name) {
  const std::string name = name_for(file_name);
  const auto erase = [&](Database& database) {
    persistence::remove_upload(database, user.id, name);
  };
  co_await store_.write(erase);
}

}  // namespace halfbound::server
