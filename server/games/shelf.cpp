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
  return "own/" + std::string(file_name);
}

pb::ScenarioFile with_house_rules(const std::string& text, const pb::CreateGame& request) {
  scenario::Reading reading = read_scenario(request.scenario(), text, request.house_rules());
  if (reading.faults.empty()) return std::move(reading.file);
  std::string cause = reading.faults.front().cause;
  if (!cause.ends_with('.') && !cause.ends_with('?')) cause += '.';
  throw Refused(pb::REFUSAL_CODE_ILLEGAL, "The battle cannot be played so: " + cause);
}

}  // namespace

awaitable<pb::ScenarioList> Shelf::list(const User& user) {
  const auto read = [&](Database& database) {
    pb::ScenarioList all;
    for (const Library::Entry& entry : shipped_.entries())
      *all.add_scenarios() = entry.file.scenario();
    for (const UploadRow& upload : persistence::uploads_of(database, user.id)) {
      if (!all.add_scenarios()->ParseFromString(upload.listing))
        all.mutable_scenarios()->RemoveLast();
    }
    return all;
  };
  co_return co_await store_.read(read);
}

awaitable<pb::ScenarioFile> Shelf::take(const User& user, const pb::CreateGame& request) {
  const Library::Entry* entry = shipped_.find(request.scenario());
  if (entry != nullptr && request.house_rules().empty()) co_return entry->file;
  const auto read = [&](Database& database) {
    const auto text = entry != nullptr
                          ? entry->text
                          : persistence::uploaded_file(database, user.id, request.scenario());
    if (!text) throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is no such scenario.");
    return with_house_rules(*text, request);
  };
  co_return co_await store_.read(read);
}

awaitable<pb::UploadScenarioResponse> Shelf::upload(const User& user, const std::string& file_name,
                                                    const std::string& bytes) {
  const std::string name = name_for(file_name);
  const auto check = [&](Database& database) {
    const auto others = persistence::uploads_of(database, user.id);
    if (others.size() >= kMostUploads && std::ranges::count(others, name, &UploadRow::name) == 0) {
      throw Refused(
          pb::REFUSAL_CODE_LIMIT,
          fmt::format("You may keep {} scenarios of your own. Remove one first.", kMostUploads));
    }
    return read_scenario(name, bytes);
  };
  const scenario::Reading reading = co_await store_.read(check);
  pb::UploadScenarioResponse response;
  for (const scenario::Fault& fault : reading.faults) {
    pb::ScenarioFault& told = *response.add_faults();
    told.set_line(fault.line);
    told.set_cause(fault.cause);
  }
  if (!reading.faults.empty()) co_return response;

  *response.mutable_scenario() = reading.file.scenario();
  const UploadRow row{user.id, name, bytes, response.scenario().SerializeAsString()};
  const auto save = [&row, now = clock_()](Database& database) {
    persistence::save_upload(database, row, now);
  };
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
