#include "rules/morale/challenge.hpp"

#include <algorithm>

namespace halfbound::morale {
namespace {

/// What a challenge names. Under the battalion rule, `company` is null.
struct Named {
  const Battalion& battalion;
  const Company* company;
};

bool names_a_company(const Board& board) {
  return board.settings.challenge_rule() == CHALLENGE_RULE_COMPANY;
}

Named named_by(const Board& board, std::uint32_t target) {
  if (!names_a_company(board)) return {board.battalion(target), nullptr};
  const Company& company = board.company(target);
  return {board.battalion(company.battalion()), &company};
}

int challenges_left(const Board& board, Side side) {
  return side == kAttacker ? board.view.attacker_challenges() : board.view.defender_challenges();
}

int chance_against(const Board& board, const Named& named) {
  int chance = 0;
  for (const Company& company : board.companies()) {
    if (company.battalion() != named.battalion.id() || removed(company)) continue;
    chance += company.limbo() * (&company == named.company
                                     ? board.settings.challenge_per_company_man()
                                     : board.settings.challenge_per_battalion_man());
  }
  return as_chance(chance);
}

Objection cannot_challenge(const Board& board, Side side, const Named& named, int chance) {
  if (named.battalion.side() == side) return "You can challenge only the enemy.";
  if (named.company != nullptr && removed(*named.company)) return not_in_the_field(*named.company);
  if (challenges_left(board, side) == 0) return "You have no challenges left.";
  if (std::ranges::count(board.view.challenged(), named.battalion.id()) > 0) {
    return "Its battalion has been challenged in this half turn.";
  }
  if (chance == 0) return "It has no chance, with so few in limbo.";
  return std::nullopt;
}

}  // namespace

ChallengeChoice challenge_choice(const Board& board, Side side, std::uint32_t target) {
  const Named named = named_by(board, target);
  ChallengeChoice choice;
  choice.set_target(target);
  choice.set_chance(chance_against(board, named));
  choice.set_objection(cannot_challenge(board, side, named, choice.chance()).value_or(""));
  return choice;
}

std::vector<ChallengeChoice> challenge_choices(const Board& board, Side side) {
  std::vector<ChallengeChoice> choices;
  for (const Company& company : board.companies()) {
    if (company.side() == side || removed(company)) continue;
    const std::uint32_t target = names_a_company(board) ? company.id() : company.battalion();
    if (std::ranges::count(choices, target, &ChallengeChoice::target) == 0) {
      choices.push_back(challenge_choice(board, side, target));
    }
  }
  return choices;
}

Next challenge(Play& play, Side side, std::uint32_t target) {
  const Named named = named_by(play, target);
  Event event;
  Challenged& made = *event.mutable_challenged();
  made.set_challenger(side);
  made.set_battalion(named.battalion.id());
  made.set_company(named.company == nullptr ? 0 : named.company->id());
  made.set_chance(chance_against(play, named));
  made.set_roll(play.referee.d100());
  const bool success = made.roll() <= made.chance();
  made.set_success(success);
  made.set_challenges_left(challenges_left(play, side) - 1);
  play.tell(std::move(event));

  if (!success) return Next::again();
  if (named.company != nullptr) {
    play.remove(*named.company, REMOVAL_CHALLENGE);
    return Next::again();
  }
  Frame frame;
  frame.mutable_give_up()->set_battalion(named.battalion.id());
  return call(std::move(frame));
}

GiveUpChoices give_up_choices(const Board& board, std::uint32_t battalion) {
  GiveUpChoices choices;
  for (const Company& company : board.companies()) {
    if (company.battalion() == battalion && !removed(company)) choices.add_companies(company.id());
  }
  return choices;
}

Objection cannot_give_up(const Board& board, std::uint32_t battalion, const GiveUp& order) {
  const Company& company = board.company(order.company());
  if (company.battalion() != battalion) return company.name() + " is of another battalion.";
  return removed(company) ? not_in_the_field(company) : std::nullopt;
}

Next run_give_up(const GiveUpQuestion& frame, Play& play) {
  const GiveUpChoices left = give_up_choices(play, frame.battalion());
  if (left.companies_size() > 1) {
    Question question;
    *question.mutable_give_up() = frame;
    return ask(play.battalion(frame.battalion()).side(), std::move(question));
  }
  if (left.companies_size() == 1) play.remove(play.company(left.companies(0)), REMOVAL_CHALLENGE);
  return Next::done();
}

}  // namespace halfbound::morale
