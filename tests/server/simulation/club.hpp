#pragma once

#include <deque>
#include <list>
#include <set>

#include <fmt/format.h>

#include "persistence/campaigns.hpp"
#include "persistence/file.hpp"
#include "persistence/outbox.hpp"
#include "rules/players/bot_random.hpp"
#include "tests/server/client.hpp"

// A seeded simulation of a whole club. To add a feature to it, write a deed, and a check if it
// needs one.
namespace halfbound::test::simulation {

struct Person {
  enum class State : std::uint8_t { kMember, kDisabled, kErased, kYetToCome };

  std::string name;
  std::string token;
  State state = State::kMember;
  std::string id;
  /// Empty unless she is a member.
  std::optional<Client> client;
  /// By campaign: the last room that she was sent with its history.
  std::map<std::string, pb::CampaignRoom> rooms;
};

/// What people have asked for of a game. The server is held to this, and is never its source.
struct GameAsAsked {
  pb::Visibility visibility = pb::VISIBILITY_UNSPECIFIED;
  bool open = false;
  std::string keeper;
  /// Those who have asked for a seat or the umpire's chair, or have been offered a rematch.
  std::set<std::string> invited;
  /// On a real table: the members whom the latest entry names, and those who have been confirmed.
  std::map<std::string, Side> named;
  std::optional<std::map<std::string, Side>> fought;
  /// Outside a campaign: whoever made the latest entry.
  std::string logged_by;
  /// By writer: her own account of it.
  std::map<std::string, pb::Memoir> memoirs;
};

/// Likewise, of a campaign.
struct CampaignAsAsked {
  std::string umpire;
  /// By user: her faction.
  std::map<std::string, int> members;
  /// The factions that have had a member.
  std::set<int> manned;
  bool shared = false;
  bool closed = false;
  /// As it stood after the last step.
  pb::CampaignProgress progress;
};

/// An exported battle or campaign, which someone may import later.
struct KeptFile {
  std::string route;
  std::string bytes;
  std::set<int> manned;
  bool closed = false;
};

/// A table that someone has left open.
struct Tab {
  const Person* person;
  std::unique_ptr<Client> client;
  std::string game;
  std::uint32_t seat = 0;
};

/// What the step in hand has done, as far as the checks need to know.
struct Step {
  const Person* actor = nullptr;
  /// The ids of the games and campaigns that it was aimed at.
  std::set<std::string> subjects;
  /// It may have changed any of them.
  bool sweeping = false;
  /// It sent orders, asked for the turn to be resolved, or let time pass.
  bool may_resolve = false;
};

/// A real server, a dozen people, and all that they have asked for.
class Club {
 public:
  explicit Club(int seed);

  /// It goes into the story. Empty if it is refused, which must not be for the server's own fault.
  std::optional<pb::ServerMessage> attempt(Person& person, const std::string& request);
  /// The same for a route, whose answer is JSON or a file.
  std::optional<std::string> call(Person& person, const std::string& method,
                                  const std::string& route, const std::string& body = "");
  void narrate(const std::string& line) { story += line + '\n'; }

  /// Waits until the computer has played and every alarm has rung, and then reads the lists.
  void settle();
  /// The server's date, to within a few seconds.
  [[nodiscard]] std::int64_t now_ms() const;
  void let_time_pass(std::chrono::seconds time);
  void set_the_date(std::chrono::hours by);
  /// With one of the test server's words for a fault, or with none, mends it.
  void set_the_disk(const std::string& fault) const { std::ignore = scratch.write("disk", fault); }
  /// Until the server has stored what it now takes the time to be.
  void await_its_note_of_the_time();
  void restart();

  Person& administrator() { return people.front(); }
  Person& anyone();
  /// Null unless she is a member.
  Person* member(const std::string& id);
  /// With the best eyes that the person has. Empty if she is refused.
  static std::optional<pb::CampaignRoom> room_for(Person& person, const std::string& campaign);
  /// The letters that she is shown of a campaign that she can see.
  static pb::CampaignPost post_for(Person& person, const std::string& campaign);
  /// As the database has them, since under couriers not even the administrator is shown them all.
  std::vector<persistence::BattleRow> battles_of(const std::string& campaign) {
    return persistence::battles_of(database_.value(), campaign);
  }
  /// Whether the outbox has, for that user and game or campaign, a letter of one of those kinds.
  bool has_posted(const std::string& user, const std::string& about,
                  std::initializer_list<persistence::MessageKind> letters);
  /// For an order or a command.
  std::string new_id() { return fmt::format("sim-{}", ++ids_); }

  players::BotRandom random;
  Scratch scratch;
  RunningServer server;
  /// The first is the administrator.
  std::deque<Person> people;
  /// As the administrator is shown them, oldest first.
  std::vector<pb::GameSummary> games;
  std::vector<std::string> campaigns;
  std::map<std::string, GameAsAsked> games_as_asked;
  std::map<std::string, CampaignAsAsked> campaigns_as_asked;
  /// Every link that anyone has been shown. People pass them on, and try old ones.
  std::vector<std::string> links;
  std::vector<KeptFile> files;
  std::list<Tab> tabs;
  /// Users and games.
  std::set<std::pair<std::string, std::string>> ever_at_table;
  Step step;
  std::string story;

 private:
  void connect();
  [[nodiscard]] bool is_busy();
  void read_lists();

  std::optional<persistence::Database> database_;
  /// How far the server's date has been moved on, by time passing or by being set.
  std::chrono::milliseconds skipped_{};
  int ids_ = 0;
};

/// Something that someone may do. It is false if it was not done.
struct Deed {
  const char* name;
  int weight;
  bool (*carry_out)(Club& club);
};
std::vector<Deed> game_deeds();
std::vector<Deed> campaign_deeds();
std::vector<Deed> deadline_deeds();
std::vector<Deed> letter_deeds();
std::vector<Deed> table_deeds();
std::vector<Deed> club_deeds();

const pb::Seat* seat_of(const pb::GameSummary& game, const std::string& user);
const pb::Seat& chief_seat(const pb::GameSummary& game, Side side);

}  // namespace halfbound::test::simulation
