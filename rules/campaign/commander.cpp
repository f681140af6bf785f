#include "rules/campaign/commander.hpp"

#include "rules/campaign/appraisal.hpp"
#include "rules/players/bot_random.hpp"

namespace halfbound::campaign {
namespace {

// Strengths here are in whole units.
/// At these odds against, a place is given up; with no way back, it is given up at any odds
/// against.
constexpr double kHopelessOdds = 2.5;
/// A group that is down to this share of its strength would rather rest.
constexpr double kWorn = 0.65;
/// What is left of a place's appeal once enough of ours are going there.
constexpr double kAppealOfAPile = 0.1;
/// A whole force can be spared from a place that it would leave this much short of enough.
constexpr double kShortfall = 1;
/// A split leaves a force this many units that can fight. One that losses bring so low is a
/// remnant.
constexpr std::size_t kRemnant = 2;

/// Forces at one place, which keep together; or some units of one of them.
struct ForceGroup {
  PlaceId place = 0;
  std::vector<ForceId> forces;
  double strength = 0;
  double units = 0;

  void add(const pb::CampaignUnit& unit) {
    strength += strength_of(unit) / 100.0;
    ++units;
  }
  void take_out(const ForceGroup& part) {
    for (const ForceId force : part.forces) std::erase(forces, force);
    strength -= part.strength;
    units -= part.units;
  }
  [[nodiscard]] bool worn() const { return strength < kWorn * units; }
};

class ComputerCommander {
 public:
  ComputerCommander(const pb::Theatre& theatre, const pb::CampaignView& view, std::uint64_t seed,
                    pb::GiveOrders& given)
      : theatre_(theatre),
        view_(view),
        map_(theatre, view, view.forces(0).faction()),
        random_(seed, view.progress().turn()),
        given_(given) {}

  void order(std::span<const ForceId> forces) {
    std::vector<ForceGroup> bodies = bodies_of(forces);
    std::ranges::stable_sort(bodies, std::greater(), &ForceGroup::strength);
    for (const ForceGroup& body : bodies) waiting_[body.place] = body.strength;
    for (ForceGroup& body : bodies) {
      waiting_.erase(body.place);
      const PlaceId to = best_place_for(body);
      const double wanted = map_.enough_for(to) - bound_for_[to];
      // Counted first, so that whoever can be spared looks elsewhere.
      bound_for_[to] += body.strength;
      const double whole = body.strength;
      while (send_off_a_force(body, to, wanted)) {
      }
      split_a_force(body, to, wanted);
      bound_for_[to] -= whole - body.strength;
      order_together(body, to);
    }
  }

 private:
  [[nodiscard]] ForceGroup force_alone(ForceId force, PlaceId place) const {
    ForceGroup body{place, {force}};
    for (const pb::RosterEntry& entry : view_.roster()) {
      if (entry.force() == force) body.add(entry.unit());
    }
    return body;
  }

  /// The force's units that can fight, from the strongest.
  [[nodiscard]] std::vector<const pb::CampaignUnit*> fit_units_of(ForceId force) const {
    std::vector<const pb::CampaignUnit*> units;
    for (const pb::RosterEntry& entry : view_.roster()) {
      if (entry.force() == force && can_fight(entry.unit())) units.push_back(&entry.unit());
    }
    std::ranges::stable_sort(units, std::greater(),
                             [](const pb::CampaignUnit* unit) { return strength_of(*unit); });
    return units;
  }

  [[nodiscard]] ForceId largest_of(const ForceGroup& body) const {
    return std::ranges::max(body.forces, {},
                            [this](ForceId id) { return fit_units_of(id).size(); });
  }

  [[nodiscard]] bool is_a_remnant(ForceId force) const {
    const std::size_t fit = fit_units_of(force).size();
    return fit < kRemnant || (fit == kRemnant && force_alone(force, 0).worn());
  }

  /// Groups the forces by place, and orders those that are on roads. Also notes in `bound_for_`
  /// where team-mates' forces will be.
  std::vector<ForceGroup> bodies_of(std::span<const ForceId> forces) {
    std::vector<ForceGroup> bodies;
    for (const pb::Force& force : view_.forces()) {
      if (!on_the_map(force)) continue;
      const ForceGroup alone = force_alone(force.id(), force.place());
      if (std::ranges::count(forces, force.id()) == 0) {
        const auto order = std::ranges::find(view_.orders(), force.id(), &pb::ForceOrder::force);
        const bool marches = order != view_.orders().end() && order->has_march();
        bound_for_[marches ? order->march() : force.place()] += alone.strength;
      } else if (is_on_a_road(force)) {
        const PlaceId to = end_to_make_for(force);
        bound_for_[to] += alone.strength;
        new_order(force.id()).set_march(to);
      } else {
        auto body = std::ranges::find(bodies, force.place(), &ForceGroup::place);
        if (body == bodies.end()) body = bodies.insert(bodies.end(), {force.place()});
        body->forces.push_back(force.id());
        body->strength += alone.strength;
        body->units += alone.units;
      }
    }
    return bodies;
  }

