#pragma once

#include "persistence/campaigns.hpp"
#include "persistence/games.hpp"
#include "persistence/outbox.hpp"
#include "server/accounts/links.hpp"

namespace halfbound::server {

/// What a letter says, before it is put in any service's form.
struct Wording {
  /// For programs: "your_turn".
  std::string event;
  /// Plain ASCII, and never a user's words, so that it can be a header.
  std::string heading;
  /// These two may hold names and titles, which users wrote.
  std::string title;
  std::string text;
  std::string game;
  std::string url;
};

struct Addressee {
  const Account& account;
  const std::optional<persistence::GameRow>& game;
  const std::optional<persistence::CampaignRow>& campaign;
};

/// Empty if there is no longer anything to say.
std::optional<Wording> wording_of(persistence::Letter letter, const Addressee& to,
                                  const Links& links, const std::string& base_url,
                                  std::int64_t now_ms);

}  // namespace halfbound::server
