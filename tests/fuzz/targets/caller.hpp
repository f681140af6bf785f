#pragma once

#include <functional>

#include "halfbound/v1/protocol.pb.h"
#include "server/site/wire.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/harness/wire_client.hpp"

namespace halfbound::fuzz {

/// A new user of the server, who connects again whenever it hangs up.
class Caller {
 public:
  /// The first to be made for a server is its administrator.
  Caller(const Served& server, server::Encoding encoding);

  /// The reply, or an empty message if the server hangs up. Throws Finding if it has met a fault.
  pb::ServerMessage send(const std::string& bytes);
  pb::ServerMessage ask(pb::ClientMessage request);
  /// In protobuf's text format.
  pb::ServerMessage ask(const std::string& text);
  /// Returns the body of the answer.
  std::string call(const std::string& method, const std::string& route,
                   const std::string& body) const;
  /// Makes Philadelphia, with this user as its umpire, and returns its room. It deletes the last
  /// one, since a long run would reach the most that a user may umpire.
  pb::CampaignRoom open_a_campaign();

  /// The last that it has been sent.
  pb::View view;
  std::optional<pb::Prompt> prompt;

 private:
  template <class Message>
  void follow(const Message& message);

  std::uint16_t port_;
  server::Encoding encoding_;
  std::string token_;
  std::string campaign_;
  std::unique_ptr<test::WireSocket> socket_;
};

inline std::string token_in(const std::string& url) { return url.substr(url.rfind('/') + 1); }

}  // namespace halfbound::fuzz
