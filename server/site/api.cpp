#include "server/site/api.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

#include "server/accounts/typed.hpp"
#include "server/net/url.hpp"
#include "server/site/campaign_api.hpp"
#include "server/site/wire.hpp"

namespace halfbound::server {
namespace {

// The longest that browsers keep one.
constexpr int kCookieSeconds = 400 * 24 * 60 * 60;

template <class Body>
Body body_of(const Call& call) {
  Body body;
  if (!call.request.body.empty()) decode(call.request.body, Encoding::kJson, body);
  return body;
}

/// Throws Refused unless the request is from a user, and within her rate.
const Account& user_of(const Call& call, Limit limit = Limit::kChanges) {
  const Account& account = call.caller.account;
  if (account.id.empty()) throw not_signed_in();
  call.house.limits.spend(limit, account.id);
  return account;
}

void set_cookie(const Call& call, const std::string& credential, net::Response& response) {
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}{}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", kCookie,
                                credential, credential.empty() ? 0 : kCookieSeconds,
                                call.origin.starts_with("https:") ? "; Secure" : ""));
}

net::Response done() { return json_response(200, pb::Done()); }

net::Response signed_in(const Call& call, const Bearer& bearer, bool as_token) {
  pb::SignedIn body;
  *body.mutable_user() = message_of(bearer.account);
  if (as_token) body.set_token(bearer.credential);
  net::Response response = json_response(200, body);
  if (!as_token) set_cookie(call, bearer.credential, response);
  return response;
}

/// A token is never made from a cookie, which scripts on a page must not be able to read.
Bearer caller_for(const Call& call, bool as_token) {
  return as_token && !call.request.headers.contains("authorization") ? Bearer() : call.caller;
}

awaitable<net::Response> add_guest(const Call& call) {
  const auto asked = body_of<pb::NewGuestRequest>(call);
  call.house.limits.spend(Limit::kGuests, call.request.address);
  // A second tab must not replace the cookie that holds the first one's games.
  const Bearer caller = caller_for(call, asked.bearer());
  const Bearer bearer = co_await call.house.accounts.add_guest(caller, asked);
  co_return signed_in(call, bearer, asked.bearer());
}

awaitable<net::Response> sign_in(const Call& call) {
  const auto asked = body_of<pb::SignInRequest>(call);
  call.house.limits.spend(Limit::kSignIns, call.request.address);
  call.house.limits.spend(Limit::kPasswords, key_of(asked.name()));
  const Bearer caller = caller_for(call, asked.bearer());
  const Bearer bearer = co_await call.house.accounts.sign_in(caller, asked);
  co_return signed_in(call, bearer, asked.bearer());
}

awaitable<net::Response> sign_out(const Call& call) {
  user_of(call);
  co_await call.house.accounts.sign_out(call.caller,
                                        body_of<pb::SignOutRequest>(call).everywhere());
  net::Response response = done();
  set_cookie(call, "", response);
  co_return response;
}

awaitable<net::Response> change_name(const Call& call) {
  const Account& user = user_of(call);
  const auto asked = body_of<pb::ChangeNameRequest>(call);
  const Account renamed = co_await call.house.accounts.rename(user, asked.name());
  co_return json_response(200, message_of(renamed));
}

awaitable<net::Response> set_password(const Call& call) {
  user_of(call, Limit::kPasswords);
  const auto asked = body_of<pb::SetPasswordRequest>(call);
  co_await call.house.accounts.set_password(call.caller, asked);
  co_return done();
}

void require_mail(const Call& call) {
  if (!call.house.club.described().sends_mail())
    refuse_if(
        "This server sends no mail. The administrator can give you a link for a new password.");
}

