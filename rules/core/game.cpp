#include "rules/core/game.hpp"

#include <algorithm>

#include "rules/core/command_rules.hpp"
#include "rules/core/deployment.hpp"
#include "rules/core/driver.hpp"
#include "rules/core/errors.hpp"
#include "rules/core/rewind.hpp"
#include "rules/core/rulings.hpp"
#include "rules/core/standing_orders.hpp"

namespace halfbound {
namespace {

bool same_but_for_seats(pb::Question one, pb::Question other) {
  one.clear_seats();
  other.clear_seats();
  return one.SerializeAsString() == other.SerializeAsString();
}

void tell_of_the_clock(const pb::Author& seat, Referee& referee) {
  pb::Event event;
  event.mutable_clock_ran_out()->set_seat(seat.seat());
  event.mutable_clock_ran_out()->set_side(seat.side());
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(event));
}

void tell_of_the_umpire(const pb::Author& seat, Referee& referee) {
  pb::Event event;
  event.mutable_umpire_answered()->set_seat(seat.seat());
  event.mutable_umpire_answered()->set_side(seat.side());
  referee.tell(only(seat.side()), std::move(event));
}

void lay_out(const pb::ScenarioFile& file, const Dice& dice, Referee& referee) {
  pb::Event began;
  *began.mutable_game_began()->mutable_scenario() = file.scenario();
  began.mutable_game_began()->set_dice_commitment(dice.commitment());
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(began));
  for (const pb::Briefing& briefing : file.briefings()) {
    pb::Event briefed;
    *briefed.mutable_briefed() = briefing;
    referee.tell(only(briefing.side()), std::move(briefed));
  }
  if (file.has_secrets()) {
    pb::Event face_down;
    *face_down.mutable_secrets_restored() = file.secrets();
    referee.tell(pb::AUDIENCE_UNSPECIFIED, std::move(face_down));
  }
}

}  // namespace

pb::Step Game::begin(const pb::ScenarioFile& file, Dice& dice) {
  pb::Step step;
  Referee referee(table_, dice, 0, step);
  lay_out(file, dice, referee);
  pb::Frame turns;
  turns.mutable_turns();
  finish_step(Next::call(std::move(turns)), kNobody, referee, step);
  return step;
}

pb::Step Game::begin_at(const pb::ScenarioFile& file, const Game& position, Dice& dice) {
  ensure(!position.pending_.frames().empty(), "a game cannot begin where another has ended");
  pb::Step step;
  Referee referee(table_, dice, 0, step);
  lay_out(file, dice, referee);
  if (position.in_a_half()) {
    pb::Event event;
    event.mutable_half_began()->set_turn(position.table_.progress().turn());
    event.mutable_half_began()->set_phasing(position.table_.progress().phasing());
    referee.tell(pb::AUDIENCE_EVERYONE, std::move(event));
  }
  take_up_table(position.table_, referee);
  *pending_.mutable_frames() = position.pending_.frames();
  pending_.set_last_unit_id(position.pending_.last_unit_id());
  finish_step(Next::again(), kNobody, referee, step);
  return step;
}

bool Game::in_a_half() const {
  return !pending_.frames().empty() && pending_.frames(0).turns().in_half();
}

pb::Step Game::play(const pb::Command& command, Dice& dice) {
  if (over()) throw game_over();
  const Side side = command.author().side();
  pb::Step step;
  *step.mutable_command() = command;
  Referee referee(table_, dice, pending_.dice_counter(), step);
  if (command.has_ruling()) {
    finish_step(carry_out_ruling(command.ruling(), pending_, referee), kNobody, referee, step);
    return step;
  }
  ensure(side == kAttacker || side == kDefender, "an order came from neither side");
  ensure(command.author().seat() != 0, "an order came from no seat");
  const auto next = act_unasked(command, referee) ? std::nullopt : answer(command, referee);
  // After a command that was no answer, the top frame runs again, and may repeat its question.
  finish_step(next.value_or(Next::again()), next ? side : kNobody, referee, step);
  // Only now is it known whether the answer was a secret.
  if (!step.events().empty() && step.events(0).event().has_umpire_answered() && is_public(step))
    step.mutable_events(0)->set_audience(pb::AUDIENCE_EVERYONE);
  return step;
}

