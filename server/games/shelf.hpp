#pragma once

#include "halfbound/v1/protocol.pb.h"
#include "rules/library.hpp"
#include "rules/scenario/reader.hpp"
#include "server/accounts/user.hpp"
#include "server/store/store.hpp"

namespace halfbound::server {

/// The scenarios that a user can play: the shipped ones, her own, and those that others share.
/// Files are read on the pool, since a large one takes a good part of a second.
class Shelf {
 public:
  Shelf(Store& store, Library shipped, Clock clock)
      : store_(store), shipped_(std::move(shipped)), clock_(std::move(clock)) {}

  awaitable<pb::ScenarioList> list(const Account& user);
  /// Its file. Throws Refused if there is none that the user may have.
  awaitable<std::string> text_of(const User& user, const std::string& name);
  /// With the request's house rules. Throws Refused if there is none, or they do not suit it.
  awaitable<pb::ScenarioFile> take(const User& user, const pb::CreateGame& request);

  /// Nothing is kept. It has a thread of its own, since an editor asks at every change.
  awaitable<scenario::Reading> check(const std::string& name, const std::string& bytes);
  awaitable<void> share(const Account& user, const pb::ShareScenario& request);
  /// It is kept only if it has no faults.
  awaitable<pb::UploadScenarioResponse> upload(const User& user, const std::string& file_name,
                                               const std::string& bytes);
  /// Games that began from it are not touched.
  awaitable<void> remove(const User& user, const std::string& file_name);

 private:
  Store& store_;
  Library shipped_;
  Clock clock_;
  std::unique_ptr<Workers> checker_ = std::make_unique<Workers>(1);
};

void add_faults(const scenario::Faults& faults,
                google::protobuf::RepeatedPtrField<pb::ScenarioFault>& list);
pb::UploadScenarioResponse response_for(const scenario::Reading& reading);

}  // namespace halfbound::server
