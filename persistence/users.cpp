#include "persistence/users.hpp"

#include "persistence/annotations.hpp"
#include "persistence/pictures.hpp"
#include "persistence/table_results.hpp"
#include "persistence/uploads.hpp"

namespace halfbound::persistence {
namespace {

/// `which` is the rest of the statement, and must be a constant.
template <class... Values>
std::vector<AccountRow> accounts_where(Database& database, const char* which,
                                       const Values&... values) {
  std::vector<AccountRow> accounts;
  Rows rows = database.query(
      std::string(
          "SELECT id, name, name_key, created_ms, membership, administrator, password_hash,"
          " email, email_key, email_confirmed, muted, no_mail, webhook_service,"
          " webhook_url, webhook_fault, look_key, mail_report, webhook_report FROM users ") +
          which,
      values...);
  const auto small = [&rows](int column) { return static_cast<int>(rows.integer(column)); };
  while (rows.next()) {
    accounts.push_back({{rows.bytes(0), rows.bytes(1)},
                        rows.bytes(2),
                        rows.integer(3),
                        small(4),
                        small(5) != 0,
                        rows.bytes(6),
                        rows.bytes(7),
                        rows.bytes(8),
                        small(9) != 0,
                        small(10),
                        small(11) != 0,
                        small(12),
                        rows.bytes(13),
                        rows.bytes(14),
                        rows.bytes(15),
                        rows.bytes(16),
                        rows.bytes(17)});
  }
  return accounts;
}

}  // namespace

void save_account(Database& database, const AccountRow& account) {
  database.run(
      "INSERT INTO users VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15,"
      " ?16, ?17, ?18)"
      " ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3, membership = ?5,"
      " administrator = ?6, password_hash = ?7, email = ?8, email_key = ?9, email_confirmed = ?10,"
      " muted = ?11, no_mail = ?12, webhook_service = ?13, webhook_url = ?14, webhook_fault = ?15,"
      " look_key = ?16, mail_report = ?17, webhook_report = ?18",
      account.id, account.name, account.name_key, account.created_ms, account.membership,
      account.administrator, account.password_hash, account.email, account.email_key,
      account.email_confirmed, account.muted, account.no_mail, account.webhook_service,
      account.webhook_url, account.webhook_fault, account.look_key, Blob{account.mail_report},
      Blob{account.webhook_report});
}

std::optional<AccountRow> find_account(Database& database, std::string_view id) {
  return only_one(accounts_where(database, "WHERE id = ?", id));
}

std::optional<AccountRow> account_with_credential(Database& database, std::string_view hash) {
  return only_one(accounts_where(
      database, "WHERE id = (SELECT user_id FROM credentials WHERE hash = ?)", Blob{hash}));
}

std::vector<AccountRow> accounts_named(Database& database, std::string_view name_key,
                                       int most_guests) {
  // Two queries, because sorting would read every namesake, and any number may be called Guest.
  auto found = accounts_where(
      database, "WHERE name_key = ? AND password_hash != '' ORDER BY created_ms", name_key);
  for (AccountRow& guest : accounts_where(
           database, "WHERE name_key = ? AND password_hash = '' LIMIT ?", name_key, most_guests))
    found.push_back(std::move(guest));
  return found;
}

std::vector<AccountRow> accounts_looking_like(Database& database, std::string_view look_key) {
  return accounts_where(database, "WHERE look_key = ? AND password_hash != ''", look_key);
}

std::vector<AccountRow> accounts_with_membership(Database& database, int membership) {
  return accounts_where(database, "WHERE membership = ?", membership);
}

std::vector<AccountRow> accounts_with_email(Database& database, std::string_view email_key,
                                            int most) {
  return accounts_where(database,
                        "WHERE email_key = ? AND email_confirmed ORDER BY created_ms LIMIT ?",
                        email_key, most);
}

std::vector<AccountRow> accounts_matching(Database& database, std::string_view part_of_a_key,
                                          int first_membership, int most) {
  return accounts_where(database,
                        "WHERE ?1 = '' OR instr(name_key, ?1) OR instr(email_key, ?1)"
                        " ORDER BY membership != ?2, password_hash = '', created_ms DESC LIMIT ?3",
                        part_of_a_key, first_membership, most);
}

bool has_an_administrator(Database& database) {
  return database.integer(
             "SELECT EXISTS (SELECT 1 FROM users WHERE password_hash != '' AND administrator)") !=
         0;
}

void add_credential(Database& database, std::string_view user, std::string_view hash,
                    std::int64_t now_ms) {
  database.run("INSERT INTO credentials (hash, user_id, created_ms) VALUES (?, ?, ?)", Blob{hash},
               user, now_ms);
}

void remove_credential(Database& database, std::string_view hash) {
  database.run("DELETE FROM credentials WHERE hash = ?", Blob{hash});
}

void remove_credentials(Database& database, std::string_view user, std::string_view but) {
  database.run("DELETE FROM credentials WHERE user_id = ? AND hash IS NOT ?", user, Blob{but});
}

std::vector<AccountRow> administrators(Database& database) {
  return accounts_where(database, "WHERE password_hash != '' AND administrator");
}

void remove_belongings(Database& database, std::string_view user) {
  // Wipe the pages that this frees. For any other deletion that is not worth the extra writing.
  database.run_script("PRAGMA secure_delete = ON");
  for (const char* sql :
       {"DELETE FROM chat WHERE user_id = ?", "DELETE FROM outbox WHERE user_id = ?",
        "DELETE FROM memoirs WHERE user_id = ?", "DELETE FROM calendars WHERE user_id = ?",
        "DELETE FROM devices WHERE user_id = ?"}) {
    database.run(sql, user);
  }
  remove_uploads_of(database, user);
  remove_pictures_of(database, user);
  delete_annotations_by(database, user);
  erase_table_texts_by(database, user);
  // The search index keeps deleted words until it is merged.
  database.run("INSERT INTO game_words (game_words) VALUES ('optimize')");
  database.run_script("PRAGMA secure_delete = FAST");
}

}  // namespace halfbound::persistence
