#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace halfbound::server {

struct Rate {
  double per_second = 0;
  double burst = 0;
};

/// A token bucket.
class Allowance {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Allowance(Rate rate) : rate_(rate), left_(rate.burst) {}

  /// False, and nothing spent, if there is not enough.
  bool spend(double cost, Time now);
  [[nodiscard]] bool full(Time now) const { return left_at(now) >= rate_.burst; }

 private:
  [[nodiscard]] double left_at(Time now) const;

  Rate rate_;
  double left_;
  Time spent_at_;
};

/// An allowance for each user, or each address.
class Allowances {
 public:
  explicit Allowances(Rate rate) : rate_(rate) {}

  bool spend(const std::string& key, Allowance::Time now);
  /// Forgets those that are as good as new.
  void tidy(Allowance::Time now);

 private:
  Rate rate_;
  std::unordered_map<std::string, Allowance> by_key_;
};

enum class Limit : std::uint8_t {
  kGuests,
  kSignIns,
  kPasswords,
  kMail,
  kChanges,
  kGames,
  kTalk,
  kExports,
  kDrafts
};

/// The limits that outlast one socket.
class RateLimits {
 public:
  explicit RateLimits(bool is_enforced);

  /// The key is an address, a user or a name. Throws Refused if it has had its share.
  void spend(Limit limit, const std::string& key);
  void tidy(Allowance::Time now);

  bool enforced;

 private:
  std::vector<Allowances> by_limit_;
};

}  // namespace halfbound::server
