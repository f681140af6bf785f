#include "tests/rules/morale/battle.hpp"

namespace halfbound::test {
namespace {

Position in_range() {
  return {.americans = {line(20, 20, 0), line(30, 20, 0), far_american},
          .british = {line(20, 26, 180)},
          .card = kAuthorsCard};
}

pb::RefusalCode code_for(Battle& b, const pb::Command& command) {
  try {
    b.play(command);
  } catch (const Refused& refused) {
    return refused.code();
  }
  return pb::REFUSAL_CODE_UNSPECIFIED;
}

}  // namespace

TEST_CASE("an order must answer the prompt that its side has now") {
  Battle b(in_range());
  const pb::Command early = b.command(kAmericans, move(2, {{30, 19}}));
  CHECK(code_for(b, b.command(kBritish, "end_half {}")) == pb::REFUSAL_CODE_OUT_OF_TURN);
  CHECK_THAT(b.refusal(kAmericans, "pass {}"), mentions("does not answer the question"));
  CHECK_THAT(b.refusal(kAmericans, ""), mentions("does not answer the question"));
  b.order(kAmericans, move(3, {{66, 3}}));
  CHECK(code_for(b, early) == pb::REFUSAL_CODE_STALE);
}

TEST_CASE("a side's prompt keeps its id while the other side answers") {
  Battle b(in_range());
  b.order(kAmericans, charge(1, 4));
  b.order(kBritish, "pass {}");
  const pb::Command british_stake = b.command(kBritish, stake(1));
  b.order(kAmericans, stake(1));
  b.play(british_stake, {1, 2});
  CHECK(code_for(b, british_stake) == pb::REFUSAL_CODE_STALE);
}

TEST_CASE("either side may resign at any time") {
  Battle b(in_range());
  b.order(kAmericans, fire(1, 4));
  b.core_order(kAmericans, "resign {}");
  CHECK(text_of(b.progress().result()) == "winner: SIDE_DEFENDER cause: CAUSE_RESIGNATION");
  CHECK(b.game.pending().frames().empty());
}

TEST_CASE("a standing order answers for as long as it was given") {
  const auto [span, next_company, next_turn] =
      GENERATE(table<pb::Span, bool, bool>({{pb::SPAN_UNIT, false, false},
                                            {pb::SPAN_HALF, true, false},
                                            {pb::SPAN_ALWAYS, true, true}}));
  Battle b(in_range());
  b.order(kAmericans, move(1, {{20, 19}}));
  b.order(kBritish, "pass {}", {}, span);
  b.order(kAmericans, move(1, {{20, 18}}));
  CHECK(b.told(kBritish) == "declared moved standing_order_followed passed unit_finished");
  CHECK(b.told(kAmericans) == "declared moved passed unit_finished");
  CHECK(b.steps.back().command().author().kind() == pb::AUTHOR_KIND_STANDING_ORDER);
  CHECK(b.game.view(kAmericans).standing_orders().empty());

  b.order(kAmericans, move(2, {{30, 19}}));
  CHECK((b.asked() == "attacker: orders") == next_company);
  if (!next_company) b.order(kBritish, "pass {}");
  b.skip_to(kAmericans);
  b.order(kAmericans, move(2, {{30, 18}}));
  CHECK((b.asked() == "attacker: orders") == next_turn);
}

TEST_CASE("cancelling a standing order is a step that the enemy cannot detect") {
  Battle b(in_range());
  b.order(kAmericans, move(1, {{20, 19}}));
  CHECK_THAT(b.refusal(kBritish, react("FIRE", 4), pb::SPAN_ALWAYS),
             mentions("cannot be made a standing order"));
  b.order(kBritish, "pass {}", {}, pb::SPAN_ALWAYS);
  const std::string prompt = text_of(*b.game.prompt(kAmericans));
  const auto steps = b.game.public_steps();
  CHECK_THROWS_AS(b.core_order(kAmericans, "cancel_standing_order { id: 1 }"), Refused);
  b.core_order(kBritish, "cancel_standing_order { id: 1 }");
  CHECK(b.told(kAmericans).empty());
  CHECK(b.game.public_steps() == steps);
  CHECK(text_of(*b.game.prompt(kAmericans)) == prompt);
  b.order(kAmericans, move(1, {{20, 18}}));
  CHECK(b.asked() == "defender: window");
}

TEST_CASE("every draw is recorded with its event, its counter and its range") {
  Battle b(in_range());
  CHECK(text_of(b.steps[0].events().rbegin()->draws(0)) == "range: 16 value: 11");
  b.order(kAmericans, fire(1, 4));
  b.order(kBritish, react("FIRE", 4), {55, 20});
  CHECK(text_of(b.steps[0].events(0).draws(0)) == "counter: 1 range: 100 value: 55");
  CHECK(text_of(b.steps[0].events(2).draws(0)) == "counter: 2 range: 100 value: 20");
}

TEST_CASE("a stored game that lacks a setting takes its standard value") {
  const Battle b(in_range());
  pb::Step first = b.steps[0];
  first.mutable_events(0)
      ->mutable_event()
      ->mutable_game_began()
      ->mutable_scenario()
      ->mutable_morale()
      ->mutable_settings()
      ->clear_flat_range();
  Game loaded(b.game.table().rules());
  loaded.replay(first);
  CHECK(loaded.table().field().scenario.morale().settings().flat_range() == 2000);
}

TEST_CASE("an event with no audience is heard by nobody") {
  for (const Side viewer : {kAttacker, kDefender, kNobody})
    CHECK_FALSE(hears(viewer, pb::RecordedEvent().audience()));
}

}  // namespace halfbound::test
