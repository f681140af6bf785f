#pragma once

#include "tests/server/simulation/club.hpp"

namespace halfbound::test::simulation {

/// What must hold after every step.
class Checks {
 public:
  explicit Checks(Club& club) : club_(club) {}

  /// Of all that the step was aimed at or has changed; and after a sweeping one, of everything.
  void run();

 private:
  /// What each member is shown of one game or campaign, by her id. One who is refused is absent.
  using Reviews = std::map<std::string, pb::Review>;
  using Rooms = std::map<std::string, pb::CampaignRoom>;

  void check_game(const pb::GameSummary& game);
  void check_campaign(const std::string& id);
  void note_a_new_battle(const pb::GameSummary& game, bool by_courier);

  // Nothing waits in silence: waiting_checks.cpp.
  void check_who_is_awaited(const pb::GameSummary& game, const Reviews& reviews);
  void check_who_is_awaited(const std::string& campaign, const Rooms& rooms);
  static void check_lobby(Person& person, const std::string& game);
  /// Unless it is her own doing, a notice must have been posted.
  void check_told(const std::string& user, const std::string& about, int duty,
                  std::initializer_list<persistence::MessageKind> letters);
  void forget_duties_that_have_passed(const std::string& about);

  // A result is one fact: result_checks.cpp.
  void check_result(const pb::GameSummary& game, const pb::Review& review);
  void check_record_of(const std::string& user);
  void check_results(const pb::CampaignRoom& room);

  // Nobody sees or holds what she has not been given: access_checks.cpp.
  void check_sight(const pb::GameSummary& game, const Reviews& reviews);
  void check_memoirs(const pb::GameSummary& game, const Reviews& reviews);
  void check_seats(const pb::GameSummary& game);
  void check_sight(const std::string& campaign, const Rooms& rooms);
  void check_nothing_was_done_unasked(const std::string& campaign, const Rooms& rooms);
  void check_letters(const std::string& campaign, const Rooms& rooms);
  void check_tabs();
  /// The side that the user's faction has in a campaign's battle, or kNobody for its umpire.
  std::optional<Side> campaign_side(const pb::GameSummary& game, const std::string& user);

  Club& club_;
  /// Each game's summary, less its clocks, as last checked.
  std::map<std::string, std::string> checked_;
  /// By game and campaign: the faction that attacks in it.
  std::map<std::string, int> attackers_;
  /// By game: the users whose rooms tell of its battle.
  std::map<std::string, std::set<std::string>> hearers_;
  std::map<std::string, int> turns_resolved_;
  /// By game or campaign: the duties that their users know of.
  std::map<std::string, std::set<std::pair<std::string, int>>> known_;
  std::set<std::pair<std::string, int>> still_due_;
};

}  // namespace halfbound::test::simulation
