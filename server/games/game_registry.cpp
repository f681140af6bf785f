#include "server/games/game_registry.hpp"

#include <algorithm>

#include <boost/asio/co_spawn.hpp>
#include <spdlog/spdlog.h>

#include "persistence/steps.hpp"
#include "server/games/edits/rematch.hpp"
#include "server/games/edits/seating.hpp"

namespace halfbound::server {
namespace {

constexpr int kMostListed = 200;
constexpr int kMostReadsOfAList = 5;
constexpr std::size_t kLongestId = 64;
constexpr std::int64_t kWakeAgainMs = 2000;

}  // namespace

GameRegistry::GameRegistry(Store& store, Computer& computer, Timekeeper& timekeeper,
                           ScenarioLibrary& library, DiceKeys dice_keys,
                           std::chrono::minutes stand_in_after,
                           boost::asio::any_io_executor network)
    : library_(library),
      dice_keys_(std::move(dice_keys)),
      network_(std::move(network)),
      context_{store,    lobby_,     fields_,        computer,
               workers_, timekeeper, stand_in_after, [this](const std::string& id) { wake(id); }} {}

awaitable<void> GameRegistry::run() {
  context_.started_ms = context_.timekeeper.now().served_ms;
  const auto read = [](Database& database) { return persistence::games_due(database); };
  std::vector<persistence::Due> all;
  try {
    all = co_await context_.store.read(read);
  } catch (const persistence::Damaged& error) {
    // Each game still sets its own alarm when someone opens it.
    spdlog::error("the games' alarms cannot be read: {}", error.what());
  }
  for (const auto& [id, due_ms] : all) {
    // A game that has been loaded meanwhile has set its own alarm.
    if (!games_.contains(id)) context_.timekeeper.alarms().set(id, due_ms, context_.wake);
  }
  co_await context_.timekeeper.run();
}

void GameRegistry::wake(const std::string& id) {
  const std::shared_ptr<LiveGame> live = game(id);
  boost::asio::co_spawn(
      network_, live->wake(), [this, id, live](const std::exception_ptr& failure) {
        try {
          if (failure) std::rethrow_exception(failure);
          return;
        } catch (const Refused& refusal) {
          if (refusal.code() != pb::REFUSAL_CODE_TOO_FAST) return;
        } catch (const std::exception& error) {
          spdlog::error("game {} cannot be seen to: {}", id, error.what());
        }
        context_.timekeeper.alarms().set(id, context_.timekeeper.now().served_ms + kWakeAgainMs,
                                         context_.wake);
      });
}

SealedChange GameRegistry::new_game(const Opening& opening, const User& host,
                                    const pb::CreateGame& request, const GameEdit* rematch_of) {
  GameEdit edit(opening.file, dice_keys_(), context_.timekeeper.now(), host.id, opening.position);
  set_up_game(edit, host, request);
  if (rematch_of != nullptr) offer_seats(edit, *rematch_of, host);
  return SealedChange::of_new_game(std::move(edit));
}

void GameRegistry::announce_new(const GameRow& row) {
  for (const auto& client : lobby_.followers_of(row, row.listed)) client->send_summary(row);
  if (row.due_ms != 0) wake(row.id);
}

awaitable<Opening> GameRegistry::opening_to_refight(const Account& user,
                                                    const pb::CreateGame& request) {
  if (!request.scenario().empty() || !request.house_rules().empty())
    throw malformed("A refight has the scenario and house rules of the game that it comes from.");
  const pb::Refight& from = request.refight();
  const auto read = [&](Database& database) {
    const auto row = persistence::find_game(database, from.game_id());
    if (!row) throw no_such_game();
    require_access(*row, user);
    require_unsealed(*row);
    if (row->entry.outcome == 0) refuse_if("That battle is not over yet.");
    return opening_of_refight(steps_of(database, row->id), from);
  };
  co_return co_await context_.store.read(read);
}

awaitable<GameRow> GameRegistry::create(const Account& user, const pb::CreateGame& request) {
  Opening opening;
  if (request.has_refight()) {
    opening = co_await opening_to_refight(user, request);
  } else {
    opening.file = co_await library_.take(user, request);
  }
  const SealedChange change = new_game(opening, user, request);
  const auto write = [&change](Database& database) { change.write(database); };
  co_await context_.store.write(write);
  announce_new(change.row());
  co_return change.row();
}

awaitable<GameRow> GameRegistry::rematch(const User& user, const std::string& id) {
  const std::shared_ptr<LiveGame> old = game(id);
  std::string deleted;
  const auto read = [&](Database& database) {
    const auto row = persistence::find_game(database, id);
    if (!row) throw no_such_game();
    require_unsealed(*row);
    const std::string next = ledger_of(*row).rematch_id();
    if (!persistence::find_game(database, next)) deleted = next;
    return opening_in(parse_step(persistence::read_step(database, id, 1)));
  };
  const Opening opening = co_await context_.store.read(read);

  pb::CreateGame terms;
  std::shared_ptr<const SealedChange> made;
  const LiveGame::EditFunction apply = [&](GameEdit& edit) {
    terms = with_sides_changed(edit, user);
    if (edit.ledger().rematch_id() != deleted) return;
    edit.effects().rematch = made =
        std::make_shared<SealedChange>(new_game(opening, user, terms, &edit));
    edit.ledger().set_rematch_id(made->row().id);
  };
  const GameRow finished = co_await old->change(user, apply);
  if (made) {
    announce_new(made->row());
    co_return made->row();
  }
  const std::shared_ptr<LiveGame> next = game(ledger_of(finished).rematch_id());
  const LiveGame::EditFunction join = [&](GameEdit& edit) {
    join_rematch(edit, user, terms.sides(0));
  };
  co_return co_await next->change(user, join);
}

awaitable<pb::GameList> GameRegistry::list(std::shared_ptr<Client> client,
                                           const pb::ListGames& request) {
  const pb::Scope scope = request.scope();
  if (!pb::Scope_IsValid(scope)) throw malformed("There is no such list.");
  const std::string user = client->user().id;
  // One extra row shows whether there is another page.
  const persistence::PageRange window{std::int64_t{request.page()} * kMostListed, kMostListed + 1};
  const auto read = [&](Database& database) {
    if (scope == pb::SCOPE_CLUB) return persistence::listed_games(database, window);
    return scope == pb::SCOPE_ALL ? persistence::latest_games(database, window)
                                  : persistence::games_of(database, user, window);
  };
  lobby_.follow(client, scope);
  std::vector<GameRow> rows;
  // A summary that is pushed during the read may be newer than the list, which is then reread.
  for (int tries = 1;; ++tries) {
    const std::size_t sent = client->summaries_sent();
    rows = co_await context_.store.read(read);
    if (client->summaries_sent() == sent || tries == kMostReadsOfAList) break;
  }
  pb::GameList list;
  list.set_more(rows.size() > kMostListed);
  if (list.more()) rows.pop_back();
  for (const GameRow& row : rows) *list.add_games() = client->summary(row);
  co_return list;
}

awaitable<GameRow> GameRegistry::game_with_invitation(const std::string& token) {
  const auto read = [&token](Database& database) {
    return persistence::game_with_invitation(database, token);
  };
  auto row = co_await context_.store.read(read);
  if (!row) throw no_such_invitation();
  co_return std::move(*row);
}

awaitable<pb::Invitation> GameRegistry::read_invitation(const Client& client,
                                                        const std::string& token) {
  const GameRow row = co_await game_with_invitation(token);
  const auto seat = std::ranges::find(row.seats, token, &SeatRow::invitation);
  const bool umpires = seat == row.seats.end();
  const bool spent = umpires ? !ledger_of(row).handing_over() : !seat->user.id.empty();
  const std::string& reader = client.user().id;
  if (spent && !(umpires ? is_umpire(row, reader) : has_a_seat(row, reader)))
    throw invitation_spent();
  pb::Invitation invitation;
  *invitation.mutable_game() = client.summary(row);
  invitation.set_seat(umpires ? kUmpiresSeat : seat->id);
  const auto read = [&row](Database& database) { return file_of(database, row.id).scenario(); };
  *invitation.mutable_scenario() = co_await context_.store.read(read);
  co_return invitation;
}

awaitable<GameRow> GameRegistry::accept_invitation(const User& user, const std::string& token) {
  const GameRow found = co_await game_with_invitation(token);
  const std::shared_ptr<LiveGame> live = game(found.id);
  const LiveGame::EditFunction apply = [&](GameEdit& edit) {
    server::accept_invitation(edit, user, token);
  };
  co_return co_await live->change(user, apply);
}

void GameRegistry::reread_seats_of(const std::string& user) {
  std::vector<std::string> watched;
  for (const auto& [id, entry] : games_) {
    if (entry.game->invalidate_seats_of(user)) watched.push_back(id);
  }
  for (const std::string& id : watched) wake(id);
}

awaitable<void> GameRegistry::review(const std::string& id) {
  const std::shared_ptr<LiveGame> live = game(id);
  try {
    co_await live->review();
  } catch (const std::exception&) {
    wake(id);
  }
}

void GameRegistry::reread(const std::string& id) {
  const auto found = games_.find(id);
  if (found != games_.end() && found->second.game->invalidate_seats()) wake(id);
}

std::shared_ptr<LiveGame> GameRegistry::game(const std::string& id) {
  if (id.size() > kLongestId) throw no_such_game();
  Entry& entry = games_[id];
  if (!entry.game) entry.game = std::make_shared<LiveGame>(context_, id);
  entry.idle = false;
  return entry.game;
}

void GameRegistry::prune() {
  std::erase_if(games_, [](const auto& entry) { return entry.second.idle; });
  for (auto& [id, entry] : games_) entry.idle = entry.game.use_count() == 1;
  lobby_.prune();
  fields_.forget_the_unused();
}

}  // namespace halfbound::server
