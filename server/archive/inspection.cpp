#include "server/archive/inspection.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/core/chronicler.hpp"
#include "rules/core/settings.hpp"
#include "rules/core/text.hpp"
#include "rules/registry.hpp"
#include "rules/scenario/terrain.hpp"
#include "server/archive/record_file.hpp"
#include "server/games/unattended.hpp"

namespace halfbound::server {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// No rule's arithmetic overflows on these, and no game made here comes near them.
constexpr std::int32_t kLargestNumber = 100'000;
constexpr std::uint32_t kLargestCount = 10'000'000;
constexpr int kLongestList = 5000;
constexpr std::size_t kLongestWords = 1000;
constexpr std::size_t kLongestProse = 16'000;
constexpr std::int64_t kLatestTimeMs = 253'402'300'799'000;

bool is_fit_text(const FieldDescriptor& field, const std::string& text) {
  if (field.type() == FieldDescriptor::TYPE_BYTES) return text.size() == KeyedDice::kKeySize;
  const bool prose = field.name() == "summary" || field.name() == "text";
  const auto is_unfit = [prose](char32_t letter) {
    return is_control(letter) && !(prose && letter == U'\n');
  };
  return text.size() <= (prose ? kLongestProse : kLongestWords) &&
         std::ranges::none_of(code_points(text).value_or(U"\1"), is_unfit);
}

/// `index` is -1 unless the field is a list.
bool is_fit_value(const Message& message, const FieldDescriptor& field, int index) {
  const auto& of = *message.GetReflection();
  const auto get = [&](auto single, auto repeated) {
    return index < 0 ? (of.*single)(message, &field) : (of.*repeated)(message, &field, index);
  };
  using Of = google::protobuf::Reflection;
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return std::abs(std::int64_t{get(&Of::GetInt32, &Of::GetRepeatedInt32)}) <= kLargestNumber;
    case FieldDescriptor::CPPTYPE_UINT32:
      return get(&Of::GetUInt32, &Of::GetRepeatedUInt32) <= kLargestCount;
    case FieldDescriptor::CPPTYPE_INT64: {
      const std::int64_t time_ms = get(&Of::GetInt64, &Of::GetRepeatedInt64);
      return time_ms >= 0 && time_ms <= kLatestTimeMs;
    }
    case FieldDescriptor::CPPTYPE_STRING:
      return is_fit_text(field, get(&Of::GetString, &Of::GetRepeatedString));
    case FieldDescriptor::CPPTYPE_ENUM: {
      const int number = get(&Of::GetEnumValue, &Of::GetRepeatedEnumValue);
      if (field.enum_type()->FindValueByNumber(number) == nullptr)
        throw NewerRecord(fmt::format("it has a kind of {} that this one does not", field.name()));
      return true;
    }
    default:
      return true;
  }
}

bool is_fit_setting(const Message& settings, const FieldDescriptor& field) {
  if (!field.options().HasExtension(pb::setting)) return true;
  const std::int32_t value = setting_value(settings, field);
  return value >= setting_of(field).min() && value <= setting_of(field).max();
}

/// Every value in it, however deep.
void inspect_values(const Message& whole) {
  std::vector<const Message*> left{&whole};
  std::vector<const FieldDescriptor*> fields;
  while (!left.empty()) {
    const Message& message = *left.back();
    left.pop_back();
    // Its seconds run to millions, and are only ever shown.
    if (message.GetDescriptor() == pb::TimeControl::descriptor()) continue;
    const auto& of = *message.GetReflection();
    if (!of.GetUnknownFields(message).empty())
      throw NewerRecord(
          fmt::format("its {} has more than this one's", message.GetDescriptor()->name()));
    fields.clear();
    of.ListFields(message, &fields);
    for (const FieldDescriptor* field : fields) {
      const int size = field->is_repeated() ? of.FieldSize(message, field) : 0;
      bool fit = size <= kLongestList && is_fit_setting(message, *field);
      for (int i = field->is_repeated() ? 0 : -1; fit && i < size; ++i) {
        if (field->message_type() == nullptr) {
          fit = is_fit_value(message, *field, i);
        } else {
          left.push_back(i < 0 ? &of.GetMessage(message, field)
                               : &of.GetRepeatedMessage(message, field, i));
        }
      }
      if (!fit) throw Broken(fmt::format("{} is out of bounds", field->name()));
    }
  }
}

void inspect_scenario(const pb::Step& first) {
  ensure(!first.events().empty() && first.events(0).event().has_game_began() &&
             first.events(0).audience() == pb::AUDIENCE_EVERYONE,
         "the game does not begin");
  const pb::Scenario& scenario = first.events(0).event().game_began().scenario();
  ensure(scenario.armies_size() == 2 && scenario.armies(0).side() == kAttacker &&
             scenario.armies(1).side() == kDefender,
         "there are not two armies");
  ensure(scenario::is_within_limits(scenario.terrain()), "the terrain is beyond the limits");
}

/// One that play may go on from: at the end, or by a refight.
void inspect_table(const Table& table, const Chronicler& chronicler) {
  const pb::View& open = table.open().view;
  ensure(open.progress().turn() >= 1 && open.progress().phasing() != kNobody, "it is no turn");
  const auto units = [&](Side side) {
    return table.rules().losses(open, table.secrets(), side).units;
  };
  ensure(units(kAttacker) + units(kDefender) <= kMostUnits, "there are too many units");
  if (const Objection why = chronicler.unplayable(table.open())) throw Broken(*why);
  std::ignore = table.whole_view();
}

void inspect_step(const pb::Step& step, const Chronicler& chronicler, Game& game) {
  ensure(!game.over(), "the battle is already over");
  ensure(step.rewinds_to() <= game.stored_steps(), "an undo goes forward");
  game.replay(step, [&](const pb::RecordedEvent& recorded) {
    const pb::Event& event = recorded.event();
    ensure(event.kind_case() != pb::Event::KIND_NOT_SET, "an event is empty");
    if (event.has_game_began()) return;
    if (event.has_half_began()) inspect_table(game.table(), chronicler);
    std::ignore = chronicler.rolls_in(event, game.table().open());
    std::ignore = chronicler.moment_in(event, game.table().open());
  });
  ensure(game.over() == step.pending().frames().empty(), "the sequence of play is lost");
}

}  // namespace

void inspect_record(const pb::Record& record) {
  if (!record.seen().empty()) {
    refuse_record(
        "This file has only what one seat knew of an unfinished battle. Export the battle again "
        "once it is over.");
  }
  if (record.steps().empty()) refuse_record("The record has no steps.");
  if (record.steps_size() > static_cast<int>(kMostSteps) + 1)
    refuse_record(fmt::format("A record may have {} steps.", kMostSteps));
  int entry = 0;
  std::optional<Game> game;
  try {
    for (const pb::Step& step : record.steps()) {
      ++entry;
      inspect_values(step);
      if (!game) {
        inspect_scenario(step);
        game = game_for(step);
      }
      inspect_step(step, *rule_set_of(record.steps(0)).chronicler, *game);
    }
    inspect_table(game->table(), *rule_set_of(record.steps(0)).chronicler);
  } catch (const NewerRecord&) {
    throw;
  } catch (const std::exception& error) {
    std::string cause = error.what();
    if (!cause.ends_with('.')) cause += '.';
    refuse_record(fmt::format("The record is damaged at entry {} of its steps: {}", entry, cause));
  }
}

}  // namespace halfbound::server