awaitable<net::Response> set_email(const Call& call) {
  const Account& user = user_of(call, Limit::kPasswords);
  const auto asked = body_of<pb::SetEmailRequest>(call);
  if (const std::string email = tidy_email(asked.email()); !email.empty()) {
    require_mail(call);
    call.house.limits.spend(Limit::kMail, user.id);
    call.house.limits.spend(Limit::kMail, key_of(email));
  }
  co_await call.house.accounts.set_email(user, asked);
  co_return done();
}

awaitable<net::Response> forgotten_password(const Call& call) {
  const auto asked = body_of<pb::ForgottenPasswordRequest>(call);
  require_mail(call);
  call.house.limits.spend(Limit::kSignIns, call.request.address);
  call.house.limits.spend(Limit::kMail, "to " + key_of(asked.name()));
  co_await call.house.accounts.mail_reset_links(asked.name());
  co_return done();
}

pb::UseLinkRequest link_in(const Call& call) {
  call.house.limits.spend(Limit::kSignIns, call.request.address);
  return body_of<pb::UseLinkRequest>(call);
}

awaitable<net::Response> claim(const Call& call) {
  const pb::UseLinkRequest asked = link_in(call);
  const Bearer caller = caller_for(call, asked.bearer());
  const Bearer bearer = co_await call.house.accounts.claim(caller, asked);
  co_return signed_in(call, bearer, asked.bearer());
}

awaitable<net::Response> reset(const Call& call) {
  const pb::UseLinkRequest asked = link_in(call);
  const Bearer caller = caller_for(call, asked.bearer());
  const Bearer bearer = co_await call.house.accounts.reset(caller, asked);
  co_return signed_in(call, bearer, asked.bearer());
}

awaitable<net::Response> confirm(const Call& call) {
  const pb::UseLinkRequest asked = link_in(call);
  co_await call.house.accounts.confirm(asked.token());
  co_return done();
}

std::string file_name_in(const Call& call) {
  member_of(call, Limit::kChanges);
  return net::percent_decoded(call.request.path.substr(kUploads.size()));
}

awaitable<net::Response> upload(const Call& call) {
  const std::string name = file_name_in(call);
  const pb::UploadScenarioResponse response =
      co_await call.house.hall.shelf().upload(call.caller.account, name, call.request.body);
  co_return json_response(response.faults().empty() ? 200 : 422, response);
}

awaitable<net::Response> remove_upload(const Call& call) {
  const std::string name = file_name_in(call);
  co_await call.house.hall.shelf().remove(call.caller.account, name);
  co_return done();
}

const Account& editor_of(const Call& call) { return member_of(call, Limit::kDrafts); }

awaitable<net::Response> download(const Call& call) {
  const std::string name = net::percent_decoded(call.request.path.substr(kUploads.size()));
  std::string text = co_await call.house.hall.shelf().text_of(editor_of(call), name);
  co_return attachment("application/yaml", "", std::move(text));
}

awaitable<scenario::Reading> draft_in(const Call& call) {
  editor_of(call);
  const std::string name = "draft";
  co_return co_await call.house.hall.shelf().check(name, call.request.body);
}

awaitable<net::Response> check_draft(const Call& call) {
  const scenario::Reading reading = co_await draft_in(call);
  pb::UploadScenarioResponse response = response_for(reading);
  if (reading.faults.empty()) *response.mutable_briefings() = reading.file.briefings();
  co_return json_response(200, response);
}

awaitable<net::Response> start_trial(const Call& call) {
  scenario::Reading reading = co_await draft_in(call);
  if (!reading.faults.empty())
    refuse_if("Mend the scenario first: " + reading.faults.front().cause);
  const std::string_view digits = std::string_view(call.request.path).substr(kTrials.size());
  int games = 0;
  if (std::from_chars(digits.begin(), digits.end(), games).ptr != digits.end()) games = 0;
  co_return json_response(
      200, call.house.trials.start(call.caller.account.id, std::move(reading.file), games));
}

awaitable<net::Response> read_trial(const Call& call) {
  co_return json_response(200, call.house.trials.read(editor_of(call).id));
}

