// Every request is tried by everyone, on a table made afresh for it.
#include <set>

#include <boost/algorithm/string/replace.hpp>

#include "server/pictures/pictures.hpp"
#include "server/site/requests.hpp"
#include "tests/server/campaigns/season.hpp"
#include "tests/server/club/account_calls.hpp"
#include "tests/support/inboxes.hpp"
#include "tests/support/jpegs.hpp"

namespace halfbound::test {
namespace {

// a: no credential; w: waiting to be admitted; s: a stranger; v: a spectator; e: the opponent;
// m: a team-mate; o: the owner, seat 1's commander-in-chief; A: an administrator with no seat;
// U: the umpire.
constexpr std::string_view kEveryone = "awsvemoAU";
constexpr const char* kUsers = "wsvemoAU";
constexpr const char* kMembers = "svemoAU";

struct Permission {
  /// GAME, OPEN and PRIVATE stand for a game of that sort, and SEAT for the asker's own.
  std::string request;
  std::string allowed;
  /// What the owner asks first.
  std::string before;
};

std::string sent_order(const std::string& order) {
  return "send_order { game_id: 'GAME' seat: 1 order_id: 'ORDER' prompt_id: PROMPT order {" +
         order + "} }";
}

std::string sent_ruling(const std::string& ruling) {
  return "send_ruling { game_id: 'GAME' order_id: 'ORDER' ruling {" + ruling + "} }";
}

std::string sent_command(const std::string& command) {
  return "send_campaign_command { campaign_id: 'CAMPAIGN' command_id: 'ORDER' command {" + command +
         "} }";
}

std::string table_entry_text() {
  return "{ players { side: 1 user { id: 'OWNER' } } players { side: 2 user { id: 'OPPONENT' } } "
         "turn: 1 }";
}

std::string sent_result(const std::string& action) {
  return "send_table_result { game_id: 'LOGGED' version: 'VERSION' " + action + " }";
}

std::string own_seat_order(const std::string& order) {
  return boost::replace_first_copy(sent_order(order), "seat: 1", "seat: SEAT");
}

const std::vector<Permission>& permissions() {
  const std::string a_move = sent_order("morale {" + step_to(19) + "}");
  const std::string publish = "describe_game { game_id: 'GAME' visibility: VISIBILITY_PUBLIC }";
  const std::string comment =
      "annotate { game_id: 'GAME' annotation { id: 'a' step: 1 text: 'Hm' } }";
  const std::string refight =
      "create_game { sides: SIDE_ATTACKER refight { game_id: 'GAME' turn: 1 phasing: SIDE_ATTACKER "
      "} }";
  static const std::vector<Permission> all{
      {"ping {}", std::string(kEveryone)},
      {"list_scenarios {}", std::string(kEveryone)},
      {"read_invitation { token: 'INVITATION' }", std::string(kEveryone)},
      {"list_games {}", kMembers},
      {"list_games { scope: SCOPE_CLUB }", kMembers},
      {"list_games { scope: SCOPE_ALL }", "A"},
      {"create_game { scenario: 'duel' sides: SIDE_ATTACKER }", kMembers},
      {"accept_invitation { token: 'INVITATION' }", "svmoA"},
      {"take_seat { game_id: 'GAME' seat: 4 }", ""},
      {"take_seat { game_id: 'OPEN' seat: 4 }", ""},
      {"free_seat { game_id: 'GAME' seat: 1 user_id: 'OWNER' }", "o"},
      {"free_seat { game_id: 'GAME' seat: 2 user_id: 'OPPONENT' }", "eo"},
      {"free_seat { game_id: 'GAME' seat: 3 user_id: 'MATE' }", "mo"},
      {"free_seat { game_id: 'GAME' seat: 3 user_id: 'OWNER' }", ""},
      {"free_seat { game_id: 'GAME' seat: 1000000 user_id: 'UMPIRE' }", "AU"},
      {"take_command { game_id: 'GAME' seat: 3 }", ""},
      {"hand_over_umpire { game_id: 'GAME' }", "AU"},
      {"watch { game_id: 'GAME' }", kMembers},
      {"watch { game_id: 'PRIVATE' }", "emoAU"},
      {"watch { game_id: 'GAME' seat: 1 }", "oU"},
      {"read_past { game_id: 'GAME' before: 9 }", kMembers},
      {"read_past { game_id: 'PRIVATE' before: 9 }", "emoAU"},
      {"read_past { game_id: 'GAME' seat: 1 before: 9 }", "oU"},
      {"read_past { game_id: 'GAME' seat: 1000000 before: 9 }", "U"},
      {"unwatch { game_id: 'GAME' }", kMembers},
      {"attend { game_id: 'GAME' }", kMembers},
      {a_move, "oU"},
      {own_seat_order("morale {" + step_to(19) + "}"), "o"},
      {own_seat_order("morale { move { company: 2 facing: 5 } }"), "m"},
      {own_seat_order("increments { end_half {} }"), ""},
      {sent_order("resign {}"), "o"},
      {own_seat_order("resign {}"), "eo"},
      {own_seat_order("hand_over { to_seat: 3 units: 1 }"), "o"},
      {own_seat_order("finish_unit {}"), "o", a_move},
      {own_seat_order("undo { step: 2 }"), "o", a_move},
      {own_seat_order("cancel_standing_order { id: 1 }"), "o", "STAND"},
      {"ask_preview { game_id: 'GAME' seat: 1 query { morale { reach { company: 1 } } } }", "oU"},
      {"ask_preview { game_id: 'PRIVATE' query { morale { reach { company: 1 } } } }", "emoAU"},
      {"seat_computer { game_id: 'GAME' seat: 1 level: COMPUTER_LEVEL_EASY }", "o"},
      {"seat_computer { game_id: 'GAME' seat: 4 level: COMPUTER_LEVEL_EASY }", "mo"},
      {"seat_computer { game_id: 'GAME' seat: 1 }", "o"},
      {"add_seat { game_id: 'GAME' seat: 1 }", "o"},
      {"add_seat { game_id: 'GAME' seat: SEAT }", "eo"},
      {"remove_seat { game_id: 'GAME' seat: 4 }", "o"},
      {"make_offer { game_id: 'GAME' seat: 1 kind: OFFER_KIND_DRAW }", "o"},
      {"make_offer { game_id: 'GAME' seat: SEAT kind: OFFER_KIND_DRAW }", "eo"},
      {"answer_offer { game_id: 'GAME' seat: SEAT accept: true offer { kind: OFFER_KIND_DRAW seat: "
       "1 side: SIDE_ATTACKER } }",
       "e", "make_offer { game_id: 'GAME' seat: 1 kind: OFFER_KIND_DRAW }"},
      {"answer_offer { game_id: 'GAME' seat: 2 accept: true offer { kind: OFFER_KIND_DRAW seat: 1 "
       "side: SIDE_ATTACKER } }",
       "e", "make_offer { game_id: 'GAME' seat: 1 kind: OFFER_KIND_DRAW }"},
      {"take_leave { game_id: 'GAME' seat: 1 on_leave: true }", "o"},
      {"take_leave { game_id: 'GAME' seat: SEAT on_leave: true }", "eo"},
      {"rematch { game_id: 'GAME' }", "emo", sent_order("resign {}")},
      {"delete_game { game_id: 'GAME' }", "A"},
      {"set_orders { game_id: 'GAME' seat: 1 }", "o"},
      {"say { game_id: 'GAME' seat: 1 text: 'Hello' }", "oU"},
      {"say { game_id: 'GAME' text: 'Hello' }", kMembers},
      {"say { game_id: 'PRIVATE' text: 'Hello' }", "emoAU"},
      {"point_at { game_id: 'GAME' seat: 1 }", "oU"},
      {"point_at { game_id: 'GAME' seat: SEAT }", "emoU"},
      {"set_notifications { no_mail: true }", kUsers},
      {"send_test_notice {}", kMembers, "WEBHOOK"},
      {"list_members {}", "A"},
      {"upkeep {}", "A"},
      {"club_channel {}", "A"},
      {"make_reset_link { user_id: 'OWNER' }", "A"},
      {"set_member { user_id: 'OWNER' membership: MEMBERSHIP_MEMBER }", "A"},
      {"set_club { new_invitation: true }", "A"},
      {"delete_chat { game_id: 'GAME' }", "A"},
      {"watch { game_id: 'GAME' seat: 1000000 }", "U"},
      {sent_ruling("dispatch { text: 'Hurry' }"), "U"},
      {sent_ruling("pause { paused: true }"), "U"},
      {sent_ruling("pause {}"), "AU", "PAUSE"},
      {sent_ruling("set_clocks { attacker_left_ms: 9000 }"), "U"},
      {sent_ruling("give_seat { seat: 4 }"), "U"},
      {sent_ruling("change_setting { name: 'tick' value: 5 }"), "U"},
      {sent_ruling("rewind { to_step: 1 }"), "U"},
      {sent_ruling("declare {}"), "U"},
      {sent_ruling("destroy { feature: 2 }"), "U"},
      {sent_order("deploy { placements { unit: 1 pose { x: 2000 y: 1000 } } }"), "oU"},
      {sent_ruling("morale { place { company: 1 pose { x: 900 y: 900 } } }"), "U"},
      {sent_ruling("morale { add { name: 'New' battalion: 1 troops: TROOPS_TORIES pose { x: 900 y: "
                   "900 } } }"),
       "U"},
      {sent_ruling("morale { remove { company: 1 } }"), "U"},
      {sent_ruling("morale { hide { company: 1 } }"), "U"},
      {sent_ruling("morale { amend { company: 1 men: 2 } }"), "U"},
      {sent_ruling("morale { test { company: 1 } }"), "U"},
      {sent_ruling("morale { volley { company: 1 target: 3 } }"), "U"},
      {sent_ruling("increments { remove { stand: 1 } }"), ""},
      {"volunteer { game_id: 'GAME' }", ""},
      {"volunteer { game_id: 'GAME' }", "svAU", "NO UMPIRE"},
      {"volunteer { game_id: 'PRIVATE' }", "A", "NO UMPIRE"},
      {"answer_volunteer { game_id: 'GAME' user_id: 'UMPIRE' accept: true }", "eo", "VOLUNTEER"},
      {"answer_volunteer { game_id: 'GAME' user_id: 'UMPIRE' }", "eoU", "VOLUNTEER"},
      {"share_scenario { name: 'club/OWNER/ford' shared: true }", "o", "UPLOAD"},
      {"share_scenario { name: 'club/OWNER/ford' }", "oA", "UPLOAD"},
      {"search_games {}", kMembers},
      {"read_player_record { user_id: 'OWNER' }", kMembers},
      {"describe_game { game_id: 'GAME' title: 'Ours' visibility: VISIBILITY_CLUB }", "emoAU"},
      {"set_cover { game_id: 'GAME' picture_id: 'PICTURE' }", "emoAU", "COVER"},
      {"read_review { game_id: 'GAME' }", kMembers},
      {"read_review { game_id: 'PRIVATE' }", "emoAU"},
      {"read_review { game_id: 'GAME' }", std::string(kEveryone), publish},
      {"read_review { game_id: 'GAME' eyes: EYES_ATTACKER }", "moU", publish},
      {"read_review { game_id: 'GAME' eyes: EYES_ALL }", "U", publish},
      {"read_review { game_id: 'GAME' eyes: EYES_ALL }", kMembers, sent_order("resign {}")},
      {"read_steps { game_id: 'PRIVATE' count: 1 }", "emoAU"},
      {"read_steps { game_id: 'GAME' count: 1 eyes: EYES_DEFENDER }", "eU", publish},
      {"ask_advice { game_id: 'GAME' }", ""},
      {"ask_advice { game_id: 'GAME' }", kMembers, sent_order("resign {}")},
      {"ask_advice { game_id: 'PRIVATE' }", "emoAU", sent_order("resign {}")},
      {"ask_hint { game_id: 'GAME' seat: SEAT prompt_id: PROMPT }", ""},
      {"read_audit { game_id: 'PRIVATE' }", "emoAU"},
      {"read_audit { game_id: 'GAME' }", std::string(kEveryone), publish},
      {"read_analysis { game_id: 'GAME' }", "", publish},
      {"read_analysis { game_id: 'GAME' }", kMembers, sent_order("resign {}")},
      {comment, kMembers, publish},
      {boost::replace_first_copy(comment, "GAME", "PRIVATE"), "emoAU"},
      {comment, "o", comment},
      {"delete_annotation { game_id: 'GAME' id: 'a' }", "oA", comment},
      {"write_memoir { game_id: 'GAME' text: 'Close.' }", "emoU", sent_order("resign {}")},
      {refight, kMembers, sent_order("resign {}")},
      {boost::replace_first_copy(refight, "GAME", "PRIVATE"), "emoAU", sent_order("resign {}")},
      // The owner and the opponent are in CAMPAIGN's factions, and the team-mate with the owner.
      {"list_campaigns {}", kMembers},
      {"read_campaign_invitation { token: 'ENLIST' }", std::string(kEveryone), "DRAFT"},
      {"join_campaign { token: 'ENLIST' }", "svmoA", "DRAFT"},
      {"read_campaign { campaign_id: 'CAMPAIGN' }", "emoAU", "BEGUN"},
      {"read_campaign { campaign_id: 'CAMPAIGN' }", kMembers, "SHARED"},
      {"read_campaign { campaign_id: 'CAMPAIGN' eyes: CAMPAIGN_EYES_FIRST }", "moU", "SHARED"},
      {"read_campaign { campaign_id: 'CAMPAIGN' eyes: CAMPAIGN_EYES_ALL }", "U", "SHARED"},
      {"read_campaign { campaign_id: 'CAMPAIGN' eyes: CAMPAIGN_EYES_ALL }", "emoAU", "OVER"},
      {"read_order_of_battle { campaign_id: 'CAMPAIGN' battle: 1 }", "emoAU", "FIGHTING"},
      {"arrange_campaign { campaign_id: 'CAMPAIGN' terms { paused: true } }", "U", "BEGUN"},
      {"arrange_campaign { campaign_id: 'CAMPAIGN' dismiss: 1 }", "U", "BEGUN"},
      {"arrange_campaign { campaign_id: 'CAMPAIGN' replace { member: 1 user_id: 'OWNER' } }", "U",
       "BEGUN"},
      {"arrange_campaign { campaign_id: 'CAMPAIGN' hand_over: true }", "AU", "BEGUN"},
      {"arrange_campaign { campaign_id: 'CAMPAIGN' close {} }", "U", "OVER"},
      {"leave_campaign { campaign_id: 'CAMPAIGN' }", "svemoA", "BEGUN"},
      {"delete_campaign { campaign_id: 'CAMPAIGN' }", "AU", "BEGUN"},
      {sent_command("begin {}"), "U", "DRAFT"},
      {sent_command("give_orders { turn: 1 orders { force: 1 hold {} } }"), "oU", "BEGUN"},
      {sent_command("resolve { turn: 1 }"), "U", "BEGUN"},
      {sent_command("give_command { force: 1 commander: 3 }"), "U", "BEGUN"},
      {sent_command("move_force { force: 1 place: 4 }"), "U", "BEGUN"},
      {sent_command("amend_unit { force: 1 unit { id: 1 name: 'A' group: 'B' troops: 1 } }"), "U",
       "BEGUN"},
      {sent_command("set_holder { place: 1 }"), "U", "BEGUN"},
      {sent_command("add_points { faction: FACTION_FIRST points: 9 }"), "U", "BEGUN"},
      {sent_command("add_place { name: 'Mill' roads { to: 1 } }"), "U", "BEGUN"},
      {sent_command("add_road { from: 1 to: 3 }"), "U", "BEGUN"},
      {sent_command("dispatch { text: 'Hurry' }"), "U", "BEGUN"},
      {sent_command("set_venue { battle: 1 venue: VENUE_TABLE }"), "U", "FIGHTING"},
      {sent_command("settle { battle: 1 }"), "U", "FIGHTING"},
      {sent_command("end {}"), "U", "BEGUN"},
      // The owner has logged the battle LOGGED, against the opponent.
      {"read_table_kit { scenario: 'duel' }", kMembers},
      {"find_members { name: 'own' }", kMembers},
      {"log_table_battle { scenario: 'duel' log_id: 'ORDER' entry " + table_entry_text() + " }",
       kMembers},
      {"read_table_result { game_id: 'LOGGED' }", "eoA", "LOG"},
      {sent_result("enter " + table_entry_text()), "eo", "LOG"},
      {sent_result("confirm {}"), "eA", "LOG"},
      {sent_result("confirm { corrected " + table_entry_text() + " }"), "A", "LOG"},
      {sent_result("send_back: 'No'"), "eA", "LOG"},
      {"delete_game { game_id: 'LOGGED' }", "oA", "LOG"},
      {sent_command("write_letter { text: 'Help' }"), "emo", "SHARED"},
      {sent_command("write_letter { to_member: 2 text: 'Yield' }"), "moU", "SHARED"},
      {sent_command("delay_letter { letter: 1 turns: 1 }"), "U", "POSTED"},
      {"read_campaign { campaign_id: 'CAMPAIGN' commander: 1 }", "U", "SHARED"},
      {"read_campaign { campaign_id: 'CAMPAIGN' commander: 1 }", "emoAU", "OVER"},
  };
  return all;
}

class Clubroom {
 public:
  Clubroom() {
    const std::map<char, std::string> tokens{{'a', ""},
                                             {'s', server.guest("Stranger")},
                                             {'v', server.guest("Spectator")},
                                             {'e', server.guest("Opponent")},
                                             {'m', server.guest("Mate")},
                                             {'o', server.guest("Owner")},
                                             {'U', server.guest("Umpire")},
                                             {'A', server.administrator()}};
    for (const auto& [who, token] : tokens) people.try_emplace(who, server, token);
    people.at('A').ask("set_club { by_invitation: true }");
    people.try_emplace('w', server, server.guest("Waiting"));
  }