bool Game::act_unasked(const pb::Command& command, Referee& referee) {
  const pb::Author& author = command.author();
  const pb::Order& order = command.order();
  if (command.decree() == pb::DECREE_AGREED_DRAW) {
    referee.end_game(kNobody, pb::CAUSE_AGREEMENT);
  } else if (command.decree() == pb::DECREE_FORFEIT) {
    tell_of_the_clock(author, referee);
    referee.end_game(enemy_of(author.side()), pb::CAUSE_FORFEIT);
  } else if (order.has_resign()) {
    require_chief(table_, author, "resign");
    referee.end_game(enemy_of(author.side()), pb::CAUSE_RESIGNATION);
  } else if (order.has_cancel_standing_order()) {
    cancel_standing_order(author, order.cancel_standing_order().id(), referee);
  } else if (order.has_hand_over()) {
    hand_over(author, order.hand_over(), referee);
  } else if (order.has_finish_unit()) {
    const pb::Question& question = question_put_to(author);
    const bool at_rest = question_info(table_, question).kind == QuestionInfo::Kind::kOrders;
    if (!at_rest || table_.progress().active_unit() == 0)
      refuse_if("None of your units is between its actions.");
    referee.finish_unit(table_.progress().active_unit());
  } else {
    return false;
  }
  return true;
}

const pb::Question& Game::question_put_to(const pb::Author& seat) const {
  const pb::Question* question = question_for(seat.side());
  if (question == nullptr)
    throw Refused(pb::REFUSAL_CODE_OUT_OF_TURN, "It is the other side's decision.");
  if (std::ranges::count(question->seats(), seat.seat()) == 0)
    throw Refused(pb::REFUSAL_CODE_OUT_OF_TURN, "It is a team-mate's decision.");
  return *question;
}

std::optional<Next> Game::answer(const pb::Command& command, Referee& referee) {
  const pb::Author& author = command.author();
  const pb::Order& order = command.order();
  if (order.kind_case() == pb::Order::KIND_NOT_SET)
    throw Refused(pb::REFUSAL_CODE_MALFORMED, "The order is empty.");
  const pb::Question& question = question_put_to(author);
  if (command.prompt_id() != prompt_id(author.side())) {
    throw Refused(pb::REFUSAL_CODE_STALE, "That answers a question that is no longer being asked.");
  }
  const RuleSet& rules = table_.rules();
  ArenaMessage<pb::View> seen;
  show(author.side(), *seen);
  const KnownState known{table_.field(), *seen};
  refuse_if(question.has_deploy() ? cannot_deploy(rules.deployment_rules(), known, question, order)
                                  : rules.check(known, question, order));
  refuse_if(not_this_seats_order(table_, question, author, order));

  if (command.has_followed()) {
    pb::Event event;
    *event.mutable_written_order_followed() = command.followed();
    referee.tell(only(author.side()), std::move(event));
  } else if (author.kind() == pb::AUTHOR_KIND_STANDING_ORDER) {
    const pb::StandingOrder* standing = standing_answer(rules, known, question);
    ensure(standing != nullptr, "no standing order gives that answer");
    follow_standing_order(*standing, referee);
  } else if (author.kind() == pb::AUTHOR_KIND_CLOCK) {
    tell_of_the_clock(author, referee);
  } else if (author.kind() == pb::AUTHOR_KIND_UMPIRE) {
    tell_of_the_umpire(author, referee);
  } else if (command.span() != pb::SPAN_UNSPECIFIED) {
    refuse_if(cannot_repeat(rules, known, order, command.span()));
    give_standing_order(author, order, command.span(), referee);
  }
  if (question.has_deploy()) {
    deploy(question, order.deploy(), referee);
    return Next::again();
  }
  if (finish_part(question, author, order, referee)) return std::nullopt;
  return rules.answer(*pending_.mutable_frames()->rbegin(), author.side(), order, referee);
}

