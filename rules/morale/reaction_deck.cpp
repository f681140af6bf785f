#include "rules/morale/reaction_deck.hpp"

#include <algorithm>

namespace halfbound::morale {
namespace {

std::vector<int> cards_left(const Board& board) {
  const int grades = board.settings.card_grades();
  std::vector<int> left;
  for (int number = 1; number <= grades * grades; ++number) {
    if (std::ranges::count(board.view.discards(), number) == 0) left.push_back(number);
  }
  return left;
}

}  // namespace

Card printed_card(const Settings& settings, int number) {
  const int i = (number - 1) / settings.card_grades() * settings.card_step();
  const int j = (number - 1) % settings.card_grades() * settings.card_step();
  const std::array chances{settings.card_fire() + i, settings.card_check() + j,
                           settings.card_formation() - i, settings.card_charge() - j};
  Card card;
  for (std::size_t n = 0; n < kOptions.size(); ++n) {
    CardOption& option = *card.add_options();
    option.set_option(kOptions.at(n));
    option.set_printed(as_chance(chances.at(n)));
    option.set_chance(option.printed());
  }
  return card;
}

void draw_card(Play& play) {
  if (cards_left(play).empty()) {
    Event shuffled;
    shuffled.mutable_deck_shuffled();
    play.tell(std::move(shuffled));
  }
  const Side holder = enemy_of(play.progress.phasing());
  Event drawn;
  drawn.mutable_card_drawn()->set_holder(holder);
  play.tell(std::move(drawn));

  const std::vector<int> left = cards_left(play);
  Event read;
  NumberedCard& card = *read.mutable_card_read();
  card.set_number(left.at(play.referee.roll(static_cast<int>(left.size())) - 1));
  *card.mutable_card() = printed_card(play.settings, card.number());
  card.mutable_card()->set_holder(holder);
  play.tell(std::move(read), only(holder));
}

void give_up_card(Play& play) {
  Event event;
  event.mutable_card_given_up()->set_number(play.secrets().card_number());
  *event.mutable_card_given_up()->mutable_card() = play.secrets().card();
  play.tell(std::move(event));
}

bool try_option(Play& play, Option option, UnitId company) {
  Event event;
  OptionTried& tried = *event.mutable_option_tried();
  CardOption& after = *tried.mutable_option();
  after = option_on(play.secrets().card(), option);
  tried.set_company(company);
  tried.set_chance(after.chance());
  tried.set_roll(play.referee.d100());
  const bool success = tried.roll() <= tried.chance();
  tried.set_success(success);
  if (success) {
    after.set_ticks(after.ticks() + 1);
    after.set_chance(as_chance(after.printed() - (after.ticks() * play.settings.tick())));
  }
  play.tell(std::move(event));
  return success;
}

}  // namespace halfbound::morale
