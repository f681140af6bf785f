#include "rules/core/table.hpp"

#include <algorithm>

#include "rules/core/deployment_draft.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/settings.hpp"
#include "rules/core/teams.hpp"

namespace halfbound {

template <class Lapsed>
void Table::drop_standing_orders(Lapsed lapsed) {
  auto& orders = *secrets_.mutable_standing_orders();
  orders.erase(std::remove_if(orders.begin(), orders.end(), lapsed), orders.end());
}

Table::Table(const RuleSet& rules, const Battlefield& field, const pb::View& open,
             pb::Secrets secrets)
    : rules_(&rules),
      field_(std::shared_ptr<void>(), &field),
      first_field_(field_),
      secrets_(std::move(secrets)) {
  *open_ = open;
}

void Table::apply(const pb::Event& event) {
  ensure(event.has_game_began() == (field_ == nullptr), "a game must begin once, and first");
  pb::Progress& progress = *open_->mutable_progress();
  switch (event.kind_case()) {
    case pb::Event::kGameBegan:
      begin(event.game_began().scenario());
      break;
    case pb::Event::kHalfBegan:
      progress.set_turn(event.half_began().turn());
      progress.set_phasing(event.half_began().phasing());
      drop_standing_orders([](const auto& order) { return order.span() != pb::SPAN_ALWAYS; });
      for (pb::Commander& commander : *open_->mutable_commanders()) commander.clear_finished();
      progress.clear_deployed();
      secrets_.clear_face_down();
      break;
    case pb::Event::kUnitBegan:
      progress.set_active_unit(event.unit_began().unit());
      break;
    case pb::Event::kUnitFinished:
      progress.clear_active_unit();
      drop_standing_orders([](const auto& order) { return order.span() == pb::SPAN_UNIT; });
      break;
    case pb::Event::kPlaceTaken:
      for (pb::Place& place : *progress.mutable_places()) {
        if (place.feature() == event.place_taken().feature()) place = event.place_taken();
      }
      break;
    case pb::Event::kGameEnded:
      *progress.mutable_result() = event.game_ended().result();
      progress.clear_active_unit();
      secrets_.clear_standing_orders();
      break;
    case pb::Event::kStandingOrderGiven:
      give(event.standing_order_given());
      break;
    case pb::Event::kStandingOrderCancelled:
      drop_standing_orders([&gone = event.standing_order_cancelled()](const auto& order) {
        return order.side() == gone.side() && order.id() == gone.id();
      });
      break;
    default:
      apply_arrangement(event);
      apply_house_rules(event);
  }
  rules_->apply(event, *open_, secrets_);
}

void Table::apply_arrangement(const pb::Event& event) {
  if (event.has_handed_over()) *open_->mutable_commanders() = event.handed_over().commanders();
  for (pb::Commander& commander : *open_->mutable_commanders()) {
    if (commander.seat() == event.commander_finished().seat()) commander.set_finished(true);
  }
  if (event.has_rewound()) *open_ = event.rewound().table();
  if (event.has_secrets_restored()) secrets_ = event.secrets_restored();
  if (event.has_setting_changed()) {
    auto& changed = *open_->mutable_changed_settings();
    const auto old =
        std::ranges::find(changed, event.setting_changed().name(), &pb::HouseRule::name);
    *(old == changed.end() ? changed.Add() : &*old) = event.setting_changed();
  }
  if (event.has_setting_changed() || event.has_rewound()) follow_changes();
}

void Table::apply_house_rules(const pb::Event& event) {
  pb::Progress& progress = *open_->mutable_progress();
  if (event.has_deployed()) progress.mutable_deployed()->MergeFrom(event.deployed().units());
  if (event.has_placed_face_down()) *secrets_.add_face_down() = event.placed_face_down();
  if (event.has_scored()) *progress.mutable_score() = event.scored();
  if (!event.has_feature_destroyed()) return;
  const std::uint32_t feature = event.feature_destroyed().feature();
  auto& destroyed = *progress.mutable_destroyed();
  if (const auto old = std::ranges::find(destroyed, feature); old != destroyed.end())
    destroyed.erase(old);
  if (!event.feature_destroyed().restored()) destroyed.Add(feature);
  follow_changes();
}

void Table::follow_changes() {
  field_ = changed_field(*first_field_, *open_);
  if (field_ == nullptr) field_ = first_field_;
}

void Table::share_field(BattlefieldCache& fields) {
  field_ = fields.like(field_);
  first_field_ = fields.like(first_field_);
}

void Table::begin(pb::Scenario scenario) {
  ensure(scenario.armies_size() == 2, "a scenario must have two armies");
  *open_->mutable_progress() = scenario.start();
  for (const Side side : {kAttacker, kDefender}) {
    pb::Commander& chief = *open_->add_commanders();
    chief.set_seat(first_seat_of(side));
    chief.set_side(side);
    chief.set_chief(true);
  }
  rules_->set_up(scenario, *open_);
  field_ = first_field_ = std::make_shared<const Battlefield>(std::move(scenario));
}

void Table::give(const pb::StandingOrder& order) {
  *secrets_.add_standing_orders() = order;
  if (order.side() == kAttacker) {
    secrets_.set_attacker_orders_given(order.id());
  } else {
    secrets_.set_defender_orders_given(order.id());
  }
}

void Table::show(Side viewer, pb::View& view) const {
  view = *open_;
  if (viewer == kNobody) return;
  for (const pb::StandingOrder& order : secrets_.standing_orders()) {
    if (order.side() == viewer) *view.add_standing_orders() = order;
  }
  add_secrets(viewer, view);
}

void Table::add_secrets(Side side, pb::View& view) const {
  for (const pb::FaceDownPlacements& placed : secrets_.face_down()) {
    if (placed.side() != side) continue;
    for (const pb::Placement& placement : placed.placements())
      rules_->deployment_rules().show(placement, view);
  }
  rules_->add_secrets(secrets_, side, view);
}

pb::View Table::whole_view() const {
  pb::View view = *open_;
  *view.mutable_standing_orders() = secrets_.standing_orders();
  for (const Side side : {kAttacker, kDefender}) add_secrets(side, view);
  return view;
}

std::shared_ptr<const Battlefield> changed_field(const Battlefield& first, const pb::View& view) {
  if (view.changed_settings().empty() &&
      std::ranges::equal(view.progress().destroyed(), first.scenario.start().destroyed()))
    return nullptr;
  pb::Scenario scenario = first.scenario;
  for (pb::Feature& feature : *scenario.mutable_terrain()->mutable_features())
    feature.set_destroyed(is_destroyed(view.progress(), feature.id()));
  for (const pb::HouseRule& rule : view.changed_settings()) {
    const SettingField* setting = setting_named(settings_in(scenario), rule.name());
    ensure(setting != nullptr && rule.value() >= setting_of(*setting).min() &&
               rule.value() <= setting_of(*setting).max(),
           "an event gives a setting that cannot be");
    set_setting(settings_in(scenario), *setting, rule.value());
  }
  return std::make_shared<const Battlefield>(std::move(scenario));
}

pb::Audience only(Side side) {
  if (side == kAttacker) return pb::AUDIENCE_ATTACKER;
  return side == kDefender ? pb::AUDIENCE_DEFENDER : pb::AUDIENCE_UNSPECIFIED;
}

bool hears(Side viewer, pb::Audience audience) {
  return audience == pb::AUDIENCE_EVERYONE || (viewer != kNobody && audience == only(viewer));
}

bool umpire_hears(pb::Audience audience) { return audience != pb::AUDIENCE_UNSPECIFIED; }

}  // namespace halfbound