  /// Whether it succeeds. The table is laid afresh only once something may have changed it.
  bool allows(const Permission& permission, char who) {
    if (laid_for_ != &permission) {
      const bool of_a_campaign = permission.request.find("campaign") != std::string::npos;
      of_a_campaign ? open_campaign(permission.before) : set_up_game(permission);
      laid_for_ = &permission;
    }
    const pb::ServerMessage reply = people.at(who).ask(filled_in(permission.request, who));
    if (!reply.has_refusal()) laid_for_ = nullptr;
    // Whoever has lost a seat is disconnected.
    for (auto& [each, client] : people) {
      if (reply.has_refusal() || !permission.request.starts_with("free_seat")) break;
      client.seat = 0;
      client.reconnect(server);
    }
    UNSCOPED_INFO(who << ": " << refusal_in(reply));
    return !reply.has_refusal();
  }

  Webhooks webhooks;
  RunningServer server =
      RunningServer::seeded(1, {"--no-rate-limits", "--allow-webhook", webhooks.origin()});
  std::map<char, Client> people;

 private:
  void set_up_game(const Permission& permission) {
    Client& owner = people.at('o');
    for (auto& [who, client] : people) {
      if (!client.game_id.empty()) leave_table(client);
      client.pushes.clear();
    }
    const auto uses = [&](const char* word) {
      return permission.request.find(word) != std::string::npos;
    };
    const char* seen = uses("OPEN") ? "open: true" : "visibility: VISIBILITY_CLUB";
    const pb::GameSummary game =
        owner
            .ask(fmt::format(
                "create_game {{ scenario: '{}' sides: SIDE_ATTACKER {} {} time_control {{ pace: "
                "PACE_BY_TURNS bank_seconds: 9000 leave_days: 1 expiry: EXPIRY_FORFEIT }} }}",
                uses("deploy") || uses("destroy") ? "encounter" : "duel", no_deck, seen))
            .game_summary();
    people.at('e').ask(fmt::format("accept_invitation {{ token: '{}' }}", token_in(game)));
    owner.watch(game.id(), 1);
    seat_umpire(permission.before);
    if (uses("PRIVATE")) owner.ask(filled_in("describe_game { game_id: 'GAME' }", 'o'));
    people.at('e').watch(game.id(), 2);
    if (!uses("PRIVATE")) people.at('v').watch(game.id(), 0);
    join_side(owner, people.at('m'));
    owner.core_order("hand_over { to_seat: 3 units: 2 }");
    invitation_ = token_in(owner.at_table("add_seat").game_summary());
    prepare(permission.before);
  }

