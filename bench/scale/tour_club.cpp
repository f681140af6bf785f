#include "bench/scale/tour.hpp"
#include "tests/support/jpegs.hpp"

namespace halfbound::bench {

using Json = nlohmann::json;

void Tour::run_a_campaign() {
  call("GET", "/api/campaign-files/", ann_.token, "",
       ask(ann_, "list_campaigns").campaign_list().shipped(0).name());
  if (!campaign_.empty()) ask(cat_, "delete_campaign", fmt::format("campaign_id: '{}'", campaign_));
  call("POST", "/api/campaign-checks", cat_.token, campaign_file_);
  campaign_ =
      Json::parse(call("POST", "/api/campaigns", cat_.token, campaign_file_).body).at("campaignId");
  call("PUT", "/api/campaigns/", cat_.token, campaign_file_ + "\n", campaign_);
  const std::string campaign = fmt::format("campaign_id: '{}' ", campaign_);
  const pb::CampaignRoom room = cat_.ask("read_campaign { " + campaign + "}").campaign_room();
  for (int faction = 0; Member * member : {&ann_, &ben_}) {
    const std::string token = fmt::format("token: '{}'", token_in(room.invitation_urls(faction++)));
    ask(*member, "read_campaign_invitation", token);
    ask(*member, "join_campaign", token);
  }
  const auto command = [&](Member& sender, const std::string& text, const std::string& note) {
    ask(sender, "send_campaign_command",
        campaign + fmt::format("command_id: '{}' without_room: true command {{ {} }}",
                               unique("command"), text),
        note);
  };
  command(cat_, "begin {}", "a ruling");
  // The forces are ten times as many, so the turns stay the same.
  constexpr int kTurns = 12;
  for (int turn = 1; turn < kTurns; ++turn)
    command(cat_, fmt::format("resolve {{ turn: {} }}", turn), "resolving");
  command(cat_, "add_road { from: 1 to: 30 turns: 6 }", "a new road");
  command(cat_, "move_force { force: 1 place: 20 }", "a ruling");
  command(cat_, "move_force { force: 2 place: 21 }", "a ruling");
  command(ann_, fmt::format("give_orders {{ turn: {} orders {{ force: 1 march: 21 }} }}", kTurns),
          "an order");
  command(cat_, fmt::format("resolve {{ turn: {} }}", kTurns), "resolving, with a battle");
  const std::string tag = ask(ann_, "read_campaign", campaign).campaign_room().history_tag();
  ask(ann_, "read_campaign", campaign + fmt::format("history_tag: '{}'", tag), "again");
  ask(ann_, "read_order_of_battle", campaign + "battle: 1");
  ask(cat_, "arrange_campaign", campaign + "terms { order_hours: 48 }");
  ask(ben_, "leave_campaign", campaign);
  for (const char* extension : {".yaml", ".json"})
    call("GET", "/api/campaigns/", cat_.token, "", campaign_ + extension);
  const std::string record =
      call("GET", "/api/campaigns/", cat_.token, "", campaign_ + ".halfbound-campaign").body;
  const Site elsewhere;
  const std::string guest = elsewhere.guest("Importer");
  timings["POST /api/campaign-records"].push_back(
      elsewhere.cost_of(1, [&] { elsewhere.api("POST", "campaign-records", record, guest); }));
}

void Tour::log_a_table_battle() {
  ask(ann_, "read_table_kit", "scenario: 'germantown'");
  const std::string ben = ask(ann_, "find_members", "name: 'Ben'").found_members().users(0).id();
  const pb::TableResult logged =
      ask(ann_, "log_table_battle",
          fmt::format("scenario: 'germantown' log_id: '{}' entry {{ turn: 1 players {{ side: 1 "
                      "user {{ name: 'Zoe' }} }} players {{ side: 2 user {{ id: '{}' }} }} }}",
                      unique("log"), ben))
          .table_result();
  const std::string game = fmt::format("game_id: '{}' ", logged.game().id());
  ask(ben_, "read_table_result", game);
  ask(ben_, "send_table_result",
      game + fmt::format("version: '{}' confirm {{}}", logged.version()));
}

void Tour::keep_files() {
  const std::string& token = cat_.token;
  call("POST", "/api/texts", token, scenario_);
  std::string sheet = "Battalion,Name,Troops\n";
  for (int unit = 0; unit < 240; ++unit) sheet += fmt::format("{},{},militia\n", unit / 3, unit);
  call("POST", "/api/roster-sheets", token,
       call("POST", "/api/roster-readings", token, sheet).body);
  const std::string jpeg = test::small_jpeg(1, 8, 150'000);
  const std::string picture = Json::parse(call("POST", "/api/pictures", token, jpeg).body).at("id");
  call("GET", "/api/pictures/", token, "", picture);
  call("GET", "/api/honours", ann_.token);
  const std::string battle = fmt::format("game_id: '{}' ", finished_);
  call("POST", "/api/pictures", ann_.token, jpeg);
  ann_.ask("describe_game { " + battle + "only: 'visibility' visibility: VISIBILITY_PUBLIC }");
  ask(ann_, "set_cover", battle + fmt::format("picture_id: '{}'", picture));
  call("POST", "/api/scenario-checks", token, scenario_);
  call("PUT", "/api/scenarios/", token, scenario_, "ford.yaml");
  ask(cat_, "share_scenario", "name: 'own/ford' shared: true");
  call("GET", "/api/scenarios/", token, "", "own/ford");
  call("GET", "/api/revisions/", token, "", "ford");
  call("DELETE", "/api/scenarios/", token, "", "ford.yaml");
  const std::string draft = unique("draft");
  call("PUT", "/api/drafts/", token, scenario_, draft,
       {{"Draft-About", "%7B%22kind%22:%22DRAFT_KIND_SCENARIO%22%7D"}});
  call("GET", "/api/drafts", token);
  call("GET", "/api/drafts/", token, "", draft);
  call("DELETE", "/api/drafts/", token, "", draft, {{"If-Match", "\"1\""}});
  call("POST", "/api/trials/", token, scenario_, "10");
  call("GET", "/api/trials", token);
  call("DELETE", "/api/trials", token);
  call("PUT", "/api/campaign-library/", token, campaign_file_, "valley.yaml");
  call("PUT", "/api/campaign-shares/", token, "", "own/valley");
  call("GET", "/api/campaign-library", token);
  call("GET", "/api/campaign-library/", token, "", "own/valley");
  call("GET", "/api/campaign-revisions/", token, "", "valley");
  call("DELETE", "/api/campaign-shares/", token, "", "own/valley");
  call("DELETE", "/api/campaign-library/", token, "", "valley.yaml");
  call("POST", "/api/campaign-trials/", token, campaign_file_, "1");
  call("GET", "/api/campaign-trials", token);
  call("DELETE", "/api/campaign-trials", token);
  call("POST", "/api/pick-ups", token, R"({"rules": "morale"})");
  call("GET", "/api/pick-ups", token);
  call("DELETE", "/api/pick-ups", token);
}

void Tour::see_to_accounts() {
  const auto post = [this](const std::string& route, const std::string& token, const Json& body) {
    return Json::parse(call("POST", "/api/" + route, token, body.dump()).body);
  };
  const std::string name = unique("Newcomer");
  const std::string password = "a long password";
  const Json user = post("guests", "", {{"name", "Guest"}, {"bearer", true}});
  call("PUT", "/api/name", user["token"], Json{{"name", name}}.dump());
  call("PUT", "/api/password", user["token"], Json{{"password", password}}.dump());
  const Json guest = post("guests", "", {{"name", "Guest"}, {"bearer", true}});
  post("merge-guest", user["token"],
       {{"guestId", guest["user"]["id"]}, {"guestToken", guest["token"]}});
  post("sign-out",
       post("sign-in", "", {{"name", name}, {"password", password}, {"bearer", true}})["token"],
       Json::object());

  const test::HttpReply browser = call("POST", "/api/guests", "", R"({"name": "Guest"})");
  const std::string& set = browser.headers.at("set-cookie");
  const test::Headers cookie{{"Cookie", set.substr(0, set.find(';'))}};
  call("GET", "/api/kept-guests", "", "", "", cookie);
  call("POST", "/api/resume-guest", "",
       Json{{"guestId", Json::parse(browser.body)["user"]["id"]}}.dump(), "", cookie);

  Member& secretary = *administrator_;
  const std::string id = fmt::format("user_id: '{}' ", user["user"]["id"].get<std::string>());
  const std::string link = token_in(ask(secretary, "make_reset_link", id).link().url());
  post("link-checks", "", {{"kind", "LINK_KIND_RESET"}, {"token", link}});
  post("reset", "", {{"token", link}, {"password", password}, {"bearer", true}});
  ask(secretary, "list_members");
  ask(secretary, "set_member", id + "membership: MEMBERSHIP_ERASED");
  ask(secretary, "set_club", "new_invitation: true");
  ask(secretary, "upkeep");
  ask(secretary, "club_channel");
  // The RFC's example keys. The subscription ends before anything can be pushed to it.
  const Json device{
      {"endpoint", "http://127.0.0.1:1/device"},
      {"p256dh",
       "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"},
      {"auth", "BTBZMqHH6r4Tts7J_aSIgg"}};
  call("PUT", "/api/push", cat_.token, device.dump());
  for (const char* method : {"GET", "DELETE"}) call(method, "/api/push", cat_.token);
  const std::string calendar = Json::parse(call("POST", "/api/calendar", ann_.token).body)["url"];
  call("GET", "/api/calendars/", "", "", calendar.substr(calendar.rfind('/') + 1));
  for (const char* method : {"GET", "DELETE"}) call(method, "/api/calendar", ann_.token);
  ask(ann_, "set_notifications", "muted: NOTICE_CLOCK_LOW");
  for (const char* page : {"/", "/healthz", "/metrics"}) call("GET", page, secretary.token);
}

void Tour::run_commands() {
  const std::string database = site_.database();
  const std::string scenario = scratch_.write("big.yaml", scenario_);
  const std::string campaign = scratch_.write("long.yaml", campaign_file_);
  const std::string elsewhere = scratch_ / unique("elsewhere");
  for (const char* kind : {"scenario", "campaign"}) {
    const std::string list = run(2, {kind, "list"});
    run(2, {kind, "show", list.substr(0, list.find_first_of(" \t\n"))});
  }
  run(2, {"scenario", "check", scenario});
  run(2, {"campaign", "check", campaign});
  run(1, {"simulate", "germantown", "--games", std::to_string(2 * scale_)});
  const std::string shipped = run(2, {"campaign", "list"});
  run(2, {"campaign", "simulate", shipped.substr(0, shipped.find_first_of(" \t\n"))});
  run(1, {"games", "--db", database});
  const std::string record =
      scratch_.write("record", run(1, {"export", finished_, "--db", database}));
  run(1, {"verify", record});
  run(1, {"analyse", finished_, "--db", database});
  run(1, {"import", record, "--db", elsewhere});
  const std::string season =
      scratch_.write("season", run(2, {"campaign", "export", campaign_, "--db", database}));
  run(2, {"campaign", "import", season, "--db", elsewhere});
  run(1, {"check", "--db", database});
  const std::string backup = scratch_ / unique("backup");
  run(1, {"backup", backup, "--db", database});
  run(1, {"restore", backup, "--db", elsewhere});
  run(1, {"salvage", scratch_ / unique("salvaged"), "--db", backup});
  run(1, {"metrics-token", "--db", database});
  run(1, {"reset-link", "Secretary", "--db", database});
}

}  // namespace halfbound::bench
