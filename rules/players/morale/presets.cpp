#include "rules/players/morale/presets.hpp"

#include <google/protobuf/text_format.h>

#include "rules/core/errors.hpp"

namespace halfbound::morale::written {
namespace {

constexpr const char* kFireFirst =
    "try_option { option: OPTION_FIRE when: [ACTION_FIRE, ACTION_CHARGE] least_chance: 30 }";

players::Preset preset(std::string name, std::string summary,
                       std::initializer_list<const char*> orders) {
  players::Preset made{std::move(name), std::move(summary), {}};
  for (const char* text : orders) {
    ensure(google::protobuf::TextFormat::ParseFromString(text, made.list.Add()->mutable_morale()),
           "a preset cannot be read");
  }
  return made;
}

}  // namespace

const std::vector<players::Preset>& presets() {
  static const std::vector all{
      preset("Steady", "Holds its ground, fires when the card is good, and wears the enemy down.",
             {kFireFirst, "try_option { option: OPTION_CHANGE_FORMATION least_chance: 50 }",
              "try_option { option: OPTION_FIRE least_chance: 50 }",
              "try_option { option: OPTION_FORCE_CHECK }", "free_shot: FREE_SHOT_HABIT_ALWAYS",
              "advance: ADVANCE_HABIT_NEVER", "stake: STAKE_HABIT_UNPREDICTABLY",
              "give_up: GIVE_UP_HABIT_FEWEST_MEN"}),
      preset("Bold", "Charges when it has the better of it, fires at every chance, and presses on.",
             {"try_option { option: OPTION_CHARGE least_chance: 40 }",
              "try_option { option: OPTION_FIRE }",
              "try_option { option: OPTION_FORCE_CHECK on_the_mover: true }",
              "try_option { option: OPTION_FORCE_CHECK }", "free_shot: FREE_SHOT_HABIT_ALWAYS",
              "advance: ADVANCE_HABIT_ALWAYS", "stake: STAKE_HABIT_UNPREDICTABLY",
              "give_up: GIVE_UP_HABIT_FURTHEST_FROM_THE_ENEMY"}),
      preset("Wary", "Gets into line, and starts no exchange of fire unless it is being charged.",
             {"try_option { option: OPTION_FIRE when: ACTION_CHARGE }",
              "try_option { option: OPTION_CHANGE_FORMATION least_chance: 30 }",
              "try_option { option: OPTION_FORCE_CHECK }",
              "free_shot: FREE_SHOT_HABIT_UNLESS_OUTGUNNED", "advance: ADVANCE_HABIT_NEVER",
              "stake: STAKE_HABIT_UNPREDICTABLY", "give_up: GIVE_UP_HABIT_FEWEST_MEN"}),
  };
  return all;
}

}  // namespace halfbound::morale::written
