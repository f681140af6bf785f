#pragma once

#include "halfbound/v1/record_file.pb.h"
#include "server/archive/annotations.hpp"
#include "server/games/draft.hpp"

namespace halfbound::server {

/// A record that has been found fit to store.
class Arrival {
 public:
  /// Throws Refused, with the cause, if it is not. `keeper` is whoever imports it, if anyone.
  Arrival(std::string_view bytes, const std::string& keeper, Moment now);
  Arrival(const pb::Record& record, const std::string& keeper, Moment now,
          pb::Visibility visibility);

  struct Stored {
    GameRow row;
    /// If so, the row is that of the game that was there, and nothing has been added.
    bool already = false;
  };

  /// Call it inside a transaction. It throws nothing but StoreError.
  Stored store(Database& database);
  /// The same, for a campaign's battle, which is never taken for a game that is here already.
  const GameRow& store_apart(Database& database);

 private:
  void take_seats(const pb::Record& record);
  void take_comments(const pb::Record& record, Steps steps);
  void resume();
  const GameRow& add(Database& database);
  [[nodiscard]] std::optional<GameRow> twin_in(Database& database) const;

  std::vector<pb::Step> steps_;
  Draft draft_;
  std::vector<AnnotationRow> comments_;
};

}  // namespace halfbound::server
