#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

namespace halfbound::test {

/// A proxy on loopback, on a thread of its own. It holds up every byte, each way, and cuts each
/// connection at a random moment, losing whatever was on the way.
class BadLine {
 public:
  BadLine(std::uint16_t to_port, std::chrono::milliseconds delay,
          std::chrono::milliseconds longest_life, unsigned seed);
  BadLine(const BadLine&) = delete;
  BadLine& operator=(const BadLine&) = delete;
  ~BadLine();

  [[nodiscard]] std::uint16_t port() const;

 private:
  struct Exchange;
  std::unique_ptr<Exchange> exchange_;
};

}  // namespace halfbound::test
