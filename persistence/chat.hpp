#pragma once

#include <vector>

#include "persistence/users.hpp"

namespace halfbound::persistence {

struct ChatRow {
  std::string game;
  std::string id;
  UserRow user;
  int side = 0;
  /// A side, or 0 for all.
  int audience = 0;
  std::string text;
  std::int64_t sent_ms = 0;
};

/// The oldest lines go once the game has more than `most`.
void add_chat(Database& database, const ChatRow& line, int most);
inline constexpr int kBothSides = -1;

/// The last of those for all or for that side, oldest first.
std::vector<ChatRow> chat_for(Database& database, std::string_view game, int side, int most);
/// With no id, all of the game's.
void delete_chat(Database& database, std::string_view game, std::string_view id);

}  // namespace halfbound::persistence
