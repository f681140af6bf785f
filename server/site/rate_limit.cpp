#include "server/site/rate_limit.hpp"

#include <algorithm>

namespace halfbound::server {

double Allowance::left_at(Time now) const {
  const std::chrono::duration<double> since = now - spent_at_;
  return std::min(rate_.burst, left_ + (since.count() * rate_.per_second));
}

bool Allowance::spend(double cost, Time now) {
  const double left = left_at(now);
  if (left < cost) return false;
  left_ = left - cost;
  spent_at_ = now;
  return true;
}

bool Allowances::spend(const std::string& key, Allowance::Time now) {
  return by_key_.try_emplace(key, rate_).first->second.spend(1, now);
}

void Allowances::tidy(Allowance::Time now) {
  std::erase_if(by_key_, [now](const auto& entry) { return entry.second.full(now); });
}

}  // namespace halfbound::server