pb::Step Game::rewind(const pb::Command& command, const Game& earlier, Dice& dice) {
  if (over()) throw game_over();
  pb::Step step;
  *step.mutable_command() = command;
  step.set_rewinds_to(earlier.stored_steps_);
  Referee referee(table_, dice, pending_.dice_counter(), step);
  if (command.has_ruling()) announce_ruling(command.ruling(), referee);
  restore_table(earlier.table_, command, earlier.public_steps_, referee);
  *pending_.mutable_frames() = earlier.pending_.frames();
  // Cleared, so that whatever is asked now gets a new prompt id.
  pending_.clear_questions();
  finish_step(Next::again(), kNobody, referee, step);
  return step;
}

pb::Step Game::take_result(const pb::Command& command, const pb::Result& result, Dice& dice) {
  pb::Step step;
  *step.mutable_command() = command;
  Referee referee(table_, dice, pending_.dice_counter(), step);
  announce_ruling(command.ruling(), referee);
  pb::Event event;
  *event.mutable_game_ended()->mutable_result() = result;
  *event.mutable_game_ended()->mutable_units() = table_.whole_view();
  event.mutable_game_ended()->mutable_units()->clear_standing_orders();
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(event));
  finish_step(Next::again(), kNobody, referee, step);
  return step;
}

pb::Step Game::change_dice(Dice& dice, bool restored) {
  pb::Step step;
  Referee referee(table_, dice, pending_.dice_counter(), step);
  pb::Event event;
  event.mutable_dice_changed()->set_dice_commitment(dice.commitment());
  event.mutable_dice_changed()->set_restored(restored);
  referee.tell(pb::AUDIENCE_EVERYONE, std::move(event));
  finish_step(Next::again(), kNobody, referee, step);
  return step;
}

void Game::drive_to_a_seat(Next next, Referee& referee) {
  for (;;) {
    drive(std::move(next), pending_, referee);
    const pb::Question* unheard = nullptr;
    for (pb::Question& question : *pending_.mutable_questions()) {
      for (const SeatId seat : seats_to_ask(table_, question)) question.add_seats(seat);
      if (question.seats().empty()) unheard = &question;
    }
    if (unheard == nullptr) return;
    // No commander who has yet to end her part has anything left to order, so the half ends.
    const Side side = unheard->side();
    next = table_.rules().answer(*pending_.mutable_frames()->rbegin(), side,
                                 prompt(side).value().default_answer(), referee);
  }
}

void Game::finish_step(Next next, Side answered, Referee& referee, pb::Step& step) {
  const auto before = std::move(*pending_.mutable_questions());
  const int half = half_number(table_.progress());
  drive_to_a_seat(std::move(next), referee);
  for (const pb::Question& question : pending_.questions()) {
    const auto same = [&](const pb::Question& old) {
      return old.side() == question.side() && same_but_for_seats(old, question);
    };
    if (question.side() != answered && half == half_number(table_.progress()) &&
        std::ranges::any_of(before, same)) {
      continue;
    }
    if (question.side() == kAttacker) {
      pending_.set_attacker_prompt_id(pending_.attacker_prompt_id() + 1);
    } else {
      pending_.set_defender_prompt_id(pending_.defender_prompt_id() + 1);
    }
  }
  pending_.set_dice_counter(referee.counter());
  *step.mutable_pending() = pending_;
  step.set_rules_revision(table_.rules().revision());
  count(step);
}

void Game::count(const pb::Step& step) {
  ++stored_steps_;
  if (is_public(step)) ++public_steps_;
}