  /// A column goes on, unless it sees a stronger enemy ahead than behind, and is no match for him.
  [[nodiscard]] PlaceId end_to_make_for(const pb::Force& force) const {
    double column = 0;
    for (const pb::Force& other : view_.forces()) {
      if (spot_of(other) == spot_of(force)) column += force_alone(other.id(), 0).strength;
    }
    const auto enemy = [this](PlaceId from, PlaceId to) {
      return map_.usable(map_.enemy_between(from, to) + map_.enemy_at(to));
    };
    const double ahead = enemy(force.came_from(), force.place());
    const bool turns =
        ahead > std::max(kOddsToAttack * column, enemy(force.place(), force.came_from()));
    return turns ? force.came_from() : force.place();
  }

  /// Half the strength of our groups that have yet to be ordered, and could reach the place.
  [[nodiscard]] double help_for(PlaceId place) const {
    double help = 0;
    for (const auto& [at, strength] : waiting_) {
      if (at == place || road_turns(theatre_, at, place) == 1) help += strength / 2;
    }
    return help;
  }

  double appeal(const ForceGroup& body, PlaceId place) {
    const double friends = bound_for_[place];
    const double strength = body.strength + friends + help_for(place);
    const double enemy = map_.enemy_at(place) + map_.enemy_between(body.place, place);
    const double threat = map_.usable(map_.threat_to(place));
    // It would make a pile if half of it were more than our forces there lack.
    const bool piles = friends > 0 && friends + (body.strength / 2) >= map_.enough_for(place);
    const double room = piles ? kAppealOfAPile : 1;
    if (enemy > 0) {
      // Where a limit keeps the sides equal, having all that it allows must do.
      const bool full = map_.usable(strength + 0.5) < strength + 0.5;
      const double odds =
          std::max(map_.usable(strength) / map_.usable(enemy), full ? kOddsToAttack : 0);
      if (odds < kOddsToAttack || body.strength == 0) return -1 / std::max(odds, 0.1);
      return (map_.worth(place) + 1) * std::min(odds, 2.0) * (body.worn() ? 0.4 : 1) *
             (friends > 0 ? 1.5 : 1) * room;
    }
    if (threat > (map_.has_a_way_back(place) ? kHopelessOdds : 1) * strength) return -1;
    return room * appeal_in_peace(body, place, friends, threat);
  }

  [[nodiscard]] double appeal_in_peace(const ForceGroup& body, PlaceId place, double friends,
                                       double threat) const {
    const bool stays = place == body.place;
    double value = map_.prospects_from(place) * (body.worn() ? 0.2 : 0.6);
    if (!map_.is_ours(place) && friends == 0 && body.strength > 0) value += map_.worth(place);
    if (map_.is_ours(place) && friends < threat) value += map_.worth(place) * (stays ? 1 : 0.8);
    if (body.worn() && stays) value += threat == 0 ? 3 : 1;
    return stays ? value : value * 2 / (1 + road_turns(theatre_, body.place, place));
  }

  PlaceId best_place_for(const ForceGroup& body) {
    std::vector<PlaceId> places = neighbours(theatre_, body.place);
    places.push_back(body.place);
    std::vector<double> appeals;
    appeals.reserve(places.size());
    // A little noise, so that the choice cannot be foreseen.
    for (const PlaceId place : places)
      appeals.push_back(appeal(body, place) * (0.7 + (0.6 * random_.share())));
    return places[std::ranges::max_element(appeals) - appeals.begin()];
  }

  /// Whether the part would take a place that lies open, and leave the rest a match for what it
  /// faces at `to`.
  bool has_an_errand(const ForceGroup& body, PlaceId to, const ForceGroup& part, PlaceId errand) {
    const double faced = std::max(kOddsToAttack * map_.enemy_at(to), map_.threat_to(to));
    return !map_.is_ours(errand) && map_.enemy_at(errand) == 0 && bound_for_[errand] == 0 &&
           map_.usable(faced) <= body.strength - part.strength;
  }

