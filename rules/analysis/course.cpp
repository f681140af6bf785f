#include "rules/analysis/course.hpp"

#include <algorithm>

#include "rules/players/expert.hpp"
#include "rules/players/match.hpp"
#include "rules/players/trial_dice.hpp"
#include "rules/registry.hpp"

namespace halfbound::analysis {
namespace {

constexpr std::size_t kMostSoundings = 40;
constexpr int kMostRolloutsOfASounding = 200;
// A step's dice are thrown again this often, which tries every face of a d100.
constexpr int kThrows = 100;
// In a great battle one roll matters little and a throw costs much, so there are fewer.
constexpr int kThrowsInAGreatBattle = 10;
constexpr int kGreatBattle = 60;

/// The first step, and each that stands and begins a half turn; or an even share of them.
std::vector<std::size_t> steps_to_sound(std::span<const pb::Step> steps) {
  const std::vector<bool> undone = undone_among(steps);
  std::vector<std::size_t> all{0};
  const auto begins_a_half = [](const pb::RecordedEvent& each) {
    return each.event().has_half_began();
  };
  for (std::size_t i = 1; i < steps.size(); ++i) {
    if (!undone[i] && !steps[i].pending().questions().empty() &&
        std::ranges::any_of(steps[i].events(), begins_a_half))
      all.push_back(i);
  }
  std::vector<std::size_t> chosen(std::min(all.size(), kMostSoundings));
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = all[all.size() - 1 - ((chosen.size() - 1 - i) * all.size() / chosen.size())];
  chosen.front() = 0;
  return chosen;
}

bool has_dice(const pb::Step& step) {
  return std::ranges::any_of(step.events(),
                             [](const pb::RecordedEvent& each) { return !each.draws().empty(); });
}

void weigh_dice(const players::Expertise& expertise, const Game& before, const pb::Step& step,
                Moment& moment) {
  const int throws = players::units_in(before) > kGreatBattle ? kThrowsInAGreatBattle : kThrows;
  double sum = 0;
  double squares = 0;
  try {
    for (int number = 0; number < throws; ++number) {
      players::TrialDice dice(before.stored_steps(), number, throws);
      Game game = before;
      game.play(step.command(), dice);
      const double chance = players::attackers_chance(expertise, game, moment.lean.by);
      sum += chance;
      squares += chance * chance;
    }
  } catch (const Refused&) {
    // The order was given under an older revision of the rules, so its dice count as play.
    return;
  }
  moment.expected = sum / throws;
  moment.variance = std::max(0.0, (squares / throws) - (moment.expected * moment.expected));
}

void compare_with_the_computer(const RuleSetEntry& rule_set, const Game& before,
                               const pb::Step& step, Moment& moment) {
  const pb::Command& command = step.command();
  const pb::Author& author = command.author();
  if (!is_an_answer(command.order()) || !before.asks(author.seat())) return;
  const auto agrees = [&](const players::Player& player) {
    return players::computer_command(before, author.side(), player, 0, author.seat())
               .order()
               .SerializeAsString() == command.order().SerializeAsString();
  };
  const bool guess = rule_set.expertise->is_a_guess(before.pending().questions(0));
  moment.origin = guess || agrees(rule_set.player("bot")) ? Origin::kBot : Origin::kOther;
  if (!guess && is_public(step) && !agrees(players::without_search(*rule_set.expertise)))
    moment.departed = author.side();
}

}  // namespace

std::vector<Lean> leans_through(std::span<const pb::Step> steps, Rollouts& rollouts,
                                std::int64_t steps_to_spend) {
  const std::vector<std::size_t> sounded = steps_to_sound(steps);
  std::vector<Game> games;
  Game game = game_for(steps.front());
  for (std::size_t i = 0; i <= sounded.back(); ++i) {
    game.replay(steps[i]);
    if (i == sounded[games.size()]) games.push_back(game);
  }
  // The last are the quickest, and go first, so that the rest have whatever those do not need.
  std::vector<Sounding> soundings(games.size());
  const std::int64_t until = rollouts.steps() + steps_to_spend;
  for (std::size_t i = games.size(); i-- > 0;) {
    if (games[i].over()) continue;
    Sounding& sounding =
        soundings[i] = {players::attackers_log_odds(rollouts.expertise(), games[i])};
    const std::int64_t enough =
        rollouts.steps() + ((until - rollouts.steps()) / static_cast<std::int64_t>(i + 1));
    for (; rollouts.steps() < enough && sounding.rollouts < kMostRolloutsOfASounding;
         ++sounding.rollouts)
      sounding.score += rollouts.play(games[i], rollouts.played());
  }
  const std::vector<Lean> at_soundings = leans_at(soundings);
  std::vector<Lean> leans(steps.size(), at_soundings.back());
  for (std::size_t n = 0; n + 1 < sounded.size(); ++n) {
    const Lean& from = at_soundings[n];
    const Lean& to = at_soundings[n + 1];
    for (std::size_t i = sounded[n]; i < sounded[n + 1]; ++i) {
      const double part =
          static_cast<double>(i - sounded[n]) / static_cast<double>(sounded[n + 1] - sounded[n]);
      leans[i] = {std::lerp(from.by, to.by, part), std::lerp(from.variance, to.variance, part)};
    }
  }
  return leans;
}

std::vector<Moment> course_of(std::span<const pb::Step> steps, std::span<const Lean> leans,
                              const std::function<void()>& on_step) {
  const players::Expertise& expertise = *rule_set_of(steps.front()).expertise;
  const std::vector<bool> undone = undone_among(steps);
  std::vector<Moment> course;
  Game game = game_for(steps.front());
  for (const pb::Step& step : steps) {
    const std::size_t i = course.size();
    Moment& moment = course.emplace_back(
        Moment{.is_public = is_public(step), .undone = undone[i], .lean = leans[i]});
    std::optional<Game> before;
    if (i > 0 && !moment.undone && !game.over() && step.rewinds_to() == 0) {
      moment.half = half_number(game.table().progress());
      compare_with_the_computer(rule_set_of(steps.front()), game, step, moment);
      if (has_dice(step) && step.has_command()) before = game;
    }
    if (i > 0) moment.before = course[i - 1].after;
    game.replay(step);
    moment.number = game.public_steps();
    moment.after = moment.expected = players::attackers_chance(expertise, game, moment.lean.by);
    if (before) weigh_dice(expertise, *before, step, moment);
    on_step();
  }
  return course;
}

}  // namespace halfbound::analysis