void Game::replay(const pb::Step& step, const EventObserver& observer) {
  for (const pb::RecordedEvent& recorded : step.events()) {
    if (observer) observer(recorded);
    table_.apply(recorded.event());
  }
  pending_ = step.pending();
  count(step);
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
    command.mutable_author()->set_seat(order->seat());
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

void Game::show(Side viewer, pb::View& view) const {
  table_.show(viewer, view);
  *view.mutable_questions() = pending_.questions();
}

pb::View Game::view(Side viewer) const {
  pb::View view;
  show(viewer, view);
  return view;
}

pb::View Game::whole_view() const {
  pb::View view = table_.whole_view();
  *view.mutable_questions() = pending_.questions();
  return view;
}

void Game::offer(Side side, const pb::View& seen, pb::Prompt& prompt, TargetCache* targets) const {
  const pb::Question* question = question_for(side);
  ensure(question != nullptr, "choices were wanted for a side that is not being asked");
  prompt.set_id(prompt_id(side));
  *prompt.mutable_question() = *question;
  if (question->has_deploy()) {
    offer_deployment(table_.rules().deployment_rules(), {table_.field(), seen}, prompt);
  } else {
    table_.rules().offer({table_.field(), seen, targets}, prompt);
  }
}

std::optional<pb::Prompt> Game::prompt(Side side, TargetCache* targets) const {
  if (question_for(side) == nullptr) return std::nullopt;
  ArenaMessage<pb::View> seen;
  show(side, *seen);
  pb::Prompt prompt;
  offer(side, *seen, prompt, targets);
  return prompt;
}

std::optional<pb::Prompt> Game::prompt(Side side, SeatId seat) const {
  if (!asks(seat)) return std::nullopt;
  std::optional<pb::Prompt> made = prompt(side);
  if (made) narrow_prompt(table_, seat, *made);
  return made;
}

bool Game::asks(SeatId seat) const {
  return std::ranges::any_of(pending_.questions(), [seat](const pb::Question& question) {
    return std::ranges::count(question.seats(), seat) > 0;
  });
}

pb::Preview Game::preview(Side viewer, const pb::Query& query) const {
  ArenaMessage<pb::View> seen;
  show(viewer, *seen);
  const KnownState known{table_.field(), *seen};
  if (!query.has_deploy()) return table_.rules().preview(known, query);
  pb::Preview answer;
  *answer.mutable_deploy() =
      plan_deployment(table_.rules().deployment_rules(), known, viewer, query.deploy());
  return answer;
}

int half_number(const pb::Progress& progress) {
  return (2 * progress.turn()) - (progress.phasing() == kAttacker ? 1 : 0);
}

bool is_public(const pb::Step& step) {
  return std::ranges::count(step.events(), pb::AUDIENCE_EVERYONE, &pb::RecordedEvent::audience) > 0;
}

bool enters_a_result(const pb::Step& step) {
  return step.events_size() == 2 && step.rewinds_to() == 0 && step.events(0).event().has_ruled() &&
         step.events(1).event().game_ended().result().has_typed_in();
}

std::vector<bool> undone_among(std::span<const pb::Step> steps) {
  std::vector<bool> undone(steps.size(), true);
  for (std::size_t made = steps.size(); made > 0;) {
    undone[--made] = false;
    if (steps[made].rewinds_to() != 0) made = std::min<std::size_t>(made, steps[made].rewinds_to());
  }
  return undone;
}

void add_seen_event(const pb::Event& event, const Game& game, pb::SeenStep& seen) {
  pb::Event& added = *seen.add_events() = event;
  // Until the first event is applied, the table has no scenario.
  if (!event.has_game_began()) game.table().rules().add_bands(game.table().field().scenario, added);
}

void tell(Side viewer, const pb::Step& step, const Game& after, pb::SeenStep& seen) {
  seen.set_number(after.public_steps());
  for (const pb::RecordedEvent& recorded : step.events()) {
    if (hears(viewer, recorded.audience())) add_seen_event(recorded.event(), after, seen);
  }
}

pb::SeenStep seen_by(Side viewer, const pb::Step& step, const Game& after) {
  pb::SeenStep seen;
  tell(viewer, step, after, seen);
  return seen;
}

pb::SeenStep seen_by_the_umpire(const pb::Step& step, const Game& after) {
  pb::SeenStep seen;
  seen.set_number(after.public_steps());
  for (const pb::RecordedEvent& recorded : step.events()) {
    if (umpire_hears(recorded.audience())) add_seen_event(recorded.event(), after, seen);
  }
  return seen;
}

}  // namespace halfbound
