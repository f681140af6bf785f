#include <fmt/core.h>

#include "rules/core/settings.hpp"
#include "rules/registry.hpp"
#include "rules/scenario/describe.hpp"
#include "tests/harness/files.hpp"
#include "tests/support/scripted_game.hpp"

namespace halfbound::test {

TEST_CASE("each example in docs/scenarios.md is fit to play") {
  const std::string page = contents_of(source_path("docs/scenarios.md"));
  const std::string fence = "```yaml\n";
  std::size_t examples = 0;
  for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++examples) {
    at += fence.size();
    CHECK_NOTHROW(scenario_from(page.substr(at, page.find("```", at) - at)));
  }
  CHECK(examples == rule_sets().size());
}

TEST_CASE("docs/scenarios.md gives every setting as it is") {
  const std::string page = contents_of(source_path("docs/scenarios.md"));
  for (const Registered& rule_set : rule_sets()) {
    for (const SettingField* each : setting_fields(
             *rule_set.dialect.settings(pb::Scenario::default_instance()).GetDescriptor())) {
      const SettingField& field = *each;
      const pb::Setting& setting = setting_of(field);
      std::string row = fmt::format("| `{}` | {} | {} | ", field.name(), setting.rule(),
                                    scenario::value_in_words(field, setting.standard()));
      if (field.cpp_type() == SettingField::CPPTYPE_INT32) {
        row += scenario::value_in_words(field, setting.min()) + " to " +
               scenario::value_in_words(field, setting.max());
      }
      INFO(row);
      CHECK(page.find(row) != std::string::npos);
    }
  }
}

}  // namespace halfbound::test
