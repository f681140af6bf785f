#include "rules/registry.hpp"
#include "tests/rules/suite/suite.hpp"
#include "tests/server/club/account_calls.hpp"
#include "tests/server/simulation/club.hpp"
#include "tests/support/jpegs.hpp"

namespace halfbound::test::simulation {
namespace {

using persistence::MessageKind;

/// A game, one of its seats, and usually that seat's player; but now and then anyone at all.
struct Place {
  pb::GameSummary game;
  pb::Seat seat;
  Person* person;

  [[nodiscard]] std::string request(const std::string& kind, const std::string& more = "") const {
    return fmt::format("{} {{ game_id: '{}' seat: {} {} }}", kind, game.id(), seat.id(), more);
  }
};

std::optional<pb::GameSummary> some_game(Club& club, bool finished = false) {
  std::vector<const pb::GameSummary*> found;
  for (const pb::GameSummary& game : club.games) {
    if (game.standing().has_result() == finished) found.push_back(&game);
  }
  if (found.empty()) return std::nullopt;
  const pb::GameSummary& game = *club.random.pick(found);
  club.step.subjects.insert(game.id());
  return game;
}

Person& usually(Club& club, const std::string& id) {
  Person* person = club.member(id);
  return person != nullptr && club.random.chance(92) ? *person : club.anyone();
}

/// Usually a seat whose player can act, or if `empty`, one that has none.
std::optional<Place> some_place(Club& club, bool finished = false, bool empty = false) {
  const auto game = some_game(club, finished);
  if (!game) return std::nullopt;
  const pb::Seat seat = club.random.pick(game->seats());
  if ((club.member(seat.user().id()) == nullptr) != empty && club.random.chance(90))
    return std::nullopt;
  return Place{*game, seat, &usually(club, seat.user().id())};
}

pb::Visibility some_visibility(Club& club) {
  return static_cast<pb::Visibility>(std::max(0, club.random.between(-2, 2)));
}

bool start_a_game(Club& club) {
  Person& host = club.anyone();
  GameAsAsked asked{some_visibility(club), club.random.chance(30), "", {host.id}};
  const char* part = club.random.pick(
      std::array{"sides: SIDE_ATTACKER", "sides: SIDE_DEFENDER", "sides: SIDE_ATTACKER",
                 "umpire: true", "sides: SIDE_ATTACKER computer: COMPUTER_LEVEL_EASY"});
  const char* clocks =
      club.random.chance(25)
          ? "time_control { pace: PACE_BY_TURNS bank_seconds: 200000 expiry: EXPIRY_FORFEIT }"
          : "";
  const auto reply = club.attempt(
      host, fmt::format("create_game {{ scenario: '{}' {} visibility: {} open: {} {} }}",
                        club.random.chance(30) ? "encounter" : "duel", part,
                        pb::Visibility_Name(asked.visibility), asked.open, clocks));
  REQUIRE(reply.has_value());
  if (asked.open) asked.visibility = std::max(asked.visibility, pb::VISIBILITY_CLUB);
  club.games_as_asked[reply->game_summary().id()] = asked;
  return true;
}

bool accept(Club& club, const std::string& link) {
  Person& person = club.anyone();
  const auto reply = club.attempt(
      person, fmt::format("accept_invitation {{ token: '{}' }}", link.substr(link.rfind('/') + 1)));
  if (!reply) return false;
  club.step.subjects.insert(reply->game_summary().id());
  club.games_as_asked.at(reply->game_summary().id()).invited.insert(person.id);
  return true;
}

/// Someone who has been shown a seat's link sends it on.
bool invite(Club& club) {
  const auto game = some_game(club);
  if (!game) return false;
  std::vector<std::string> links;
  for (Person& person : club.people) {
    const bool is_in_it = seat_of(*game, person.id) != nullptr ||
                          game->umpire().user().id() == person.id ||
                          club.games_as_asked.at(game->id()).keeper == person.id;
    if (!person.client || !is_in_it) continue;
    const pb::ServerMessage reply =
        person.client->ask(fmt::format("read_review {{ game_id: '{}' }}", game->id()));
    for (const pb::Seat& seat : reply.review().game().seats())
      links.push_back(seat.invitation_url());
    links.push_back(reply.review().game().umpire().invitation_url());
  }
  std::erase(links, "");
  return !links.empty() && accept(club, club.random.pick(links));
}

bool try_an_old_link(Club& club) {
  if (club.links.empty()) return false;
  const std::string link = club.random.pick(club.links);
  return link.starts_with("/join/") && accept(club, link);
}

bool take_a_seat(Club& club) {
  auto place = some_place(club, false, true);
  if (!place || (!place->game.open() && !place->seat.has_offered_to() && club.random.chance(80)))
    return false;
  Person& person = usually(club, place->seat.offered_to().id());
  if (!club.attempt(person, place->request("take_seat"))) return false;
  GameAsAsked& asked = club.games_as_asked.at(place->game.id());
  if (place->seat.offered_to().id() != person.id && place->seat.user().id() != person.id) {
    INFO("only a side with no player is offered to the club");
    REQUIRE(asked.open);
    for (const pb::Seat& seat : place->game.seats())
      REQUIRE_FALSE((seat.side() == place->seat.side() && seat.has_user()));
  }
  asked.invited.insert(person.id);
  return true;
}

/// Sits at the table for as long as it takes to do one thing. False if she has no right to.
bool at_the_table(Club& club, const Place& place,
                  const std::function<bool(const pb::Watching&)>& act) {
  const auto watching = club.attempt(*place.person, place.request("watch"));
  club.ever_at_table.emplace(place.person->id, place.game.id());
  if (!watching) return false;
  // Whoever may watch a seat may read its past.
  CHECK(place.person->client->ask(place.request("read_past", "before: 2")).has_past());
  const bool done = act(watching->watching());
  place.person->client->ask(place.request("unwatch"));
  return done;
}

std::optional<pb::ServerMessage> send_order(Club& club, const Place& place,
                                            const std::string& order, std::uint32_t prompt = 0) {
  return club.attempt(
      *place.person,
      place.request("send_order", fmt::format("order_id: '{}' prompt_id: {} order {{ {} }}",
                                              club.new_id(), prompt, order)));
}

bool play(Club& club) {
  auto place = some_place(club);
  if (!place) return false;
  place->seat = *std::ranges::find(place->game.seats(),
                                   club.random.pick(place->game.standing().waiting_for_seats()),
                                   &pb::Seat::id);
  if (club.member(place->seat.user().id()) == nullptr) return false;
  place->person = &usually(club, place->seat.user().id());
  return at_the_table(club, *place, [&](const pb::Watching& watching) {
    if (!watching.has_prompt()) return false;
    const Battlefield field(watching.steps(0).events(0).game_began().scenario());
    const KnownState known{field, watching.steps().rbegin()->view()};
    pb::Order order = watching.prompt().default_answer();
    if (!club.random.chance(40)) {
      const int seed = club.random.between(0, 9999);
      const auto plan = seed % 3 == 0 ? probe_for(field.scenario).planned(known, watching.prompt())
                                      : std::nullopt;
      order = plan ? plan->order
                   : rule_set_of(field.scenario).random_player(known, watching.prompt(), seed);
    }
    return send_order(club, *place, text_of(order), watching.prompt().id()).has_value();
  });
}

bool add_a_team_mate(Club& club) {
  const auto place = some_place(club);
  if (!place) return false;
  const auto added = club.attempt(*place->person, place->request("add_seat"));
  if (!added) return false;
  const pb::Seat& seat = *added->game_summary().seats().rbegin();
  const int unit = place->seat.side() == kAttacker ? 2 : 4;
  send_order(club, *place, fmt::format("hand_over {{ to_seat: {} units: {} }}", seat.id(), unit));
  return true;
}

bool take_command(Club& club) {
  const auto place = some_place(club);
  return place && chief_seat(place->game, place->seat.side()).id() != place->seat.id() &&
         club.attempt(*place->person, place->request("take_command"));
}

bool seat_the_computer(Club& club) {
  const auto place = some_place(club);
  if (!place) return false;
  Person& person = club.random.chance(70)
                       ? *place->person
                       : usually(club, club.random.pick(place->game.seats()).user().id());
  return club
      .attempt(person,
               place->request("seat_computer",
                              place->seat.computer() == 0 ? "level: COMPUTER_LEVEL_EASY" : ""))
      .has_value();
}

bool ask_the_computer(Club& club) {
  const bool finished = club.random.chance(50);
  const auto place = some_place(club, finished);
  if (!place) return false;
  const auto advice =
      club.attempt(*place->person, fmt::format("ask_advice {{ game_id: '{}' }}", place->game.id()));
  REQUIRE((finished || !advice));
  if (!club.attempt(*place->person, place->request("ask_hint", "prompt_id: 1")))
    return advice.has_value();
  INFO("a hint is for one's own seat, against nobody but the computer");
  REQUIRE(place->seat.user().id() == place->person->id);
  REQUIRE(place->game.campaign_id().empty());
  for (const pb::Seat& seat : place->game.seats())
    REQUIRE((seat.side() == place->seat.side() || (seat.computer() != 0 && !seat.has_user())));
  return true;
}

bool offer_a_draw(Club& club) {
  const auto place = some_place(club);
  return place &&
         club.attempt(*place->person, place->request("make_offer", "kind: OFFER_KIND_DRAW"));
}

bool ask_for_an_undo(Club& club) {
  const auto place = some_place(club);
  return place && at_the_table(club, *place, [&](const pb::Watching& watching) {
           const std::string terms =
               fmt::format("kind: OFFER_KIND_UNDO to_step: {}", watching.undo().step());
           return watching.has_undo() &&
                  club.attempt(*place->person, place->request("make_offer", terms));
         });
}

bool answer_an_offer(Club& club) {
  for (const pb::GameSummary& game : club.games) {
    if (game.offers().empty() || club.random.chance(30)) continue;
    const pb::Offer offer = club.random.pick(game.offers());
    const pb::Seat& chief = chief_seat(game, enemy_of(offer.side()));
    const Place place{game, chief, &usually(club, chief.user().id())};
    return club
        .attempt(*place.person,
                 place.request("answer_offer", fmt::format("offer {{ {} }} accept: {}",
                                                           text_of(offer), club.random.chance(50))))
        .has_value();
  }
  return false;
}

bool resign(Club& club) {
  const auto place = some_place(club);
  return place && send_order(club, *place, "resign {}");
}

bool rematch(Club& club) {
  const auto place = some_place(club, true);
  if (!place) return false;
  const auto reply =
      club.attempt(*place->person, fmt::format("rematch {{ game_id: '{}' }}", place->game.id()));
  if (!reply) return false;
  const pb::GameSummary& next = reply->game_summary();
  club.step.subjects.insert(next.id());
  const auto [asked, is_new] = club.games_as_asked.try_emplace(
      next.id(), club.games_as_asked.at(place->game.id()).visibility);
  asked->second.invited.insert(place->person->id);
  for (const pb::Seat& seat : place->game.seats()) {
    if (!is_new || club.member(seat.user().id()) == nullptr) continue;
    asked->second.invited.insert(seat.user().id());
    INFO("a rematch keeps every player, on the other side");
    REQUIRE(std::ranges::any_of(next.seats(), [&](const pb::Seat& each) {
      return each.side() != seat.side() &&
             (each.has_user() ? each.user() : each.offered_to()).id() == seat.user().id();
    }));
  }
  return true;
}

/// By its own player, by another, or by anyone.
bool free_a_seat(Club& club) {
  auto place = some_place(club, false, club.random.chance(40));
  if (!place) return false;
  if (place->game.has_umpire() && club.random.chance(15)) place->seat = place->game.umpire();
  const std::string holder =
      (place->seat.has_user() ? place->seat.user() : place->seat.offered_to()).id();
  Person& person = usually(
      club, club.random.chance(50) ? holder : club.random.pick(place->game.seats()).user().id());
  if (holder.empty() ||
      !club.attempt(person, place->request("free_seat", "user_id: '" + holder + "'")))
    return false;
  club.settle();
  const pb::GameSummary& now =
      *std::ranges::find(club.games, place->game.id(), &pb::GameSummary::id);
  if (now.standing().has_result()) return true;
  for (const pb::Seat& seat : now.seats())
    REQUIRE((seat.id() != place->seat.id() || !seat.has_user()));
  if (seat_of(now, holder) == nullptr && now.campaign_id().empty())
    club.games_as_asked.at(now.id()).invited.erase(holder);
  if (holder != person.id) REQUIRE(club.has_posted(holder, now.id(), {MessageKind::kPlaceLost}));
  return true;
}

bool volunteer(Club& club) {
  const auto game = some_game(club);
  if (!game) return false;
  if (!game->has_volunteer()) {
    Person& person = club.anyone();
    if (!club.attempt(person, fmt::format("volunteer {{ game_id: '{}' }}", game->id())))
      return false;
    club.games_as_asked.at(game->id()).invited.insert(person.id);
    return true;
  }
  const pb::Seat& chief = chief_seat(*game, club.random.chance(50) ? kAttacker : kDefender);
  return club
      .attempt(usually(club, chief.user().id()),
               fmt::format("answer_volunteer {{ game_id: '{}' user_id: '{}' accept: {} }}",
                           game->id(), game->volunteer().user().id(), club.random.chance(85)))
      .has_value();
}

bool rule(Club& club) {
  const auto game = some_game(club);
  if (!game || (!game->has_umpire() && !game->paused())) return false;
  const pb::Seat seat = club.random.pick(game->seats());
  const std::string ruling = club.random.pick(std::array{
      fmt::format("pause {{ paused: {} }}", !game->paused()),
      fmt::format("pause {{ paused: {} }}", !game->paused()),
      fmt::format("give_seat {{ seat: {} }}", seat.id()), std::string("rewind { to_step: 1 }"),
      std::string("declare { winner: SIDE_DEFENDER }")});
  Person& person = usually(club, (game->umpire().has_user() ? game->umpire() : seat).user().id());
  return club
      .attempt(person, fmt::format("send_ruling {{ game_id: '{}' order_id: '{}' ruling {{ {} }} }}",
                                   game->id(), club.new_id(), ruling))
      .has_value();
}

bool hand_over_the_chair(Club& club) {
  const auto game = some_game(club);
  if (!game || !game->umpire().has_user()) return false;
  Person& person =
      club.random.chance(40) ? club.administrator() : usually(club, game->umpire().user().id());
  const auto reply =
      club.attempt(person, fmt::format("hand_over_umpire {{ game_id: '{}' }}", game->id()));
  return reply &&
         (club.random.chance(30) || accept(club, reply->game_summary().umpire().invitation_url()));
}

/// From a page that may be out of date, so the field that is not touched may hold anything.
/// As her browser would. The link must then have a preview just if the battle was made public.
void give_a_cover(Club& club, Person& person, const std::string& game, pb::Visibility visibility) {
  const bool is_public = visibility == pb::VISIBILITY_PUBLIC;
  const auto sent = is_public ? club.call(person, "POST", "pictures", small_jpeg()) : std::nullopt;
  const std::string id = sent ? Json::parse(*sent).at("id").get<std::string>() : "";
  if (sent)
    REQUIRE(club.attempt(person,
                         fmt::format("set_cover {{ game_id: '{}' picture_id: '{}' }}", game, id)));
  const std::string page = http(club.server.port(), "GET", "/games/" + game, "", {}).body;
  REQUIRE((page.find("og:title") != std::string::npos) == is_public);
  REQUIRE(page.find(id) != std::string::npos);
}

bool describe(Club& club) {
  const auto place = some_place(club, club.random.chance(40));
  if (!place) return false;
  const pb::Visibility visibility = some_visibility(club);
  const bool shares = club.random.chance(50);
  const auto reply = club.attempt(
      *place->person,
      fmt::format("describe_game {{ game_id: '{}' title: '{}' visibility: {} only: '{}' }}",
                  place->game.id(), club.new_id(), pb::Visibility_Name(visibility),
                  shares ? "visibility" : "title"));
  if (!reply || !shares) return reply.has_value();
  REQUIRE(reply->game_summary().title() == place->game.title());
  give_a_cover(club, *place->person, place->game.id(), visibility);
  if (std::exchange(club.games_as_asked.at(place->game.id()).visibility, visibility) >= visibility)
    return true;
  for (const pb::Seat& seat : place->game.seats()) {
    if (club.member(seat.user().id()) != nullptr && seat.user().id() != place->person->id)
      REQUIRE(club.has_posted(seat.user().id(), place->game.id(), {MessageKind::kShownMoreWidely}));
  }
  return true;
}

bool write_an_account(Club& club) {
  const auto place = some_place(club, true);
  if (!place) return false;
  const std::string& writer = place->person->id;
  auto& memoirs = club.games_as_asked.at(place->game.id()).memoirs;
  const std::string text = club.random.chance(80) ? club.new_id() : "";
  const auto reply = club.attempt(
      *place->person,
      fmt::format("write_memoir {{ game_id: '{}' text: '{}' written_ms: {} }}", place->game.id(),
                  text, memoirs.contains(writer) ? memoirs.at(writer).written_ms() : 0));
  if (!reply) return false;
  memoirs.erase(writer);
  for (const pb::Memoir& memoir : reply->memoirs().memoirs()) {
    if (memoir.writer().id() == writer) memoirs[writer] = memoir;
  }
  REQUIRE((memoirs.contains(writer) ? memoirs.at(writer).text() : "") == text);
  return true;
}

bool have_a_battle_analysed(Club& club) {
  const auto game = some_game(club, club.random.chance(80));
  if (!game) return false;
  Person& person = usually(club, club.random.pick(game->seats()).user().id());
  const std::string subject = fmt::format(" {{ game_id: '{}' }}", game->id());
  const bool may = person.client->ask("read_review" + subject).review().may_analyse();
  const auto reply = club.attempt(person, "read_analysis" + subject);
  REQUIRE(reply.has_value() == may);
  if (!reply) return false;
  pb::AnalysisState state = reply->analysis_state();
  while (!state.has_analysis() && state.fault().empty())
    state = person.client->receive().analysis_state();
  REQUIRE(state.fault().empty());
  return true;
}

bool leave_a_tab_open(Club& club) {
  const auto place = some_place(club);
  if (!place) return false;
  Tab tab{place->person, std::make_unique<Client>(club.server, place->person->token),
          place->game.id()};
  const std::string request = fmt::format("watch {{ game_id: '{}' }}", place->game.id());
  const pb::ServerMessage reply = tab.client->ask(request);
  if (reply.has_refusal()) return false;
  tab.seat = reply.watching().seat();
  club.narrate(fmt::format("{} opens a tab: {}", place->person->name, request));
  club.ever_at_table.emplace(place->person->id, place->game.id());
  club.tabs.push_back(std::move(tab));
  return true;
}

bool delete_a_game(Club& club) {
  const auto place = some_place(club, club.random.chance(70));
  return place && club.attempt(club.random.chance(50) ? club.administrator() : *place->person,
                               fmt::format("delete_game {{ game_id: '{}' }}", place->game.id()));
}

}  // namespace

std::vector<Deed> game_deeds() {
  return {{"start a game", 3, start_a_game},
          {"invite", 16, invite},
          {"try an old link", 2, try_an_old_link},
          {"take a seat", 10, take_a_seat},
          {"play", 22, play},
          {"add a team-mate", 6, add_a_team_mate},
          {"take command", 10, take_command},
          {"seat the computer", 2, seat_the_computer},
          {"ask the computer", 2, ask_the_computer},
          {"offer a draw", 3, offer_a_draw},
          {"ask for an undo", 4, ask_for_an_undo},
          {"answer an offer", 3, answer_an_offer},
          {"resign", 3, resign},
          {"rematch", 5, rematch},
          {"free a seat", 5, free_a_seat},
          {"volunteer", 4, volunteer},
          {"rule", 4, rule},
          {"hand over the chair", 2, hand_over_the_chair},
          {"describe", 4, describe},
          {"write an account", 4, write_an_account},
          {"have a battle analysed", 2, have_a_battle_analysed},
          {"leave a tab open", 4, leave_a_tab_open},
          {"delete a game", 1, delete_a_game}};
}

}  // namespace halfbound::test::simulation