awaitable<net::Response> stop_trial(const Call& call) {
  co_return json_response(200, call.house.trials.stop(editor_of(call).id));
}

awaitable<net::Response> import_game(const Call& call) {
  member_of(call, Limit::kGames);
  const Reader reader{call.caller.account, call.origin};
  const pb::ImportResponse response =
      co_await call.house.archive.import_game(reader, call.request.body);
  co_return json_response(200, response);
}

awaitable<net::Response> export_game(const Call& call) {
  const Reader reader{call.caller.account, call.origin};
  call.house.limits.spend(Limit::kExports,
                          reader.account.id.empty() ? call.request.address : reader.account.id);
  const std::string name = call.request.path.substr(kRecords.size() + 1);
  const std::string id = name.substr(0, name.find('.'));
  const auto* const format = std::ranges::find(
      kExportFormats, name.substr(std::min(id.size() + 1, name.size())), &ExportFormat::extension);
  if (format == kExportFormats.end()) {
    throw Refused(pb::REFUSAL_CODE_NOT_FOUND,
                  "Ask for a game's id, with .halfbound, .json, .html or .csv.");
  }
  const auto page = call.files(kReportPage);
  const std::string_view page_bytes = page ? std::string_view(page->bytes) : "";
  Archive::File file = co_await call.house.archive.export_game(reader, id, *format, page_bytes);
  co_return attachment(format->content_type, file.name, std::move(file.bytes));
}

}  // namespace

std::span<const ApiRoute> api_routes() {
  static constexpr std::array kAll{
      ApiRoute{"POST", "/api/guests", add_guest},
      ApiRoute{"POST", "/api/sign-in", sign_in},
      ApiRoute{"POST", "/api/sign-out", sign_out},
      ApiRoute{"PUT", "/api/name", change_name},
      ApiRoute{"PUT", "/api/password", set_password},
      ApiRoute{"PUT", "/api/email", set_email},
      ApiRoute{"POST", "/api/forgotten-password", forgotten_password},
      ApiRoute{"POST", "/api/claim", claim},
      ApiRoute{"POST", "/api/reset", reset},
      ApiRoute{"POST", "/api/confirm", confirm},
      ApiRoute{"PUT", kUploads, upload},
      ApiRoute{"DELETE", kUploads, remove_upload},
      ApiRoute{"GET", kUploads, download},
      ApiRoute{"POST", kChecks, check_draft},
      ApiRoute{"POST", kTrials, start_trial},
      ApiRoute{"GET", "/api/trials", read_trial},
      ApiRoute{"DELETE", "/api/trials", stop_trial},
      ApiRoute{"POST", kRecords, import_game},
      ApiRoute{"GET", "/api/records/", export_game},
      ApiRoute{"POST", kCampaigns, create_campaign},
      ApiRoute{"PUT", "/api/campaigns/", revise_campaign},
      ApiRoute{"GET", "/api/campaigns/", export_campaign},
      ApiRoute{"POST", kCampaignChecks, check_campaign},
      ApiRoute{"GET", kCampaignFiles, shipped_campaign},
      ApiRoute{"POST", kCampaignRecords, import_campaign},
  };
  return kAll;
}

const Account& member_of(const Call& call, Limit limit) {
  const Account& user = user_of(call, limit);
  require_member(user);
  return user;
}

net::Response attachment(std::string_view content_type, const std::string& name,
                         std::string bytes) {
  return {200,
          {{"Content-Type", std::string(content_type)},
           {"Content-Disposition",
            name.empty() ? "attachment" : fmt::format(R"(attachment; filename="{}")", name)},
           {"Cache-Control", "no-store"}},
          std::move(bytes)};
}

net::Response json_response(unsigned status, const google::protobuf::Message& message) {
  return {status,
          {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          encode(message, Encoding::kJson)};
}

}  // namespace halfbound::server
