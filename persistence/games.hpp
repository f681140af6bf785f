#pragma once

#include <vector>

#include "persistence/users.hpp"

namespace halfbound::persistence {

struct SeatRow {
  std::uint32_t id = 0;
  int side = 0;
  /// Its id is empty while nobody has the seat.
  UserRow user;
  /// It is kept once spent, so that the link can say so.
  std::string invitation;
  /// The level at which the computer plays it, or 0.
  int computer = 0;
  /// Opaque.
  std::string orders;
  /// In an imported game: the name that the record gave it, and that name in lower case.
  std::string label;
  std::string label_key;

  bool operator==(const SeatRow&) const = default;
};

/// A game's entry in the archive.
struct Entry {
  static constexpr int kDrawn = 3;

  std::string scenario_title;
  std::string title;
  std::string campaign;
  /// Any member may see it.
  bool shared = false;
  /// The side that won, kDrawn, or 0 until it is over.
  int outcome = 0;
  bool refight = false;
  /// For an imported game: the user who did it, if one did, and the digest of its record's steps.
  std::string keeper;
  std::string digest;

  bool operator==(const Entry&) const = default;
};

/// For a battle of a campaign. It is read with the game, and written with the campaign.
struct Affiliation {
  std::string campaign;
  /// The campaign is not over.
  bool sealed = false;
  /// By user: the side that each member's faction has, and 0 for the campaign's umpire.
  std::map<std::string, int, std::less<>> sides;
};

struct GameRow {
  std::string id;
  std::string scenario;
  std::string dice_key;
  /// Opaque.
  std::string standing;
  std::int64_t updated_ms = 0;
  std::vector<SeatRow> seats;
  /// When the server must next act in it unasked, or 0.
  std::int64_t due_ms = 0;
  /// Opaque.
  std::string ledger;
  bool listed = false;
  Entry entry;
  /// It has only a user or a label, if that. It is stored as seat 0, of no side.
  SeatRow umpire;
  Affiliation affiliation;
};

struct Due {
  std::string game;
  std::int64_t due_ms = 0;
};

void add_game(Database& database, const GameRow& game);
/// Writes all that can change, but the seats and the entry.
void save_standing(Database& database, const GameRow& game);
void save_seats(Database& database, const GameRow& game);
void save_entry(Database& database, const GameRow& game);
/// With its steps, chat, comments and unsent notices.
void delete_game(Database& database, std::string_view id);

std::optional<GameRow> find_game(Database& database, std::string_view id);
std::optional<GameRow> game_with_invitation(Database& database, std::string_view invitation);
std::optional<GameRow> game_with_digest(Database& database, std::string_view digest);
/// Latest first, for these three.
std::vector<GameRow> games_of(Database& database, std::string_view user, int most);
std::vector<GameRow> listed_games(Database& database, int most);
std::vector<GameRow> latest_games(Database& database, int most);
std::vector<Due> games_due(Database& database);
/// Oldest first.
std::vector<GameRow> all_games(Database& database);

}  // namespace halfbound::persistence
