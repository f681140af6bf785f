#pragma once

#include <memory>

#include "halfbound/v1/record.pb.h"
#include "rules/core/arena_message.hpp"
#include "rules/core/battlefield_cache.hpp"

namespace halfbound {

/// The state of a battle, in two heaps: what everyone knows, and what lies face down. Only events
/// change it.
class Table {
 public:
  /// The table is bare until the first event is applied.
  explicit Table(const RuleSet& rules) : rules_(&rules) {}

  /// A table that stands as given. The field must outlive it and its copies.
  Table(const RuleSet& rules, const Battlefield& field, const pb::View& open, pb::Secrets secrets);

  void apply(const pb::Event& event);
  void share_field(BattlefieldCache& fields);

  [[nodiscard]] const RuleSet& rules() const { return *rules_; }
  [[nodiscard]] const Battlefield& field() const { return *field_; }
  [[nodiscard]] std::shared_ptr<const Battlefield> shared_field() const { return field_; }
  [[nodiscard]] KnownState open() const { return {*field_, *open_}; }
  [[nodiscard]] const pb::Progress& progress() const { return open_->progress(); }
  [[nodiscard]] const pb::Secrets& secrets() const { return secrets_; }

  /// Writes into `view` what everyone knows, with the viewer's own secrets. kNobody has none.
  void show(Side viewer, pb::View& view) const;
  /// The table with both sides' secrets.
  [[nodiscard]] pb::View whole_view() const;

 private:
  void begin(pb::Scenario scenario);
  void apply_arrangement(const pb::Event& event);
  void give(const pb::StandingOrder& order);
  void follow_changes();
  void apply_house_rules(const pb::Event& event);
  void add_secrets(Side side, pb::View& view) const;
  template <class Lapsed>
  void drop_standing_orders(Lapsed lapsed);

  const RuleSet* rules_;
  std::shared_ptr<const Battlefield> field_;
  std::shared_ptr<const Battlefield> first_field_;
  ArenaMessage<pb::View> open_;
  pb::Secrets secrets_;
};

/// The field with the settings and features that the view says have changed. Null if none has.
std::shared_ptr<const Battlefield> changed_field(const Battlefield& first, const pb::View& view);

pb::Audience only(Side side);
bool hears(Side viewer, pb::Audience audience);
bool umpire_hears(pb::Audience audience);

}  // namespace halfbound
