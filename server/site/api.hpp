#pragma once

#include <span>

#include "server/net/site.hpp"
#include "server/site/house.hpp"
#include "server/site/web_files.hpp"

// The routes under /api.
namespace halfbound::server {

/// A request that is known to be from a script, or from one of our own pages.
struct Call {
  const House& house;
  const net::Request& request;
  Bearer caller;
  /// This server's, as the caller knows it.
  std::string origin;
  const WebFiles& files;
};

struct ApiRoute {
  std::string_view method;
  /// One that ends in a slash takes a name after it.
  std::string_view path;
  awaitable<net::Response> (*serve)(const Call& call);
};

std::span<const ApiRoute> api_routes();

inline constexpr std::string_view kUploads = "/api/scenarios/";
inline constexpr std::string_view kChecks = "/api/scenario-checks";
inline constexpr std::string_view kTrials = "/api/trials/";
inline constexpr std::string_view kRecords = "/api/records";
inline constexpr std::size_t kLargestImport = 8'000'000;
inline constexpr std::string_view kCookie = "halfbound=";

net::Response json_response(unsigned status, const google::protobuf::Message& message);

}  // namespace halfbound::server
