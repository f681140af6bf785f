#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/net/allowance.hpp"

namespace halfbound::server {

using net::Allowance;
using net::Rate;

/// An allowance for each user, or each address.
class Allowances {
 public:
  explicit Allowances(Rate rate) : rate_(rate) {}

  bool spend(const std::string& key, net::Clock::time_point now);
  /// Forgets those that are as good as new.
  void tidy(net::Clock::time_point now);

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
  void tidy(net::Clock::time_point now);

  bool enforced;

 private:
  std::vector<Allowances> by_limit_;
};

}  // namespace halfbound::server
