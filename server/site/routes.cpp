#include "server/site/routes.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "rules/scenario/yaml.hpp"
#include "server/site/url.hpp"

namespace halfbound::server {
namespace {

constexpr std::string_view kUploads = "/api/scenarios/";
constexpr std::string_view kCookie = "halfbound=";
// The longest that browsers keep one.
constexpr int kCookieSeconds = 400 * 24 * 60 * 60;

std::vector<std::string_view> items_of(std::string_view list, char separator) {
  std::vector<std::string_view> items;
  while (!list.empty()) {
    std::string_view item = list.substr(0, list.find(separator));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    while (item.starts_with(' ')) item.remove_prefix(1);
    while (item.ends_with(' ')) item.remove_suffix(1);
    items.push_back(item);
  }
  return items;
}

std::string credential_of(const net::Request& request) {
  constexpr std::string_view kBearer = "bearer ";
  if (const auto header = request.header("authorization"); boost::istarts_with(header, kBearer)) {
    return std::string(header.substr(kBearer.size()));
  }
  for (const std::string_view cookie : items_of(request.header("cookie"), ';')) {
    if (cookie.starts_with(kCookie)) return std::string(cookie.substr(kCookie.size()));
  }
  return {};
}

net::Response json(unsigned status, const google::protobuf::Message& message) {
  return {status,
          {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          encode(message, Encoding::kJson)};
}

net::Response refusal(const std::exception& error) {
  static const std::map<pb::RefusalCode, unsigned> statuses{
      {pb::REFUSAL_CODE_MALFORMED, 400},     {pb::REFUSAL_CODE_FORBIDDEN, 403},
      {pb::REFUSAL_CODE_NOT_FOUND, 404},     {pb::REFUSAL_CODE_TOO_LARGE, 413},
      {pb::REFUSAL_CODE_TOO_FAST, 429},      {pb::REFUSAL_CODE_RETRY, 503},
      {pb::REFUSAL_CODE_NOT_SIGNED_IN, 401}, {pb::REFUSAL_CODE_LIMIT, 409}};
  const pb::Refusal body = refusal_for(error);
  const auto found = statuses.find(body.code());
  return json(found == statuses.end() ? 500 : found->second, body);
}

net::Response wrong_method(const std::string& allowed) {
  net::Response response =
      refusal(Refused(pb::REFUSAL_CODE_MALFORMED, "This address takes " + allowed + "."));
  response.status = 405;
  response.headers.emplace_back("Allow", allowed);
  return response;
}

void add_safety_headers(net::Response& response) {
  response.headers.insert(response.headers.end(),
                          {{"Content-Security-Policy",
                            "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
                            "form-action 'self'; frame-ancestors 'none'"},
                           {"X-Content-Type-Options", "nosniff"},
                           // An invitation's address is a secret.
                           {"Referrer-Policy", "same-origin"}});
}

/// The first that the client offers.
net::Upgrade agree_subprotocol(const net::Request& request) {
  for (const std::string_view offered : items_of(request.header("sec-websocket-protocol"), ',')) {
    if (offered == "halfbound.v1" || offered == "halfbound.v1.json") {
      return {std::string(offered), offered.ends_with(".json"), {}};
    }
  }
  throw Refused(pb::REFUSAL_CODE_MALFORMED,
                "Ask for the subprotocol halfbound.v1 or halfbound.v1.json.");
}

}  // namespace

awaitable<net::Answer> Routes::answer(const net::Request& request) {
  net::Answer answer;
  try {
    answer = co_await route(request);
  } catch (const std::exception& error) {
    answer = refusal(error);
  }
  if (auto* response = std::get_if<net::Response>(&answer)) add_safety_headers(*response);
  co_return answer;
}

std::size_t Routes::largest_body(std::string_view target) const {
  return target.starts_with(kUploads) ? scenario::kLargestFile : net::kLargestMessage;
}

net::Response Routes::unreadable(std::optional<std::size_t> limit) {
  if (!limit) return refusal(Refused(pb::REFUSAL_CODE_MALFORMED, "That is not HTTP."));
  return refusal(Refused(pb::REFUSAL_CODE_TOO_LARGE,
                         *limit == scenario::kLargestFile
                             ? "A scenario file may be at most 1 MB."
                             : fmt::format("A request may be at most {} bytes.", *limit)));
}

awaitable<net::Answer> Routes::route(const net::Request& request) {
  if (request.path == "/ws") co_return co_await open_socket(request);
  if (request.path == "/api/guests") {
    if (request.method != "POST") co_return wrong_method("POST");
    co_return co_await add_guest(request);
  }
  if (request.path == "/api/name") {
    if (request.method != "PUT") co_return wrong_method("PUT");
    co_return co_await change_name(request);
  }
  if (request.path.starts_with(kUploads)) {
    if (request.method != "PUT" && request.method != "DELETE")
      co_return wrong_method("PUT, DELETE");
    co_return co_await change_upload(request);
  }
  if (request.path.starts_with("/api/") || !request.path.starts_with('/')) {
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is nothing at this address.");
  }
  if (request.method != "GET" && request.method != "HEAD") co_return wrong_method("GET, HEAD");
  if (request.path != "/healthz") co_return serve_web_file(files_, request);
  net::Response ready;
  ready.headers.emplace_back("Content-Type", "text/plain");
  ready.body = "ok\n";
  co_return ready;
}

std::string Routes::checked_origin(const net::Request& request) const {
  const std::string_view host = request.header("host");
  const auto ours =
      public_origin_.empty() ? origin_of(fmt::format("http://{}", host)) : public_origin_;
  if (!ours) throw Refused(pb::REFUSAL_CODE_MALFORMED, "The request has no proper Host.");
  // Browsers always send an Origin here. Scripts need not.
  if (request.headers.contains("origin") && origin_of(request.header("origin")) != ours) {
    throw Refused(
        pb::REFUSAL_CODE_FORBIDDEN,
        fmt::format("This server answers only pages from {}. If it has another address, start "
                    "it with that as --public-url.",
                    *ours));
  }
  return *ours;
}

awaitable<net::Answer> Routes::add_guest(const net::Request& request) {
  const bool secure = checked_origin(request).starts_with("https:");
  pb::NewGuestRequest asked;
  decode(request.body, Encoding::kJson, asked);
  if (limits_.enforced &&
      !limits_.guests_by_address.spend(request.address, std::chrono::steady_clock::now())) {
    throw Refused(pb::REFUSAL_CODE_TOO_FAST,
                  "Too many new guests from your address. Wait a minute.");
  }
  // A second tab must not replace the cookie that holds the first one's games.
  Accounts::Guest guest;
  if (!asked.bearer()) guest.credential = credential_of(request);
  if (auto known = co_await accounts_.user_with(guest.credential)) {
    guest.user = std::move(*known);
  } else {
    guest = co_await accounts_.add_guest(asked.name());
  }

  pb::SignedIn body;
  body.mutable_user()->set_id(guest.user.id);
  body.mutable_user()->set_name(guest.user.name);
  if (asked.bearer()) body.set_token(guest.credential);
  net::Response response = json(200, body);
  if (!asked.bearer()) {
    response.headers.emplace_back(
        "Set-Cookie", fmt::format("{}{}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", kCookie,
                                  guest.credential, kCookieSeconds, secure ? "; Secure" : ""));
  }
  co_return response;
}

awaitable<User> Routes::user_making_a_change(const net::Request& request) {
  std::ignore = checked_origin(request);
  auto user = co_await accounts_.user_with(credential_of(request));
  if (!user) throw Refused(pb::REFUSAL_CODE_NOT_SIGNED_IN, "Give your name first.");
  if (limits_.enforced &&
      !limits_.changes_by_user.spend(user->id, std::chrono::steady_clock::now())) {
    throw Refused(pb::REFUSAL_CODE_TOO_FAST,
                  "You have sent many changes. Wait a little before the next.");
  }
  co_return std::move(*user);
}

awaitable<net::Answer> Routes::change_name(const net::Request& request) {
  User user = co_await user_making_a_change(request);
  pb::ChangeNameRequest asked;
  decode(request.body, Encoding::kJson, asked);
  user = co_await accounts_.rename(user, asked.name());
  hall_.rename(user);
  pb::User body;
  body.set_id(user.id);
  body.set_name(user.name);
  co_return json(200, body);
}

awaitable<net::Answer> Routes::change_upload(const net::Request& request) {
  const User user = co_await user_making_a_change(request);
  const std::string file_name = percent_decoded(request.path.substr(kUploads.size()));
  if (request.method == "DELETE") {
    co_await hall_.shelf().remove(user, file_name);
    co_return json(200, pb::Done());
  }
  const pb::UploadScenarioResponse response =
      co_await hall_.shelf().upload(user, file_name, request.body);
  co_return json(response.faults().empty() ? 200 : 422, response);
}

awaitable<net::Answer> Routes::open_socket(const net::Request& request) {
  if (!request.wants_websocket)
    throw Refused(pb::REFUSAL_CODE_MALFORMED, "This address is a WebSocket.");
  Session::Caller caller{{}, checked_origin(request), Encoding::kBinary};
  net::Upgrade upgrade = agree_subprotocol(request);
  if (upgrade.sends_text) caller.encoding = Encoding::kJson;
  if (auto user = co_await accounts_.user_with(credential_of(request)))
    caller.user = std::move(*user);
  upgrade.open = [this, caller](std::shared_ptr<net::Socket> socket) {
    return std::make_shared<Session>(hall_, limits_, caller, std::move(socket));
  };
  co_return upgrade;
}

}  // namespace halfbound::server
