#include "server/site/routes.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "rules/scenario/yaml.hpp"
#include "server/net/url.hpp"
#include "server/pictures/jpeg.hpp"
#include "server/records/record_file.hpp"
#include "server/site/api.hpp"
#include "server/site/battle_pages.hpp"
#include "server/site/cookies.hpp"
#include "server/site/session.hpp"
#include "server/site/sessions.hpp"

namespace halfbound::server {
namespace {

std::string credential_of(const net::Request& request) {
  constexpr std::string_view kBearer = "bearer ";
  if (const auto header = request.header("authorization"); boost::istarts_with(header, kBearer)) {
    return std::string(header.substr(kBearer.size()));
  }
  return cookies_of(request).credential;
}

/// Renews the cookies, so that a browser which comes back is never forgotten. This is done only as
/// a page loads, since a slow answer to another request could undo a sign-in.
void renew_cookies(const net::Request& request, std::string_view origin, net::Response& page) {
  const Cookies cookies = cookies_of(request);
  if (cookies.credential.empty() && cookies.kept_guests.empty()) return;
  // No cache on the way may hand a credential to someone else.
  std::erase_if(page.headers, [](const auto& header) { return header.first == "Cache-Control"; });
  page.headers.emplace_back("Cache-Control", "private, no-cache");
  if (!cookies.credential.empty()) set_credential_cookie(page, origin, cookies.credential);
  if (!cookies.kept_guests.empty()) set_guests_cookie(page, origin, cookies.kept_guests);
}

net::Response refusal(const std::exception& error) {
  static const std::map<pb::RefusalCode, unsigned> statuses{
      {pb::REFUSAL_CODE_MALFORMED, 400},     {pb::REFUSAL_CODE_FORBIDDEN, 403},
      {pb::REFUSAL_CODE_NOT_FOUND, 404},     {pb::REFUSAL_CODE_TOO_LARGE, 413},
      {pb::REFUSAL_CODE_TOO_FAST, 429},      {pb::REFUSAL_CODE_RETRY, 503},
      {pb::REFUSAL_CODE_NOT_SIGNED_IN, 401}, {pb::REFUSAL_CODE_LIMIT, 409},
      {pb::REFUSAL_CODE_ILLEGAL, 422}};
  const pb::Refusal body = refusal_for(error);
  const auto found = statuses.find(body.code());
  return json_response(found == statuses.end() ? 500 : found->second, body);
}

net::Response wrong_method(const std::string& allowed) {
  net::Response response =
      refusal(Refused(pb::REFUSAL_CODE_MALFORMED, "This address takes " + allowed + "."));
  response.status = 405;
  response.headers.emplace_back("Allow", allowed);
  return response;
}

void add_safety_headers(net::Response& response, bool may_be_framed) {
  response.headers.insert(
      response.headers.end(),
      {{"Content-Security-Policy",
        fmt::format("default-src 'self'; img-src 'self' data:; base-uri 'none'; "
                    "form-action 'self'{}",
                    may_be_framed ? "" : "; frame-ancestors 'none'")},
       {"X-Content-Type-Options", "nosniff"},
       // An invitation's address is a secret.
       {"Referrer-Policy", "same-origin"}});
}

using Subprotocol = std::pair<std::string_view, Encoding>;

/// Takes the first known subprotocol that the client offers.
Subprotocol agree_subprotocol(const net::Request& request) {
  constexpr std::array kKnown{Subprotocol{"halfbound.v1", Encoding::kBinary},
                              Subprotocol{"halfbound.v1.json", Encoding::kJson},
                              Subprotocol{"halfbound.v1.deflate", Encoding::kDeflate}};
  for (const std::string_view offered : items_of(request.header("sec-websocket-protocol"), ',')) {
    const auto* const found = std::ranges::find(kKnown, offered, &Subprotocol::first);
    if (found != kKnown.end()) return *found;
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
  if (auto* response = std::get_if<net::Response>(&answer))
    add_safety_headers(*response, is_an_embed(request.path));
  co_return answer;
}

std::size_t Routes::largest_body(std::string_view target) const {
  if (target == kRecords || target == kCampaignRecords) return kLargestRecord;
  if (target == kPictures) return pb::LIMIT_PICTURE_BYTES;
  const bool yaml = target.starts_with(kUploads) || target == kChecks ||
                    target.starts_with(kTrials) || target.starts_with(kCampaigns) ||
                    target == kCampaignChecks || target.starts_with(kFileDrafts) ||
                    target == kRosterReadings || target == kRosterSheets || target == kTexts ||
                    target.starts_with(kKeptCampaigns) || target.starts_with(kCampaignTrials);
  return yaml ? scenario::kLargestFile : net::kLargestMessage;
}

net::Response Routes::unreadable(std::optional<std::size_t> limit) {
  if (!limit) return refusal(Refused(pb::REFUSAL_CODE_MALFORMED, "That is not HTTP."));
  std::string reason = fmt::format("A request may be at most {} bytes.", *limit);
  if (*limit == scenario::kLargestFile) reason = "A scenario or campaign file may be at most 1 MB.";
  if (*limit == kLargestRecord) reason = kRecordTooLarge;
  if (*limit == pb::LIMIT_PICTURE_BYTES) reason = kPictureTooLarge;
  return refusal(Refused(pb::REFUSAL_CODE_TOO_LARGE, reason));
}

net::Response Routes::crowded() {
  return refusal(Refused(pb::REFUSAL_CODE_TOO_FAST,
                         "Too many connections or uploads are open at once. Wait a moment."));
}

awaitable<net::Answer> Routes::route(const net::Request& request) {
  if (request.path == "/ws") co_return co_await open_socket(request);
  if (request.path.starts_with("/api/") || !request.path.starts_with('/'))
    co_return co_await call_api(request);
  if (request.method != "GET" && request.method != "HEAD") co_return wrong_method("GET, HEAD");
  if (request.path == "/metrics") {
    const std::string credential = credential_of(request);
    const Identity caller = co_await services_.accounts.identify(credential);
    co_return services_.metrics.serve(caller.account, credential);
  }
  if (request.path != "/healthz") {
    net::Response file = co_await web_file(request);
    // The client's files have a dot in their names, and its pages have none.
    if (request.path.find('.') == std::string::npos && !is_an_embed(request.path))
      renew_cookies(request, public_origin_, file);
    co_return file;
  }
  net::Response ready;
  ready.headers.emplace_back("Content-Type", "text/plain");
  // Anyone may ask, so the cause is only in the log and on the administrator's page.
  const std::string fault = co_await services_.health.storage_fault();
  ready.status = fault.empty() ? 200 : 503;
  ready.body = fault.empty() ? "ok\n" : "nothing can be stored\n";
  co_return ready;
}

awaitable<net::Response> Routes::web_file(const net::Request& request) {
  const std::string game = game_shown_at(request.path);
  const auto page = game.empty() ? nullptr : files_("index.html");
  if (!page) co_return serve_web_file(files_, request);
  try {
    services_.limits.spend(RateLimit::kPictures, request.address);
    const std::optional<LinkPreview> preview = co_await services_.archive.link_preview(game);
    if (preview)
      co_return page_with_preview(page->bytes, *preview, own_origin(request), request.path);
  } catch (const std::exception& error) {
    // A player needs the page far more than its preview.
    spdlog::debug("a battle's page has no preview: {}", error.what());
  }
  co_return serve_web_file(files_, request);
}

std::string Routes::own_origin(const net::Request& request) const {
  const std::string_view host = request.header("host");
  const auto ours =
      public_origin_.empty() ? net::origin_of(fmt::format("http://{}", host)) : public_origin_;
  if (!ours) throw Refused(pb::REFUSAL_CODE_MALFORMED, "The request has no proper Host.");
  return *ours;
}

std::string Routes::checked_origin(const net::Request& request) const {
  std::string ours = own_origin(request);
  // Browsers always send an Origin here. Scripts need not.
  if (request.headers.contains("origin") && net::origin_of(request.header("origin")) != ours) {
    throw Refused(
        pb::REFUSAL_CODE_FORBIDDEN,
        fmt::format("This server answers only pages from {}. If it has another address, start "
                    "it with that as --public-url.",
                    ours));
  }
  return ours;
}

awaitable<net::Answer> Routes::call_api(const net::Request& request) {
  std::string allowed;
  for (const ApiRoute& each : api_routes()) {
    if (each.path.ends_with('/') ? !request.path.starts_with(each.path) : request.path != each.path)
      continue;
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", each.method);
    if (request.method != each.method) continue;
    ApiCall call{services_, request, {}, checked_origin(request), files_};
    call.caller = co_await services_.accounts.identify(credential_of(request));
    try {
      net::Response response = co_await each.serve(call);
      co_return response;
    } catch (const Refused& refused) {
      if (refused.code() != pb::REFUSAL_CODE_NOT_SIGNED_IN || call.caller.shut_out.id.empty())
        throw;
      throw Refused(refused.code(), why_shut_out(call.caller.shut_out));
    }
  }
  if (allowed.empty())
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND, "There is nothing at this address.");
  co_return wrong_method(allowed);
}

awaitable<net::Answer> Routes::open_socket(const net::Request& request) {
  if (!request.wants_websocket) throw malformed("This address is a WebSocket.");
  const std::string origin = checked_origin(request);
  const Subprotocol agreed = agree_subprotocol(request);
  const Encoding encoding = agreed.second;
  net::Upgrade upgrade{std::string(agreed.first), encoding == Encoding::kJson, {}};
  const std::uint64_t as_of = services_.sessions.changes();
  // A page cannot keep its cookies off a socket, so an embedded replay asks for them to be ignored.
  const bool as_a_stranger = net::parameter_in(request.query, "as") == "stranger";
  const std::string credential = as_a_stranger ? std::string() : credential_of(request);
  const Identity caller = co_await services_.accounts.identify(credential);
  upgrade.open = [this, origin, encoding, as_of,
                  account = caller.holder()](std::shared_ptr<net::Socket> socket) {
    auto session = std::make_shared<Session>(services_, origin, encoding, std::move(socket));
    // The account has changed since it was read. The client reconnects, and it is read again.
    if (services_.sessions.changes_to(account.id) > as_of) session->sign_out();
    session->welcome(account);
    services_.sessions.add(account.id, session);
    return session;
  };
  co_return upgrade;
}

}  // namespace halfbound::server
