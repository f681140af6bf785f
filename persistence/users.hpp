#pragma once

#include <vector>

#include "persistence/database.hpp"

namespace halfbound::persistence {

struct UserRow {
  std::string id;
  std::string name;

  bool operator==(const UserRow&) const = default;
};

struct AccountRow : UserRow {
  std::string name_key;
  std::int64_t created_ms = 0;
  int membership = 0;
  bool administrator = false;
  /// Empty for a guest.
  std::string password_hash;
  std::string email;
  std::string email_key;
  bool email_confirmed = false;
  int muted = 0;
  bool no_mail = false;
  int webhook_service = 0;
  std::string webhook_url;
  std::string webhook_fault;
};

/// Adds it, or replaces what there was.
void save_account(Database& database, const AccountRow& account);

std::optional<AccountRow> find_account(Database& database, std::string_view id);
std::optional<AccountRow> account_with_credential(Database& database, std::string_view hash);
/// Those with a password first. Guests may share a name, so there can be many.
std::vector<AccountRow> accounts_named(Database& database, std::string_view name_key, int most);
/// Only where it has been confirmed. A household may share one.
std::vector<AccountRow> accounts_with_email(Database& database, std::string_view email_key,
                                            int most);
/// Those with that membership first, then those with a password, and the newest first.
std::vector<AccountRow> accounts_matching(Database& database, std::string_view part_of_a_key,
                                          int first_membership, int most);
bool has_an_administrator(Database& database);

void add_credential(Database& database, std::string_view user, std::string_view hash,
                    std::int64_t now_ms);
void remove_credential(Database& database, std::string_view hash);
/// All of the user's, but one if it is given.
void remove_credentials(Database& database, std::string_view user, std::string_view but = {});

/// Gives another user the guest's uploads, chat, and seats, but for any in a game that she shares
/// with a third person.
void adopt_guest(Database& database, std::string_view guest, std::string_view user);
/// Credentials, uploads, chat and unsent messages.
void remove_belongings(Database& database, std::string_view user);

}  // namespace halfbound::persistence
