#include "server/cli/notify_flags.hpp"

#include <CLI/CLI.hpp>

#include "rules/core/errors.hpp"
#include "server/accounts/typed.hpp"
#include "server/net/url.hpp"

namespace halfbound::cli {
namespace {

constexpr const char* kMailGroup = "Mail and webhooks";

std::string check_smtp_url(const std::string& text) {
  const auto colon = text.find("://");
  const std::string scheme = text.substr(0, colon);
  const bool good = colon != std::string::npos && (scheme == "smtp" || scheme == "smtps") &&
                    net::origin_of("https" + text.substr(colon));
  return good ? "" : "give smtp://HOST:587 or smtps://HOST:465, with no user or password in it";
}

std::string to_an_address(std::string& text) {
  try {
    text = server::tidy_email(text);
  } catch (const Refused&) {
    text.clear();
  }
  return text.empty() ? "give an address such as club@example.org" : "";
}

std::string to_an_origin(std::string& text) {
  const auto origin =
      net::origin_of(text.find("://") == std::string::npos ? "https://" + text : text);
  if (!origin) return "give a host with no path, such as discord.com";
  text = *origin;
  return {};
}

}  // namespace

void add_notify_flags(CLI::App& command, server::NotifyOptions& options) {
  const auto add = [&command](const char* name, auto& value, const char* type, const char* help) {
    return command.add_option(name, value, help)->type_name(type)->group(kMailGroup);
  };
  CLI::Option* smtp = add("--smtp", options.smtp_url, "URL",
                          "The mail server: smtp://HOST:587 (STARTTLS) or smtps://HOST:465")
                          ->check(check_smtp_url)
                          ->needs("--public-url");
  smtp->needs(add("--mail-from", options.mail_from, "ADDRESS", "The address that mail comes from")
                  ->transform(CLI::Validator(to_an_address, ""))
                  ->needs(smtp));
  add("--smtp-user", options.smtp_user, "NAME", "Who to sign in to it as")->needs(smtp);
  add("--smtp-password", options.smtp_password, "WORD",
      "Better given in the environment, where others cannot see it")
      ->envname("HALFBOUND_SMTP_PASSWORD");
  add("--smtp-ca", options.smtp_ca_file, "FILE", "Certificates to trust for it")
      ->check(CLI::ExistingFile.description(""))
      ->needs(smtp);
  add("--allow-webhook", options.webhook_origins, "HOST",
      "Let webhooks go there, by https unless it begins http://. It may be given many times")
      ->allow_extra_args(false)
      ->transform(CLI::Validator(to_an_origin, ""));
}

}  // namespace halfbound::cli
