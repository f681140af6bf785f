// The routes under /api that carry a picture.
#include <fmt/format.h>

#include "halfbound/v1/picture.pb.h"
#include "server/site/api.hpp"

namespace halfbound::server {
namespace {

awaitable<net::Response> add_picture(const ApiCall& call) {
  const Account& user = member_of(call, RateLimit::kChanges);
  const std::string id = co_await call.services.pictures.add(user, call.request.body);
  pb::Picture picture;
  picture.set_id(id);
  co_return json_response(200, picture);
}

awaitable<net::Response> serve_picture(const ApiCall& call) {
  const Account& user = call.caller.account;
  call.services.limits.spend(RateLimit::kPictures,
                             user.id.empty() ? call.request.address : user.id);
  const std::string id = call.request.path.substr(kPictures.size() + 1);
  const std::string tag = fmt::format(R"("{}")", id);
  const bool has_it = call.request.header("if-none-match") == tag;
  net::Response response;
  response.body = co_await call.services.pictures.read(user, id, has_it);
  response.status = has_it ? 304 : 200;
  response.headers.emplace_back("Content-Type", "image/jpeg");
  // A browser asks each time, since its user may have lost the right to see the picture.
  response.headers.emplace_back("Cache-Control", "private, no-cache");
  response.headers.emplace_back("ETag", tag);
  // What a stranger may see is public, and a preview on another site may show it from here.
  response.headers.emplace_back("Cross-Origin-Resource-Policy",
                                user.id.empty() ? "cross-origin" : "same-origin");
  co_return response;
}

}  // namespace

std::vector<ApiRoute> picture_routes() {
  return {
      {"POST", kPictures, add_picture},
      {"GET", "/api/pictures/", serve_picture},
  };
}

}  // namespace halfbound::server
