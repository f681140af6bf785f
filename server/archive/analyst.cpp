#include "server/archive/analyst.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "rules/analysis/analysis.hpp"
#include "server/archive/analysis_access.hpp"
#include "server/archive/import.hpp"
#include "server/archive/kept_analysis.hpp"
#include "server/base/throttle.hpp"
#include "server/records/access.hpp"

namespace halfbound::server {
namespace {

/// So that one huge battle cannot keep the others waiting.
constexpr std::chrono::minutes kLongestAnalysis{5};
constexpr std::chrono::milliseconds kBetweenProgress{200};
constexpr std::chrono::milliseconds kFailureRemembered = std::chrono::minutes(10);
constexpr int kMostTriesAtAChangingBattle = 3;
constexpr const char* kCouldNotAnalyse =
    "The computer could not analyse this battle. The server's log has the cause.";

/// Thrown into an analysis to stop it. The text is its fault, or empty if it is no longer wanted.
class AnalysisStopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

void push_analysis_state(Client& client, const pb::AnalysisState& state) {
  pb::ServerMessage message;
  *message.mutable_analysis_state() = state;
  client.send(message);
}

/// Why the user may not have the battle's analysis, or empty.
std::string objection_to_analysis(const GameRow& game, const Account& user) {
  try {
    require_access(game, user);
    require_may_analyse(game, user);
  } catch (const Refused& refused) {
    return refused.what();
  }
  return {};
}

}  // namespace

Analyst::Analyst(const std::string& database, Store& store, boost::asio::any_io_executor home)
    : store_(store), home_(std::move(home)), thread_(database, 1) {}

pb::AnalysisState Analyst::follow(const Subject& subject, const std::string& asker,
                                  std::weak_ptr<Client> client) {
  if (const Failure* failure = failure_of(subject)) {
    pb::AnalysisState state;
    state.set_game_id(subject.game);
    state.set_fault(failure->fault);
    return state;
  }
  Job& job = enqueue(subject.game, asker);
  std::erase_if(job.followers, [&client](const auto& other) {
    return other.expired() || other.lock() == client.lock();
  });
  job.followers.push_back(std::move(client));
  return state_of(subject.game);
}

awaitable<void> Analyst::await(const Subject& subject, const std::string& asker,
                               std::chrono::seconds at_most) {
  if (failure_of(subject) != nullptr) co_return;
  const auto timer = std::make_shared<boost::asio::steady_timer>(home_, at_most);
  try {
    Job& job = enqueue(subject.game, asker);
    std::erase_if(job.waiters, [](const auto& other) { return other.expired(); });
    job.waiters.push_back(timer);
  } catch (const Refused&) {
    co_return;
  }
  boost::system::error_code woken;
  co_await timer->async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, woken));
}

void Analyst::stop() {
  stopping_ = true;
  for (const auto& [game, job] : jobs_) wake_waiters(job);
}

const Analyst::Failure* Analyst::failure_of(const Subject& subject) const {
  const auto found = failures_.find(subject.game);
  const bool stands = found != failures_.end() && found->second.steps == subject.steps &&
                      store_.steady_ms() < found->second.until_ms;
  return stands ? &found->second : nullptr;
}

Analyst::Job& Analyst::enqueue(const std::string& game, const std::string& asker) {
  if (stopping_) throw Refused(pb::REFUSAL_CODE_RETRY, "The server is stopping.");
  queue_.add(asker, game);
  Job& job = jobs_[game];
  if (running_.empty()) {
    running_ = game;
    boost::asio::co_spawn(home_, work(), [](const std::exception_ptr& failure) {
      if (failure) std::rethrow_exception(failure);
    });
  }
  return job;
}

pb::AnalysisState Analyst::state_of(const std::string& game) const {
  pb::AnalysisState state;
  state.set_game_id(game);
  state.set_percent(jobs_.at(game).percent);
  state.set_waiting(game != running_);
  return state;
}

awaitable<void> Analyst::work() {
  while (!running_.empty()) {
    const std::string game = running_;
    Result result;
    try {
      result = co_await see_to(game);
    } catch (const Refused& refused) {
      result.fault = refused.what();
    } catch (const std::exception& error) {
      spdlog::error("game {} could not be read for its analysis: {}", game, error.what());
      result.fault = kCouldNotAnalyse;
    }
    if (stopping_) co_return;
    const Job job = std::move(jobs_.extract(game).mapped());
    queue_.finish(game);
    running_ = queue_.empty() ? "" : queue_.next();
    tell_result(game, job, result);
    wake_waiters(job);
    if (!running_.empty()) tell_progress(running_, 0);
  }
}