  void open_campaign(const std::string& stage) {
    if (campaign_)
      campaign_->umpire.ask("delete_campaign { campaign_id: '" + campaign_->id + "' }");
    Season& season = campaign_.emplace(server, people.at('U'));
    season.enlist(people.at('o'), 1);
    season.enlist(people.at('e'), 2);
    season.enlist(people.at('m'), 1);
    if (stage == "POSTED") season.arrange("terms { by_courier: true }");
    if (stage != "DRAFT") season.rule("begin {}");
    if (stage == "POSTED") season.send(people.at('o'), "write_letter { to_member: 2 text: 'Hm' }");
    if (stage == "SHARED") season.arrange("terms { shared: true }");
    if (stage == "OVER") season.rule("end {}");
    if (stage != "FIGHTING") return;
    season.rule("give_orders { turn: 1 orders { force: 1 march: 2 } }");
    season.rule("resolve { turn: 1 }");
  }

  void seat_umpire(const std::string& before) {
    if (before == "NO UMPIRE") return;
    people.at('U').ask(filled_in("volunteer { game_id: 'GAME' }", 'U'));
    if (before == "VOLUNTEER") return;
    for (const char who : {'o', 'e'})
      people.at(who).ask(
          filled_in("answer_volunteer { game_id: 'GAME' user_id: 'UMPIRE' accept: true }", who));
  }

