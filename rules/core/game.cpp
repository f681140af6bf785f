#include "rules/core/game.hpp"

#include <algorithm>

#include "rules/core/driver.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/standing_orders.hpp"

namespace halfbound {

pb::Step Game::begin(const pb::ScenarioFile& file, Dice& dice) {
  pb::Step step;
  Referee referee(table_, dice, 0, step);
  pb::Event began;
  *began.mutable_game_began()->mutable_scenario() = file.scenario();
  began.mutable_game_began()->set_dice_commitment(dice.commitment());
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(began));
  for (const pb::Briefing& briefing : file.briefings()) {
    pb::Event briefed;
    *briefed.mutable_briefed() = briefing;
    referee.tell(only(briefing.side()), std::move(briefed));
  }
  pb::Frame turns;
  turns.mutable_turns();
  finish_step(Next::call(std::move(turns)), kNobody, referee, step);
  return step;
}

pb::Step Game::play(const pb::Command& command, Dice& dice) {
  if (over()) throw game_over();
  const Side side = command.author().side();
  ensure(side == kAttacker || side == kDefender, "an order came from neither side");
  pb::Step step;
  *step.mutable_command() = command;
  Referee referee(table_, dice, pending_.dice_counter(), step);
  switch (command.order().kind_case()) {
    case pb::Order::KIND_NOT_SET:
      throw Refused(pb::REFUSAL_CODE_MALFORMED, "The order is empty.");
    case pb::Order::kResign:
      referee.end_game(enemy_of(side), pb::CAUSE_RESIGNATION);
      finish_step(Next::again(), kNobody, referee, step);
      break;
    case pb::Order::kCancelStandingOrder:
      cancel_standing_order(side, command.order().cancel_standing_order().id(), referee);
      finish_step(Next::again(), kNobody, referee, step);
      break;
    default:
      finish_step(answer(command, referee), side, referee, step);
  }
  return step;
}

Next Game::answer(const pb::Command& command, Referee& referee) {
  const Side side = command.author().side();
  const pb::Question* question = question_for(side);
  if (question == nullptr) {
    throw Refused(pb::REFUSAL_CODE_OUT_OF_TURN, "It is the other side's decision.");
  }
  if (command.prompt_id() != prompt_id(side)) {
    throw Refused(pb::REFUSAL_CODE_STALE, "That answers a question that is no longer being asked.");
  }
  const RuleSet& rules = table_.rules();
  const pb::View seen = view(side);
  const Known known{table_.field(), seen};
  refuse_if(rules.check(known, *question, command.order()));

  if (command.author().kind() == pb::AUTHOR_KIND_STANDING_ORDER) {
    const pb::StandingOrder* order = standing_answer(rules, known, *question);
    ensure(order != nullptr, "no standing order gives that answer");
    follow_standing_order(*order, referee);
  } else if (command.span() != pb::SPAN_UNSPECIFIED) {
    refuse_if(cannot_stand(rules, known, command.order(), command.span()));
    give_standing_order(side, command.order(), command.span(), referee);
  }
  return rules.answer(*pending_.mutable_frames()->rbegin(), side, command.order(), referee);
}

void Game::finish_step(Next next, Side answered, Referee& referee, pb::Step& step) {
  const auto before = pending_.questions();
  drive(std::move(next), pending_, referee);
  for (const pb::Question& question : pending_.questions()) {
    const auto same = [&question](const pb::Question& old) {
      return old.side() == question.side() &&
             old.SerializeAsString() == question.SerializeAsString();
    };
    if (question.side() != answered && std::ranges::any_of(before, same)) continue;
    if (question.side() == kAttacker) {
      pending_.set_attacker_prompt_id(pending_.attacker_prompt_id() + 1);
    } else {
      pending_.set_defender_prompt_id(pending_.defender_prompt_id() + 1);
    }
  }
  pending_.set_dice_counter(referee.counter());
  *step.mutable_pending() = pending_;
  step.set_rules_revision(table_.rules().revision());
  if (is_public(step)) ++public_steps_;
}

void Game::replay(const pb::Step& step) {
  for (const pb::RecordedEvent& recorded : step.events()) table_.apply(recorded.event());
  pending_ = step.pending();
  if (is_public(step)) ++public_steps_;
}

std::optional<pb::Command> Game::standing_command() const {
  const auto& all_orders = table_.secrets().standing_orders();
  for (const pb::Question& question : pending_.questions()) {
    const Side side = question.side();
    if (std::ranges::find(all_orders, side, &pb::StandingOrder::side) == all_orders.end()) continue;
    const pb::View seen = view(side);
    const auto* order = standing_answer(table_.rules(), {table_.field(), seen}, question);
    if (order == nullptr) continue;
    pb::Command command;
    command.mutable_author()->set_kind(pb::AUTHOR_KIND_STANDING_ORDER);
    command.mutable_author()->set_side(side);
    command.set_prompt_id(prompt_id(side));
    *command.mutable_order() = order->answer();
    return command;
  }
  return std::nullopt;
}

const pb::Question* Game::question_for(Side side) const {
  const auto found = std::ranges::find(pending_.questions(), side, &pb::Question::side);
  return found == pending_.questions().end() ? nullptr : &*found;
}

std::uint32_t Game::prompt_id(Side side) const {
  return side == kAttacker ? pending_.attacker_prompt_id() : pending_.defender_prompt_id();
}

pb::View Game::view(Side viewer) const {
  pb::View view = table_.view(viewer);
  *view.mutable_questions() = pending_.questions();
  return view;
}

std::optional<pb::Prompt> Game::prompt(Side side) const {
  const pb::Question* question = question_for(side);
  if (question == nullptr) return std::nullopt;
  pb::Prompt prompt;
  prompt.set_id(prompt_id(side));
  *prompt.mutable_question() = *question;
  const pb::View seen = view(side);
  table_.rules().offer({table_.field(), seen}, prompt);
  return prompt;
}

pb::Preview Game::preview(Side viewer, const pb::Query& query) const {
  const pb::View seen = view(viewer);
  return table_.rules().preview({table_.field(), seen}, query);
}

bool is_public(const pb::Step& step) {
  return std::ranges::count(step.events(), pb::AUDIENCE_EVERYONE, &pb::RecordedEvent::audience) > 0;
}

pb::SeenStep seen_by(Side viewer, const pb::Step& step, const Game& after) {
  pb::SeenStep seen;
  seen.set_number(after.public_steps());
  for (const pb::RecordedEvent& recorded : step.events()) {
    if (hears(viewer, recorded.audience())) *seen.add_events() = recorded.event();
  }
  return seen;
}

}  // namespace halfbound
