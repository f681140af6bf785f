// A record can hold anything. Whatever is changed in one, it is refused, or else it can be
// reviewed, refought and played on with nothing worse than a stopped game.
#include "rules/players/whim.hpp"
#include "rules/registry.hpp"
#include "server/archive/export.hpp"
#include "server/archive/import.hpp"
#include "server/archive/record_file.hpp"
#include "tests/server/archive/battles.hpp"

namespace halfbound::test {
namespace {

using google::protobuf::FieldDescriptor;
using Place = std::pair<google::protobuf::Message*, const FieldDescriptor*>;

std::vector<Place> places_in(google::protobuf::Message& whole) {
  std::vector<Place> places;
  for (std::vector left{&whole}; !left.empty();) {
    google::protobuf::Message* message = left.back();
    left.pop_back();
    const auto& of = *message->GetReflection();
    std::vector<const FieldDescriptor*> fields;
    of.ListFields(*message, &fields);
    for (const FieldDescriptor* field : fields) {
      places.emplace_back(message, field);
      if (field->message_type() == nullptr) continue;
      if (!field->is_repeated()) left.push_back(of.MutableMessage(message, field));
      for (int i = 0; field->is_repeated() && i < of.FieldSize(*message, field); ++i)
        left.push_back(of.MutableRepeatedMessage(message, field, i));
    }
  }
  return places;
}

void mangle(pb::Record& record, players::Whim& whim) {
  const int last = record.steps_size() - 1;
  pb::Step& step = *record.mutable_steps(whim.pick(std::array{0, 0, last, whim.between(0, last)}));
  const auto [message, field] = whim.pick(places_in(step));
  const auto& of = *message->GetReflection();
  const int number = whim.pick(std::array{0, 1, 2, 3, 7, 99, -1, -100'000, 100'000, 2'147'483'647});
  if (field->is_repeated() && whim.chance(50)) {
    of.RemoveLast(message, field);
  } else if (field->is_repeated() || whim.chance(20)) {
    of.ClearField(message, field);
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) {
    of.SetInt32(message, field, number);
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_UINT32) {
    of.SetUInt32(message, field, number);
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_ENUM) {
    of.SetEnumValue(message, field, whim.between(0, field->enum_type()->value_count()));
  } else if (field->message_type() != nullptr) {
    of.MutableMessage(message, field)->Clear();
  }
}

void play_a_little(Game game, const Registered& rule_set, Dice& dice) {
  for (int steps = 0; steps < 12 && !game.over(); ++steps) {
    const Side side = game.pending().questions(0).side();
    game.play(players::computer_command(game, side,
                                        rule_set.player(steps % 2 == 0 ? "bot" : "random"), 1),
              dice);
  }
}

void use_as_a_server_would(const pb::Record& record) {
  const std::vector<pb::Step> steps(record.steps().begin(), record.steps().end());
  const Registered& rule_set = rule_set_of(steps.front());
  KeyedDice dice(derived_key(1, 1, "mangled"));
  const std::array<std::function<void()>, 3> uses{
      [&] { server::review_of({{}, steps, {}}, pb::EYES_ALL, {}); },
      [&] {
        Game game(*rule_set.rules);
        for (const pb::Step& step : steps) game.replay(step);
        game.change_dice(dice);
        play_a_little(game, rule_set, dice);
      },
      [&] {
        Game game(*rule_set.rules);
        game.begin(server::file_from(steps, 1, kDefender), dice);
        play_a_little(game, rule_set, dice);
      }};
  for (const auto& use : uses) {
    try {
      use();
    } catch (const std::exception& error) {
      // That is Protocol Buffers finding a bad index, which in a release build it does not.
      REQUIRE_THAT(error.what(), !mentions("CHECK failed"));
    }
  }
}

void mangle_records(int tries) {
  for (const std::string name : {"close-tower", "crowded-ford"}) {
    int taken = 0;
    pb::Record sound;
    for (int number = 0; number < tries; ++number) {
      INFO(name << ", try " << number);
      players::Whim whim(13, number);
      if (number % 50 == 0)
        sound = RandomBattle(small_battle(name), {13, static_cast<std::uint64_t>(number / 50)},
                             whim.between(12, 40))
                    .record;
      pb::Record record = sound;
      mangle(record, whim);
      try {
        const server::Arrival arrival(server::record_file(record), "", {1, 1});
      } catch (const Refused& refusal) {
        REQUIRE_THAT(refusal.what(), !mentions("CHECK failed"));
        continue;
      }
      ++taken;
      use_as_a_server_would(record);
    }
    CHECK(taken > tries / 10);
    CHECK(taken < tries * 9 / 10);
  }
}

}  // namespace

TEST_CASE("a mangled record is refused, or is safe to use", "[random]") { mangle_records(100); }

TEST_CASE("so are many more", "[random][long][.]") { mangle_records(20'000); }

}  // namespace halfbound::test