  void prepare(const std::string& before) {
    Client& owner = people.at('o');
    if (before == "STAND") {
      owner.order("charge { company: 1 target: 3 }");
      owner.order("stake { chips: 1 }", pb::SPAN_ALWAYS);
    } else if (before == "WEBHOOK") {
      for (auto& [who, client] : people)
        client.ask(
            fmt::format("set_notifications {{ service: WEBHOOK_SERVICE_JSON webhook_url: '{}/' }}",
                        webhooks.origin()));
    } else if (before == "LOG") {
      const std::string log =
          "log_table_battle { scenario: 'duel' log_id: 'ORDER' entry " + table_entry_text() + " }";
      logged_ = owner.ask(filled_in(log, 'o')).table_result();
    } else if (before == "PAUSE") {
      people.at('U').ask(filled_in(sent_ruling("pause { paused: true }"), 'U'));
    } else if (before == "COVER") {
      owner.ask(filled_in("describe_game { game_id: 'GAME' visibility: VISIBILITY_PUBLIC }", 'o'));
      for (const char who : std::string_view(kMembers))
        REQUIRE(server.api("POST", "pictures", small_jpeg(), people.at(who).token()).status == 200);
    } else if (before == "UPLOAD") {
      REQUIRE(server
                  .api("PUT", "scenarios/ford",
                       contents_of(source_path("tests/server/scenarios/duel.yaml")), owner.token())
                  .status == 200);
    } else if (before.ends_with('}')) {
      REQUIRE(refusal_in(owner.ask(filled_in(before, 'o'))) == "not refused");
    }
  }

