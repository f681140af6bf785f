#include "server/net/connections.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/net/site.hpp"

namespace halfbound::net {
namespace {

constexpr std::size_t kMostFromAnAddress = 500;
constexpr std::size_t kMostUploadBytes = 128'000'000;
constexpr std::size_t kMostUploadBytesFromAnAddress = 32'000'000;

}  // namespace

Connection::Connection(Connections& all, std::shared_ptr<Share> share)
    : all_(all), place_(all.open_.insert(all.open_.end(), this)) {
  ++all_.traffic.connections;
  count_against(std::move(share));
}

Connection::~Connection() {
  set_idle(false);
  all_.open_.erase(place_);
  --all_.traffic.connections;
  count_against(nullptr);
}

void Connection::count_against(std::shared_ptr<Share> share) {
  if (share_) --share_->connections;
  share_ = std::move(share);
  if (share_) ++share_->connections;
}

void Connection::set_idle(bool idle) {
  if (idle_place_) all_.idle_.erase(*idle_place_);
  idle_place_.reset();
  if (idle) idle_place_ = all_.idle_.insert(all_.idle_.end(), this);
}

std::shared_ptr<Share> Connections::share_of(const std::string& address) {
  std::shared_ptr<Share>& share = shares_[address];
  if (!share) share = std::make_shared<Share>();
  return share;
}

bool Connections::is_full(const Share& share) const {
  return limits.shares && share.connections >= std::min(kMostFromAnAddress, limits.connections / 4);
}

bool Connections::make_room(const Share* share) {
  const bool has_its_share = share != nullptr && is_full(*share);
  if (!has_its_share && open_.size() < limits.connections) return true;
  const auto found =
      has_its_share ? std::ranges::find(idle_, share, &Connection::share) : idle_.begin();
  if (found == idle_.end()) {
    ++traffic.turned_away;
    return false;
  }
  Connection& idlest = **found;
  idlest.set_idle(false);
  idlest.drop();
  ++traffic.dropped;
  return true;
}

void Connections::keep_time(Clock::time_point now) {
  for (Connection* connection : open_) connection->keep_time(now);
  std::erase_if(shares_, [now](const auto& entry) {
    return entry.second.use_count() == 1 && entry.second->reading.full(now);
  });
}

void Connections::wind_up() {
  winding_up_ = true;
  for (Connection* connection : open_) connection->wind_up();
}

void Connections::drop() {
  for (Connection* connection : open_) connection->drop();
}

Upload::Upload(Connections& all, Share& share, std::size_t declared)
    : all_(all), share_(share), declared_(declared) {
  share_.upload_bytes += declared_;
}

Upload::~Upload() {
  share_.upload_bytes -= declared_;
  all_.upload_bytes_ -= arrived_;
}

bool Upload::fits(std::size_t arrived) {
  all_.upload_bytes_ += arrived - std::exchange(arrived_, arrived);
  return declared_ <= kLargestMessage || (share_.upload_bytes <= kMostUploadBytesFromAnAddress &&
                                          all_.upload_bytes_ <= kMostUploadBytes);
}

void log_failure(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    spdlog::error("a connection failed: {}", error.what());
  }
}

}  // namespace halfbound::net