  /// The weakest of several forces goes its own way if it can be spared, has an errand, or is
  /// spent.
  bool send_off_a_force(ForceGroup& body, PlaceId to, double wanted) {
    if (body.forces.size() < 2) return false;
    const auto strength = [this](ForceId id) { return force_alone(id, 0).strength; };
    const ForceGroup weakest = force_alone(std::ranges::min(body.forces, {}, strength), body.place);
    const PlaceId own_way = best_place_for(weakest);
    const bool spared = body.strength - weakest.strength >= wanted - kShortfall;
    const bool spent = weakest.worn() && map_.enemy_at(to) + map_.threat_to(to) == 0;
    if (own_way == to || !(spared || spent || has_an_errand(body, to, weakest, own_way)))
      return false;
    bound_for_[own_way] += weakest.strength;
    order_together(weakest, own_way);
    body.take_out(weakest);
    return true;
  }

  /// The largest force parts with what is not wanted at `to`, or with a party for an errand. Of the
  /// two parts of a split, one must stay.
  void split_a_force(ForceGroup& body, PlaceId to, double wanted) {
    // With no more than this, there is room even if every force splits.
    if (2 * view_.forces_size() > kMostForces) return;
    const ForceId force = largest_of(body);
    const std::vector<const pb::CampaignUnit*> fit = fit_units_of(force);
    if (fit.size() <= kRemnant) return;
    const auto spare = static_cast<std::size_t>(std::max(0.0, body.strength - wanted));
    const std::size_t leaving = std::clamp<std::size_t>(spare, 1, fit.size() - kRemnant);
    ForceGroup party{body.place};
    for (const pb::CampaignUnit* unit : std::span(fit).last(leaving)) party.add(*unit);
    const bool stays = to == body.place;
    const PlaceId own_way = stays ? best_place_for(party) : body.place;
    const bool errand = has_an_errand(body, to, party, own_way) && map_.threat_to(own_way) == 0;
    if (own_way == to || (spare < leaving && !errand) || appeal(party, own_way) <= 0) return;
    pb::Split& split = *new_order(force).mutable_split();
    split.set_march(stays ? own_way : to);
    for (const pb::CampaignUnit* unit :
         stays ? std::span(fit).last(leaving) : std::span(fit).first(fit.size() - leaving))
      split.add_units(unit->id());
    bound_for_[own_way] += party.strength;
    party.forces = {force};
    body.take_out(party);
  }

  [[nodiscard]] bool has_anything_to_mend(ForceId force) const {
    return std::ranges::any_of(view_.roster(), [force](const pb::RosterEntry& entry) {
      return entry.force() == force && entry.unit().condition().ByteSizeLong() > 0;
    });
  }

  /// Remnants join the largest force. A force that stays rests if it needs to, unless it could be
  /// attacked and is fit to resist.
  void order_together(const ForceGroup& body, PlaceId to) {
    if (body.forces.empty()) return;
    const ForceId host = largest_of(body);
    const bool on_guard =
        map_.threat_to(to) + map_.enemy_at(to) > 0 && body.strength > body.units / 2;
    for (const ForceId force : body.forces) {
      pb::ForceOrder& order = new_order(force);
      if (force != host && is_a_remnant(force)) {
        order.set_join(host);
      } else if (to != body.place) {
        order.set_march(to);
      } else if (on_guard || !has_anything_to_mend(force)) {
        order.mutable_hold();
      } else {
        order.mutable_rest();
      }
    }
  }

  pb::ForceOrder& new_order(ForceId force) {
    pb::ForceOrder& order = *given_.add_orders();
    order.set_force(force);
    return order;
  }

  const pb::Theatre& theatre_;
  const pb::CampaignView& view_;
  Appraisal map_;
  players::BotRandom random_;
  pb::GiveOrders& given_;
  /// Our strength by place: what will be there, and what is there and has yet to be ordered.
  std::map<PlaceId, double> bound_for_;
  std::map<PlaceId, double> waiting_;
};

}  // namespace

pb::GiveOrders computers_orders(const pb::Theatre& theatre, const pb::CampaignView& view,
                                std::span<const ForceId> forces, std::uint64_t seed) {
  pb::GiveOrders given;
  given.set_turn(view.progress().turn());
  if (!forces.empty()) ComputerCommander(theatre, view, seed, given).order(forces);
  return given;
}

}  // namespace halfbound::campaign
