#include "server/games/hall.hpp"

#include <algorithm>

#include "persistence/steps.hpp"
#include "rules/registry.hpp"
#include "server/accounts/tokens.hpp"
#include "server/games/stand_in.hpp"

namespace halfbound::server {
namespace {

constexpr int kMostListed = 200;
constexpr int kMostReadsOfAList = 5;
constexpr std::size_t kLongestId = 64;

void take_seats(GameRow& row, const User& user, const pb::CreateGame& request) {
  const auto is_a_side = [](int side) { return side == kAttacker || side == kDefender; };
  if (request.sides().empty() || !std::ranges::all_of(request.sides(), is_a_side)) {
    throw Refused(pb::REFUSAL_CODE_MALFORMED, "Take the attacker's side, the defender's, or both.");
  }
  for (SeatRow& seat : row.seats) {
    if (std::ranges::count(request.sides(), seat.side) > 0) {
      seat.user = user;
    } else {
      seat.computer = known_level(request.computer());
      if (seat.computer == 0) seat.invitation = new_secret();
    }
  }
  if (request.computer() != 0 && std::ranges::count(row.seats, 0, &SeatRow::computer) > 1) {
    throw Refused(pb::REFUSAL_CODE_MALFORMED, "Leave a side for the computer to play.");
  }
}

}  // namespace

Hall::Hall(Store& store, Computer& computer, Library library, Clock clock, DiceKeys dice_keys,
           std::chrono::minutes stand_in_after)
    : shelf_(store, std::move(library), clock),
      dice_keys_(std::move(dice_keys)),
      services_{store, lobby_, computer, stand_in_after, clock(), std::move(clock)} {}

awaitable<void> Hall::resume() {
  const auto read = [](Database& database) { return persistence::games_due(database); };
  const std::vector<std::string> due = co_await services_.store.read(read);
  for (const std::string& id : due) services_.computer.rouse(game(id));
}

awaitable<pb::GameSummary> Hall::create(const Visitor& visitor, const pb::CreateGame& request) {
  const pb::ScenarioFile file = co_await shelf_.take(visitor.user(), request);
  const std::string key = dice_keys_();
  KeyedDice dice(key);
  Game game(*rule_set_of(file.scenario()).rules);
  pb::Step first = game.begin(file, dice);
  first.set_time_ms(services_.clock());
  GameRow row = new_game_row(game, key, first.time_ms());
  take_seats(row, visitor.user(), request);

  if (computer_awaited(row, game) != nullptr) row.due_ms = row.updated_ms;
  const std::string payload = first.SerializeAsString();
  const auto write = [&](Database& database) {
    persistence::add_game(database, row);
    persistence::append_steps(database, row.id, 0, {&payload, 1});
  };
  co_await services_.store.write(write);
  lobby_.announce(row);
  if (row.due_ms != 0) services_.computer.rouse(this->game(row.id));
  co_return visitor.summary(row);
}

awaitable<pb::GameList> Hall::list(std::shared_ptr<Visitor> visitor) {
  const auto read = [&visitor](Database& database) {
    pb::GameList games;
    for (const GameRow& row : persistence::games_of(database, visitor->user().id, kMostListed)) {
      *games.add_games() = visitor->summary(row);
    }
    return games;
  };
  lobby_.follow(visitor);
  // A push that overtakes the list may be newer than it, and then the list is read again.
  for (int tries = 1;; ++tries) {
    const std::size_t sent = visitor->summaries_sent();
    pb::GameList games = co_await services_.store.read(read);
    if (visitor->summaries_sent() == sent || tries == kMostReadsOfAList) co_return games;
  }
}

awaitable<GameRow> Hall::game_with_invitation(const std::string& token) {
  const auto read = [&token](Database& database) {
    return persistence::game_with_invitation(database, token);
  };
  auto row = co_await services_.store.read(read);
  if (!row) {
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND,
                  "There is no such invitation. Check that the whole link was copied.");
  }
  co_return std::move(*row);
}

awaitable<pb::Invitation> Hall::read_invitation(const Visitor& visitor, const std::string& token) {
  const GameRow row = co_await game_with_invitation(token);
  const SeatRow& seat = *std::ranges::find(row.seats, token, &SeatRow::invitation);
  if (!seat.user.id.empty() && !has_a_seat(row, visitor.user().id)) throw invitation_spent();
  pb::Invitation invitation;
  *invitation.mutable_game() = visitor.summary(row);
  invitation.set_seat(seat.id);
  const auto read = [&row](Database& database) { return scenario_of(database, row.id); };
  *invitation.mutable_scenario() = co_await services_.store.read(read);
  co_return invitation;
}

awaitable<pb::GameSummary> Hall::accept_invitation(const Visitor& visitor,
                                                   const std::string& token) {
  const GameRow found = co_await game_with_invitation(token);
  const std::shared_ptr<LiveGame> live = game(found.id);
  const GameRow row = co_await live->accept(visitor.user(), token);
  co_return visitor.summary(row);
}

void Hall::rename(const User& user) {
  for (const auto& [id, entry] : games_) entry.game->rename(user);
}

std::shared_ptr<LiveGame> Hall::game(const std::string& id) {
  if (id.size() > kLongestId) throw no_such_game();
  Entry& entry = games_[id];
  if (!entry.game) entry.game = std::make_shared<LiveGame>(services_, id);
  entry.idle = false;
  return entry.game;
}

void Hall::tidy() {
  std::erase_if(games_, [](const auto& entry) { return entry.second.idle; });
  for (auto& [id, entry] : games_) entry.idle = entry.game.use_count() == 1;
  lobby_.forget_the_departed();
}

}  // namespace halfbound::server
