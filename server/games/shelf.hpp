#pragma once

#include "halfbound/v1/protocol.pb.h"
#include "rules/library.hpp"
#include "server/accounts/user.hpp"
#include "server/store/store.hpp"

namespace halfbound::server {

/// The scenarios that a user can play: the shipped ones, and her own uploads. Files are read on
/// the pool, since a large one takes a good part of a second.
class Shelf {
 public:
  Shelf(Store& store, Library shipped, Clock clock)
      : store_(store), shipped_(std::move(shipped)), clock_(std::move(clock)) {}

  awaitable<pb::ScenarioList> list(const User& user);
  /// With the request's house rules. Throws Refused if there is none, or they do not suit it.
  awaitable<pb::ScenarioFile> take(const User& user, const pb::CreateGame& request);

  /// It is kept only if it has no faults.
  awaitable<pb::UploadScenarioResponse> upload(const User& user, const std::string& file_name,
                                               const std::string& bytes);
  /// Games that began from it are not touched.
  awaitable<void> remove(const User& user, const std::string& file_name);

 private:
  Store& store_;
  Library shipped_;
  Clock clock_;
};

}  // namespace halfbound::server
