#include "server/notify/courier.hpp"

#include <algorithm>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/net/url.hpp"

namespace halfbound::server {
namespace {

using namespace std::chrono_literals;
using persistence::Letter;
using persistence::OutboxRow;

constexpr auto kLookEvery = 250ms;
constexpr int kMostAtOnce = 20;
// With each wait twice the last, that is about 17 hours.
constexpr int kMostAttempts = 11;
constexpr auto kFirstRetry = 1min;
constexpr std::chrono::seconds kLongestPause = 24h;
constexpr auto kTooLateAfter = 72h;
constexpr std::size_t kLongestUrl = 500;

}  // namespace

/// A row of the outbox, ready to go.
struct Courier::Errand {
  Account account;
  /// Empty if it is not to go after all.
  std::optional<Wording> wording;
  /// What its budget is kept under.
  std::string host;
  Budget budget;
  std::int64_t whole_ms = 0;
};

Courier::Courier(Register& accounts, const Links& links, Clock clock, NotifyOptions options,
                 std::string base_url, const boost::asio::any_io_executor& network)
    : register_(accounts),
      links_(links),
      clock_(std::move(clock)),
      options_(std::move(options)),
      base_url_(std::move(base_url)),
      timer_(network) {}

void Courier::stop() {
  stopping_ = true;
  timer_.cancel();
}

awaitable<void> Courier::run() {
  if (options_.smtp_url.empty() && options_.webhook_origins.empty()) co_return;
  while (!stopping_) {
    std::chrono::milliseconds pause = kLookEvery;
    try {
      const auto read = [now = clock_()](Database& database) {
        return persistence::outbox_due(database, now, kMostAtOnce);
      };
      const std::vector<OutboxRow> due = co_await register_.store().read(read);
      for (const OutboxRow& row : due) {
        if (!stopping_) co_await deliver(row);
      }
      if (!due.empty()) continue;
    } catch (const std::exception& error) {
      spdlog::error("the outbox is held up: {}", error.what());
      pause = kFirstRetry;
    }
    if (stopping_) break;
    boost::system::error_code cancelled;
    timer_.expires_after(pause);
    co_await timer_.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  }
}

Courier::Errand Courier::errand_for(const OutboxRow& row, std::int64_t now_ms,
                                    Database& database) const {
  Errand errand{persistence::find_account(database, row.user).value_or(Account())};
  const Account& account = errand.account;
  bool reachable = false;
  if (row.by_mail) {
    errand.host = "mail";
    errand.budget = Budget::for_mail();
    reachable = !options_.smtp_url.empty() && !account.email.empty() &&
                (account.email_confirmed || row.letter == Letter::kConfirmEmail);
  } else {
    errand.host = net::origin_of_page(account.webhook_url).value_or("");
    errand.budget =
        Budget::for_webhook(errand.host, static_cast<pb::WebhookService>(account.webhook_service));
    // The operator may have withdrawn the host since the address was saved.
    reachable = account.webhook_fault.empty() &&
                std::ranges::count(options_.webhook_origins, errand.host) > 0;
  }
  if (!reachable || !may_sign_in(account) || now_ms > after(row.posted_ms, kTooLateAfter))
    return errand;
  const auto game = persistence::find_game(database, row.game);
  const auto campaign = persistence::find_campaign(database, row.game);
  errand.wording = wording_of(row.letter, {account, game, campaign}, links_, base_url_, now_ms);
  errand.whole_ms = persistence::budget_whole_ms(database, errand.host);
  return errand;
}

awaitable<void> Courier::deliver(OutboxRow row) {
  const std::int64_t now = clock_();
  const auto read = [&](Database& database) { return errand_for(row, now, database); };
  const Errand errand = co_await register_.store().read(read);
  row.due_ms = errand.budget.next_ms(errand.whole_ms);
  if (!errand.wording || row.due_ms > now) {
    const auto write = [&](Database& database) {
      (errand.wording ? persistence::postpone : persistence::remove_from_outbox)(database, row);
    };
    co_return co_await register_.store().write(write);
  }
  const auto send = [&, &wording = *errand.wording] {
    const Account& to = errand.account;
    if (row.by_mail) {
      return send_mail(options_, to.email, mail_message(wording, options_.mail_from, to.email, now),
                       stopping_);
    }
    const auto service = static_cast<pb::WebhookService>(to.webhook_service);
    return send_webhook(to.webhook_url, webhook_post(service, wording), stopping_);
  };
  const Delivery delivery = co_await worker_.run(send);
  co_await settle(row, errand, delivery);
}

awaitable<void> Courier::settle(OutboxRow row, const Errand& errand, const Delivery& delivery) {
  using Result = Delivery::Result;
  // Only the host is logged: the rest of a webhook's address is a secret.
  if (delivery.result != Result::kSent)
    spdlog::warn("a message by {} did not go: {}", errand.host, delivery.cause);
  const std::int64_t now = clock_();
  const auto asked = std::min(delivery.retry_after, kLongestPause);
  std::int64_t whole_ms = errand.budget.spend(errand.whole_ms, now);
  if (asked > 0s) whole_ms = std::max(whole_ms, errand.budget.closed_until(after(now, asked)));
  row.due_ms =
      after(now, asked > 0s ? asked : kFirstRetry * (1U << static_cast<unsigned>(row.attempts)));
  const bool again = delivery.result == Result::kTryAgain && ++row.attempts < kMostAttempts;
  const auto write = [&](Database& database) {
    persistence::save_budget(database, errand.host, whole_ms);
    (again ? persistence::postpone : persistence::remove_from_outbox)(database, row);
  };
  const bool turn_off =
      delivery.result == Result::kGone ||
      (delivery.result == Result::kRefused && !row.by_mail && row.letter == Letter::kTest);
  if (!turn_off) co_return co_await register_.store().write(write);
  const Register::Edit edit = [&](Account& account, Database& database) {
    write(database);
    if (account.webhook_url == errand.account.webhook_url)
      account.webhook_fault = fmt::format("The webhook was turned off because {}.", delivery.cause);
  };
  co_await register_.change(row.user, edit);
}

awaitable<void> Courier::set_notifications(const User& user, const pb::Notifications& wanted) {
  unsigned muted = 0;
  for (const int notice : wanted.muted()) {
    if (notice == 0 || !pb::Notice_IsValid(notice)) throw malformed("There is no such notice.");
    muted |= 1U << static_cast<unsigned>(notice);
  }
  if (!pb::WebhookService_IsValid(wanted.service())) throw malformed("There is no such service.");
  std::string url;
  if (wanted.service() != 0) {
    if (options_.webhook_origins.empty()) refuse_if("This server sends no webhooks.");
    url = net::tidy_url(wanted.webhook_url());
    const std::string origin = net::origin_of_page(url).value_or("");
    if (url.size() > kLongestUrl || std::ranges::count(options_.webhook_origins, origin) == 0) {
      refuse_if(fmt::format("A webhook's address must begin with {}/.",
                            fmt::join(options_.webhook_origins, "/ or ")));
    }
  }
  const Register::Edit edit = [&](Account& account, Database& /*database*/) {
    if (!may_sign_in(account)) throw forbidden("The administrator has disabled this account.");
    account.muted = static_cast<int>(muted);
    account.no_mail = wanted.no_mail();
    account.webhook_service = wanted.service();
    account.webhook_url = url;
    account.webhook_fault.clear();
  };
  const std::string id = user.id;
  co_await register_.change(id, edit);
}

awaitable<void> Courier::send_test(const Account& account) {
  if ((!account.email_confirmed || account.no_mail) &&
      (account.webhook_url.empty() || !account.webhook_fault.empty())) {
    refuse_if("There is nowhere to send it. Confirm a mail address, or save a webhook.");
  }
  const OutboxRow notice{account.id, {}, Letter::kTest, clock_()};
  const auto write = [&notice](Database& database) { persistence::post_notice(database, notice); };
  co_await register_.store().write(write);
}

}  // namespace halfbound::server