awaitable<Analyst::Result> Analyst::see_to(const std::string& game) {
  const auto make = [&](Database& database) { return analyse(database, game); };
  for (int tries = 0; tries < kMostTriesAtAChangingBattle && !stopping_; ++tries) {
    Result result = co_await thread_.read(make);
    if (stopping_) break;
    co_await keep(result);
    // Meanwhile the result may have been corrected, or the battle made private.
    const auto look_again = [&](Database& database) {
      result.battle.row = read_battle(database, game, operator_account()).row;
      return is_unchanged(database, result.battle);
    };
    const bool unchanged = co_await thread_.read(look_again);
    if (unchanged && (result.battle.analysis || !result.fault.empty())) co_return result;
  }
  throw Refused(pb::REFUSAL_CODE_STALE, "The battle changed while it was being analysed.");
}

Analyst::Result Analyst::analyse(Database& database, const std::string& game) {
  Result result{read_battle(database, game, operator_account())};
  require_can_be_analysed(result.battle.row);
  result.battle.analysis = kept_analysis(database, result.battle);
  result.was_kept = result.battle.analysis.has_value();
  try {
    if (!result.was_kept) result.battle.analysis = analyse_with_progress(database, result.battle);
  } catch (const AnalysisStopped& stopped) {
    result.fault = stopped.what();
  } catch (const std::exception& error) {
    spdlog::error("game {} could not be analysed: {}", game, error.what());
    result.fault = kCouldNotAnalyse;
  }
  return result;
}

pb::Analysis Analyst::analyse_with_progress(Database& database, const StoredBattle& battle) {
  using std::chrono::steady_clock;
  const steady_clock::time_point began = steady_clock::now();
  steady_clock::time_point looked_at = began;
  std::uint32_t told = 0;
  Throttle throttle;
  return analysis::analyse(battle.steps, [&](double done) {
    throttle.keep();
    if (stopping_) throw AnalysisStopped("");
    const steady_clock::time_point now = steady_clock::now();
    if (now - looked_at < kBetweenProgress) return;
    looked_at = now;
    if (persistence::count_steps(database, battle.row.id) != std::ssize(battle.steps))
      throw AnalysisStopped("");
    if (now - began > kLongestAnalysis)
      throw AnalysisStopped("It was taking too long. `halfbound analyse` has no such limit.");
    // 100 comes only with the analysis.
    const auto percent = static_cast<std::uint32_t>(std::clamp(done * 100, 0.0, 99.0));
    if (percent <= told) return;
    told = percent;
    boost::asio::post(home_,
                      [this, game = battle.row.id, percent] { tell_progress(game, percent); });
  });
}

awaitable<void> Analyst::keep(const Result& result) {
  const StoredBattle& battle = result.battle;
  if (!result.fault.empty()) {
    const std::int64_t now_ms = store_.steady_ms();
    std::erase_if(failures_, [now_ms](const auto& old) { return old.second.until_ms <= now_ms; });
    failures_[battle.row.id] = {battle.steps.size(), result.fault,
                                now_ms + kFailureRemembered.count()};
  }
  if (!battle.analysis || result.was_kept) co_return;
  const auto write = [&battle](Database& database) { keep_analysis(database, battle); };
  try {
    co_await store_.write(write);
  } catch (const std::exception& error) {
    // Those who are waiting can still have it.
    spdlog::error("the analysis of game {} could not be kept: {}", battle.row.id, error.what());
  }
}

void Analyst::tell_progress(const std::string& game, std::uint32_t percent) {
  const auto job = jobs_.find(game);
  if (job == jobs_.end()) return;
  job->second.percent = percent;
  const pb::AnalysisState state = state_of(game);
  for (const std::weak_ptr<Client>& follower : job->second.followers) {
    if (const auto client = follower.lock()) push_analysis_state(*client, state);
  }
}

void Analyst::tell_result(const std::string& game, const Job& job, const Result& result) {
  for (const std::weak_ptr<Client>& follower : job.followers) {
    const auto client = follower.lock();
    if (!client) continue;
    pb::AnalysisState state;
    state.set_game_id(game);
    state.set_fault(result.fault.empty() ? objection_to_analysis(result.battle.row, client->user())
                                         : result.fault);
    if (state.fault().empty()) {
      state.set_percent(100);
      *state.mutable_analysis() = result.battle.analysis.value();
    }
    push_analysis_state(*client, state);
  }
}

void Analyst::wake_waiters(const Job& job) {
  for (const auto& waiter : job.waiters) {
    if (const auto timer = waiter.lock()) timer->cancel();
  }
}

}  // namespace halfbound::server