  std::string filled_in(std::string text, char who) {
    const Client& owner = people.at('o');
    const std::size_t seat = std::string_view("oem").find(who) + 1;
    const std::map<std::string, std::string> words{
        {"'GAME", "'" + owner.game_id},
        {"'OPEN", "'" + owner.game_id},
        {"'PRIVATE", "'" + owner.game_id},
        {"'LOGGED", "'" + logged_.game().id()},
        {"'PICTURE", "'" + server::picture_id_of(small_jpeg())},
        {"'VERSION", "'" + logged_.version()},
        {"'INVITATION", "'" + invitation_},
        {"'CAMPAIGN", campaign_ ? "'" + campaign_->id : ""},
        {"'ENLIST", campaign_ ? "'" + campaign_->token_for(1) : ""},
        {"OWNER", owner.welcome.user().id()},
        {"OPPONENT", people.at('e').welcome.user().id()},
        {"MATE", people.at('m').welcome.user().id()},
        {"'UMPIRE", "'" + people.at('U').welcome.user().id()},
        {"'ORDER", fmt::format("'tried-{}", ++orders_)},
        {"SEAT", std::to_string(seat)},
        {"PROMPT", std::to_string(owner.prompt.value_or(pb::Prompt()).id())}};
    for (const auto& [word, value] : words) boost::replace_all(text, word, value);
    return text;
  }

