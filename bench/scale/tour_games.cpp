#include "bench/scale/tour.hpp"

namespace halfbound::bench {

void Tour::play() {
  const std::string game = fmt::format("game_id: '{}' ", live_);
  const std::string anns = game + "seat: 1 ";
  ask(ann_, "ping");
  for (int order = 0; order < 5; ++order) {
    Member& asked = ann_.prompt ? ann_ : ben_;
    const pb::Order chosen = asked.random_order();
    time("sendOrder", [&] { asked.order(chosen); });
    (&asked == &ann_ ? ben_ : ann_).ask("ping {}");
  }
  const auto& companies = ann_.view.morale().companies();
  const auto on_table = std::ranges::find_if(companies, [](const auto& each) {
    return each.has_pose() && each.men() > 0 && each.side() == kAttacker;
  });
  ask(ann_, "ask_preview",
      anns + fmt::format("query {{ morale {{ reach {{ company: {} }} }} }}", on_table->id()));

  Member tab(site_, ann_.token);
  ask(tab, "watch", anns + "seen_step: 1", "whole");
  ask(tab, "watch", anns + "paged: true seen_step: 1", "paged, far behind");
  const auto before = ask(tab, "watch", anns + "paged: true seen_step: 99999", "paged");
  ask(tab, "read_past", anns + fmt::format("before: {}", before.watching().past_before()));
  ask(tab, "attend", game + "away: true");
  ask(tab, "unwatch", game);
  ask(ann_, "set_orders", anns + "orders { manner: MANNER_ASK seconds: 30 }");
  ask(ann_, "say", anns + "text: 'Forward!'");
  ask(ann_, "point_at", anns + "at { x: 900 y: 900 }");
  ask(*administrator_, "delete_chat", game);
  const pb::Offer offer =
      ask(ann_, "make_offer", anns + "kind: OFFER_KIND_DRAW").game_summary().offers(0);
  ask(ann_, "answer_offer", anns + fmt::format("offer {{ {} }}", offer.ShortDebugString()));
  ask(ann_, "describe_game", game + "only: 'title' title: '" + unique("Ford") + "'");

  Member lobby(site_, ann_.token);
  ask(lobby, "list_games");
  ask(lobby, "list_games", "scope: SCOPE_CLUB", "the club's");
  ask(lobby, "list_scenarios");
}

void Tour::change_seats() {
  const pb::GameSummary made =
      ask(ann_, "create_game",
          "scenario: 'own/big' sides: SIDE_ATTACKER open: true time_control { pace: PACE_BY_TURNS "
          "bank_seconds: 86400 increment_seconds: 3600 leave_days: 9 }")
          .game_summary();
  const std::string game = fmt::format("game_id: '{}' ", made.id());
  const std::string invitation =
      fmt::format("token: '{}'", token_in(made.seats(1).invitation_url()));
  ask(ben_, "read_invitation", invitation);
  ask(ben_, "take_seat", game + "seat: 2");
  ask(ben_, "take_leave", game + "seat: 2 on_leave: true");
  ask(ben_, "seat_computer", game + "seat: 2 level: COMPUTER_LEVEL_EASY");
  ben_.ask("seat_computer { " + game + "seat: 2 }");
  const pb::Seat added = *ask(ann_, "add_seat", game + "seat: 1").game_summary().seats().rbegin();
  const std::string third = fmt::format("seat: {} ", added.id());
  ask(cat_, "accept_invitation", fmt::format("token: '{}'", token_in(added.invitation_url())));
  ask(cat_, "take_command", game + third);
  ask(cat_, "free_seat", game + third + fmt::format("user_id: '{}'", cat_.user_id));
  const pb::GameSummary grown = ask(ann_, "add_seat", game + "seat: 1").game_summary();
  ask(ann_, "remove_seat", game + fmt::format("seat: {}", grown.seats().rbegin()->id()));
  ask(cat_, "volunteer", game);
  for (Member* each : {&ann_, &ben_})
    ask(*each, "answer_volunteer", game + fmt::format("user_id: '{}' accept: true", cat_.user_id));
  ask(cat_, "hand_over_umpire", game);
  ask(cat_, "send_ruling", game + "order_id: 'a' ruling { dispatch { text: 'Rain.' } }");
  ann_.ask("send_order { " + game + "seat: 1 order_id: 'a' order { resign {} } }");
  ask(ann_, "rematch", game);
  ask(*administrator_, "delete_game", game);
}

void Tour::review() {
  const std::string game = fmt::format("game_id: '{}' ", finished_);
  ask(cat_, "search_games");
  ask(cat_, "search_games", "words: 'germ' player_name: 'ann'", "by words");
  ask(cat_, "read_player_record", fmt::format("user_id: '{}'", ann_.user_id));
  const int steps = ask(cat_, "read_review", game).review().steps_size();
  ask(cat_, "read_steps", game + fmt::format("from: {} count: 25", steps - 25));
  ask(cat_, "ask_advice", game + fmt::format("index: {}", steps / 2));
  const std::string trial = ask(cat_, "create_game",
                                "sides: SIDE_ATTACKER computer: COMPUTER_LEVEL_EASY refight { " +
                                    game + "after_step: 1 }",
                                "a refight from a step")
                                .game_summary()
                                .id();
  ask(cat_, "ask_hint", fmt::format("game_id: '{}' seat: 1 prompt_id: 1", trial));
  ask(cat_, "read_audit", game);
  // The first round has it made, so that no other request is timed beside the analyst.
  pb::AnalysisState analysed = ask(cat_, "read_analysis", game).analysis_state();
  while (!analysed.has_analysis() && analysed.fault().empty())
    analysed = cat_.receive().analysis_state();
  ask(cat_, "annotate", game + "annotation { id: 'a' step: 9 text: 'Rash.' }");
  ask(cat_, "delete_annotation", game + "id: 'a'");
  ask(ann_, "write_memoir", game + "text: 'It was a near thing.'");
  ask(cat_, "create_game",
      "sides: SIDE_ATTACKER refight { " + game + "turn: 2 phasing: SIDE_ATTACKER }", "a refight");
  for (const char* extension : {".html", ".csv", ".json"})
    call("GET", "/api/records/", cat_.token, "", finished_ + extension);
  const std::string record =
      call("GET", "/api/records/", ann_.token, "", finished_ + ".halfbound").body;
  const Site elsewhere;
  const std::string guest = elsewhere.guest("Importer");
  timings["POST /api/records"].push_back(
      elsewhere.cost_of(1, [&] { elsewhere.api("POST", "records", record, guest); }));
}

}  // namespace halfbound::bench
