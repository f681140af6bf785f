#pragma once

#include <atomic>
#include <map>

#include <boost/asio/steady_timer.hpp>

#include "server/archive/analysis_queue.hpp"
#include "server/archive/battle.hpp"
#include "server/games/client.hpp"

namespace halfbound::server {

/// Analyses finished battles one at a time, on a thread of low priority, and keeps the results. It
/// is used on the network thread. The caller has checked `may_analyse`, and that none is kept.
class Analyst {
 public:
  /// A battle, as it stood when it was asked for.
  struct Subject {
    std::string game;
    std::size_t steps = 0;
  };

  Analyst(const std::string& database, Store& store, boost::asio::any_io_executor home);

  /// Returns how things stand, and pushes each later state. Throws Refused if the queue is full.
  /// All who have no account share the empty `asker`, and so one turn.
  pb::AnalysisState follow(const Subject& subject, const std::string& asker,
                           std::weak_ptr<Client> client);
  /// Resumes once the battle has been seen to, or the time is up, or at once if there is no room.
  awaitable<void> await(const Subject& subject, const std::string& asker,
                        std::chrono::seconds at_most);
  /// Abandons all work. Those who were following ask again when they reconnect.
  void stop();

 private:
  struct Job {
    std::uint32_t percent = 0;
    std::vector<std::weak_ptr<Client>> followers;
    /// Each is cancelled when the job ends.
    std::vector<std::weak_ptr<boost::asio::steady_timer>> waiters;
  };

  /// A failure is remembered for a while, so that a page that is reloaded does not repeat it.
  struct Failure {
    std::size_t steps = 0;
    std::string fault;
    std::int64_t until_ms = 0;
  };

  /// It has an analysis or a fault, unless the work was abandoned.
  struct Result {
    StoredBattle battle;
    std::string fault;
    bool was_kept = false;
  };

  /// Null unless the battle has lately failed.
  [[nodiscard]] const Failure* failure_of(const Subject& subject) const;
  Job& enqueue(const std::string& game, const std::string& asker);
  [[nodiscard]] pb::AnalysisState state_of(const std::string& game) const;

  awaitable<void> work();
  awaitable<Result> see_to(const std::string& game);
  /// These two run on the analyst's thread.
  Result analyse(Database& database, const std::string& game);
  pb::Analysis analyse_with_progress(Database& database, const StoredBattle& battle);
  awaitable<void> keep(const Result& result);

  void tell_progress(const std::string& game, std::uint32_t percent);
  static void tell_result(const std::string& game, const Job& job, const Result& result);
  static void wake_waiters(const Job& job);

  Store& store_;
  boost::asio::any_io_executor home_;
  AnalysisQueue queue_;
  /// By game, as are the failures.
  std::map<std::string, Job> jobs_;
  std::map<std::string, Failure> failures_;
  /// The game in hand, or empty.
  std::string running_;
  std::atomic<bool> stopping_ = false;
  ReaderPool thread_;
};

}  // namespace halfbound::server
