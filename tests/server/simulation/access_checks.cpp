#include "tests/server/simulation/checks.hpp"

namespace halfbound::test::simulation {
namespace {

std::set<int> every_eye() {
  return {pb::EYES_ALL, pb::EYES_ATTACKER, pb::EYES_DEFENDER, pb::EYES_ONLOOKER};
}
int eyes_of(Side side) { return side == kAttacker ? pb::EYES_ATTACKER : pb::EYES_DEFENDER; }

bool fought_or_logged(const GameAsAsked& asked, const std::string& user) {
  return asked.logged_by == user ||
         ((asked.fought || !asked.logged_by.empty()) && asked.named.contains(user));
}

void check_analysis_is_withheld(const pb::GameSummary& game, const auto& reviews) {
  for (const auto& [reader, review] : reviews) {
    const bool all_is_open =
        game.standing().has_result() && std::ranges::count(review.allowed(), pb::EYES_ALL) > 0;
    INFO(reader << " is offered an analysis that would tell her a secret");
    REQUIRE((all_is_open || (!review.may_analyse() && !review.has_analysis())));
  }
}

bool is_still_open(Client& tab) {
  try {
    tab.socket->send(parsed<pb::ClientMessage>("request_id: 9 ping {}").SerializeAsString(), false);
  } catch (const std::runtime_error&) {
    return false;
  }
  for (auto bytes = tab.socket->receive(); bytes; bytes = tab.socket->receive()) {
    pb::ServerMessage message;
    REQUIRE(message.ParseFromString(*bytes));
    if (message.request_id() == 9) return true;
  }
  return false;
}

}  // namespace

std::optional<Side> Checks::campaign_side(const pb::GameSummary& game, const std::string& user) {
  if (game.campaign_id().empty()) return std::nullopt;
  const CampaignAsAsked& campaign = club_.campaigns_as_asked.at(game.campaign_id());
  if (campaign.umpire == user) return kNobody;
  if (!campaign.members.contains(user)) return std::nullopt;
  return campaign.members.at(user) == attackers_.at(game.id() + game.campaign_id()) ? kAttacker
                                                                                    : kDefender;
}

void Checks::check_seats(const pb::GameSummary& game) {
  if (game.standing().has_result()) return;
  GameAsAsked& asked = club_.games_as_asked.at(game.id());
  std::map<std::string, std::string> by_name;
  for (const pb::Seat& seat : game.seats()) {
    const std::string& user = seat.user().id();
    if (user.empty()) continue;
    INFO("seat " << seat.id() << " is held by someone who should not have it");
    REQUIRE(std::ranges::find(club_.people, user, &Person::id)->state != Person::State::kErased);
    REQUIRE(by_name.emplace(seat.user().name(), user).first->second == user);
    REQUIRE(user != game.umpire().user().id());
    const std::optional<Side> side = campaign_side(game, user);
    REQUIRE((side ? *side == seat.side() : asked.invited.contains(user)));
  }
  if (game.campaign_id().empty()) {
    if (game.umpire().has_user()) REQUIRE(asked.invited.contains(game.umpire().user().id()));
    return;
  }
  // A member's seat goes with her place, however she came by it.
  const CampaignAsAsked& campaign = club_.campaigns_as_asked.at(game.campaign_id());
  REQUIRE(game.umpire().user().id() == campaign.umpire);
  for (const auto& [user, faction] : campaign.members) asked.invited.erase(user);
}

void Checks::check_sight(const pb::GameSummary& game, const Reviews& reviews) {
  const GameAsAsked& asked = club_.games_as_asked.at(game.id());
  REQUIRE(game.visibility() == asked.visibility);
  const bool sealed =
      !game.campaign_id().empty() && !club_.campaigns_as_asked.at(game.campaign_id()).closed;
  for (const Person& person : club_.people) {
    if (!person.client) continue;
    // Under couriers a battle is open only to those who have heard of it.
    std::optional<Side> side = campaign_side(game, person.id);
    if (!hearers_[game.id()].contains(person.id)) side.reset();
    const bool umpires = game.umpire().user().id() == person.id;
    bool sees = side || umpires || asked.visibility != pb::VISIBILITY_UNSPECIFIED ||
                asked.keeper == person.id || &person == &club_.administrator() ||
                fought_or_logged(asked, person.id);
    std::set<int> expected{pb::EYES_ONLOOKER};
    if (side && *side != kNobody) expected.insert(eyes_of(*side));
    for (const pb::Seat& seat : game.seats()) {
      sees = sees || seat.user().id() == person.id || seat.offered_to().id() == person.id;
      if (seat.user().id() == person.id) expected.insert(eyes_of(seat.side()));
    }
    if (umpires || (game.standing().has_result() && (!sealed || side == kNobody)))
      expected = every_eye();
    if (!sees) expected.clear();
    std::set<int> allowed;
    if (reviews.contains(person.id))
      allowed = {reviews.at(person.id).allowed().begin(), reviews.at(person.id).allowed().end()};
    INFO(person.name << " sees what she should not, or the reverse");
    REQUIRE(allowed == expected);
  }
  check_analysis_is_withheld(game, reviews);
}

void Checks::check_memoirs(const pb::GameSummary& game, const Reviews& reviews) {
  for (const auto& [reader, review] : reviews) {
    std::set<std::string> expected;
    for (const auto& [writer, memoir] : club_.games_as_asked.at(game.id()).memoirs) {
      const bool erased =
          std::ranges::find(club_.people, writer, &Person::id)->state == Person::State::kErased;
      const bool of_her_side = memoir.side() != kNobody && review.eyes() == eyes_of(memoir.side());
      if (!erased && (writer == reader || of_her_side || review.eyes() == pb::EYES_ALL))
        expected.insert(memoir.text());
    }
    std::set<std::string> shown;
    for (const pb::Memoir& memoir : review.memoirs()) {
      // One that was imported has no user.
      if (!memoir.writer().id().empty()) shown.insert(memoir.text());
    }
    INFO(reader << " reads an account that she should not, or the reverse");
    REQUIRE(shown == expected);
  }
}

void Checks::check_sight(const std::string& campaign, const Rooms& rooms) {
  const CampaignAsAsked& asked = club_.campaigns_as_asked.at(campaign);
  for (const Person& person : club_.people) {
    if (!person.client) continue;
    const bool is_member = asked.members.contains(person.id);
    int best = is_member ? asked.members.at(person.id) : pb::CAMPAIGN_EYES_ONLOOKER;
    if (asked.closed || asked.umpire == person.id) best = pb::CAMPAIGN_EYES_ALL;
    if (!is_member && asked.umpire != person.id && !asked.shared &&
        &person != &club_.administrator())
      best = 0;
    INFO(person.name << " sees what she should not, or the reverse");
    REQUIRE((rooms.contains(person.id) ? rooms.at(person.id).eyes() : 0) == best);
  }
}

void Checks::check_nothing_was_done_unasked(const std::string& campaign, const Rooms& rooms) {
  CampaignAsAsked& asked = club_.campaigns_as_asked.at(campaign);
  const pb::CampaignRoom& onlookers = rooms.at(club_.administrator().id);
  const int resolved = std::exchange(turns_resolved_[campaign], onlookers.past_size());
  asked.progress = onlookers.now().progress();
  INFO("a turn was resolved, or a force given to the computer, unasked");
  if (!club_.step.may_resolve) REQUIRE(onlookers.past_size() == resolved);
  for (const auto& [user, room] : rooms) {
    for (int i = 0; i < room.commands_size(); ++i) {
      const pb::Force& force = room.now().forces(i);
      if (room.commands(i).member() == 0 && !room.commands(i).vacant())
        REQUIRE((force.computer() || !asked.manned.contains(force.faction())));
    }
  }
}

/// Each member holds just the letters that the umpire sees to be hers.
void Checks::check_letters(const std::string& campaign, const Rooms& rooms) {
  const CampaignAsAsked& asked = club_.campaigns_as_asked.at(campaign);
  if (asked.closed || !rooms.contains(asked.umpire)) return;
  const pb::CampaignPost all = Club::post_for(*club_.member(asked.umpire), campaign);
  for (const auto& [user, room] : rooms) {
    if (user == asked.umpire) continue;
    const std::uint32_t number = room.summary().member();
    const auto brought_it = [number](const pb::Courier& courier) {
      return courier.captor() == number ||
             (courier.to() == number && courier.fate() == pb::COURIER_FATE_ARRIVED);
    };
    std::multiset<std::string> expected;
    for (const pb::Letter& letter : all.letters()) {
      if (number != 0 &&
          (letter.from() == number || std::ranges::any_of(letter.couriers(), brought_it)))
        expected.insert(letter.text());
    }
    std::multiset<std::string> held;
    const pb::CampaignPost hers = Club::post_for(*club_.member(user), campaign);
    for (const pb::Letter& letter : hers.letters()) {
      held.insert(letter.text());
      REQUIRE(letter.couriers().empty());
    }
    INFO(club_.member(user)->name << " has a letter that she should not, or the reverse");
    REQUIRE(held == expected);
  }
}

/// A tab that is still open must be one that its owner could open now.
void Checks::check_tabs() {
  std::erase_if(club_.tabs, [this](Tab& tab) {
    if (!is_still_open(*tab.client)) return true;
    INFO(tab.person->name << " still has seat " << tab.seat << " of " << tab.game << " open");
    if (std::ranges::count(club_.games, tab.game, &pb::GameSummary::id) == 0) return true;
    Person* person = club_.member(tab.person->id);
    REQUIRE(person != nullptr);
    const pb::GameSummary& game = *std::ranges::find(club_.games, tab.game, &pb::GameSummary::id);
    const auto seat = std::ranges::find(game.seats(), tab.seat, &pb::Seat::id);
    if (tab.seat != 0)
      REQUIRE((seat == game.seats().end() ? game.umpire() : *seat).user().id() == person->id);
    REQUIRE(
        person->client->ask(fmt::format("read_audit {{ game_id: '{}' }}", tab.game)).has_audit());
    return false;
  });
}

}  // namespace halfbound::test::simulation
