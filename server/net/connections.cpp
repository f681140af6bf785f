#include "server/net/connections.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

namespace halfbound::net {
namespace {

constexpr std::size_t kMostFromAnAddress = 500;
constexpr std::size_t kMostUploadBytes = 128'000'000;
constexpr std::size_t kMostUploadBytesFromAnAddress = 32'000'000;

}  // namespace

Connection::Connection(Connections& all, std::shared_ptr<Share> share)
    : all_(all), share_(std::move(share)), place_(all.open_.insert(all.open_.end(), this)) {
  ++all_.traffic.connections;
  if (share_) ++share_->connections;
}

Connection::~Connection() {
  set_idle(false);
  all_.open_.erase(place_);
  --all_.traffic.connections;
  if (share_) --share_->connections;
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

std::shared_ptr<void> Connections::hold_upload(const std::shared_ptr<Share>& share,
                                               std::size_t bytes) {
  if (upload_bytes_ + bytes > kMostUploadBytes ||
      share->upload_bytes + bytes > kMostUploadBytesFromAnAddress) {
    ++traffic.turned_away;
    return nullptr;
  }
  upload_bytes_ += bytes;
  share->upload_bytes += bytes;
  return {this, [share, bytes](Connections* all) {
            all->upload_bytes_ -= bytes;
            share->upload_bytes -= bytes;
          }};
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

void log_failure(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    spdlog::error("a connection failed: {}", error.what());
  }
}

}  // namespace halfbound::net