  const Permission* laid_for_ = nullptr;
  std::string invitation_;
  pb::TableResult logged_;
  std::optional<Season> campaign_;
  int orders_ = 0;
};

template <class Message>
void require_every_kind(const std::set<int>& kinds) {
  const auto& oneof = *Message::descriptor()->oneof_decl(0);
  for (int i = 0; i < oneof.field_count(); ++i) {
    INFO(oneof.field(i)->full_name() << " is not in the table");
    CHECK(kinds.contains(oneof.field(i)->number()));
  }
}

}  // namespace

TEST_CASE("every request and every kind of order and ruling is in the table of permissions",
          "[server]") {
  std::set<int> requests;
  std::set<int> orders;
  std::set<int> rulings;
  std::set<int> rulings_on_companies;
  std::set<int> commands;
  for (const Permission& permission : permissions()) {
    std::string text = permission.request;
    for (const char* word : {"SEAT", "PROMPT"}) boost::replace_all(text, word, "1");
    const auto request = parsed<pb::ClientMessage>(text);
    CHECK(server::kind_of(request) != nullptr);
    requests.insert(request.kind_case());
    orders.insert(request.send_order().order().kind_case());
    rulings.insert(request.send_ruling().ruling().kind_case());
    rulings_on_companies.insert(request.send_ruling().ruling().morale().kind_case());
    commands.insert(request.send_campaign_command().command().kind_case());
  }
  require_every_kind<pb::ClientMessage>(requests);
  require_every_kind<pb::Order>(orders);
  require_every_kind<pb::Ruling>(rulings);
  require_every_kind<morale::v1::Ruling>(rulings_on_companies);
  require_every_kind<pb::CampaignCommand>(commands);
}

TEST_CASE("only those who are entitled to a request succeed in it", "[server]") {
  Clubroom room;
  for (const Permission& permission : permissions()) {
    std::string succeeded;
    for (const char who : kEveryone) {
      if (room.allows(permission, who)) succeeded += who;
    }
    INFO(permission.request);
    CHECK(succeeded == permission.allowed);
  }
}

}  // namespace halfbound::test
