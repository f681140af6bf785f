#include "server/cli/cli.hpp"

#include <charconv>
#include <iostream>

#include <CLI/CLI.hpp>
#include <google/protobuf/stubs/common.h>
#include <sodium.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "rules/registry.hpp"
#include "server/archive/export.hpp"
#include "server/cli/campaign.hpp"
#include "server/cli/games.hpp"
#include "server/cli/notify_flags.hpp"
#include "server/cli/records.hpp"
#include "server/cli/scenario.hpp"
#include "server/cli/simulate.hpp"
#include "server/cli/upkeep.hpp"
#include "server/cli/users.hpp"
#include "server/net/url.hpp"

namespace halfbound::cli {
namespace {

void set_listen(server::ServeOptions& options, const std::string& text) {
  const auto colon = text.rfind(':');
  const std::string_view port = std::string_view(text).substr(colon + 1);
  const auto [end, error] = std::from_chars(port.begin(), port.end(), options.port);
  if (colon == std::string::npos || colon == 0 || error != std::errc() || end != port.end()) {
    throw CLI::ValidationError("--listen", "give HOST:PORT, such as 0.0.0.0:8080");
  }
  const bool bracketed = text.front() == '[' && text[colon - 1] == ']';
  options.host = bracketed ? text.substr(1, colon - 2) : text.substr(0, colon);
}

void set_public_url(std::string& public_origin, const std::string& text) {
  const auto origin = net::origin_of(text);
  if (!origin) {
    throw CLI::ValidationError("--public-url",
                               "give an address with no path, such as https://club.example");
  }
  public_origin = *origin;
}

void trust(net::Proxies& proxies, const std::string& range) {
  try {
    proxies.trust(range);
  } catch (const std::invalid_argument& error) {
    throw CLI::ValidationError(error.what());
  }
}

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<server::ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Referee games over the network");
  add_serve_flags(command, *options);
  command.callback([options] { server::serve(*options, server::Surroundings::real()); });
}

void add_scenario(CLI::App& app) {
  const auto argument = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("scenario", "List, show and check scenarios");
  command.require_subcommand(1);
  command.add_subcommand("list", "Name the shipped scenarios")->callback(list_scenarios);
  CLI::App& show = *command.add_subcommand("show", "Print a shipped scenario's YAML");
  show.add_option("NAME", *argument, "A name from the list")->required();
  show.callback([argument] { show_scenario(*argument); });
  CLI::App& check =
      *command.add_subcommand("check", "Summarise a scenario file, or list its faults");
  check.add_option("FILE", *argument, "YAML or JSON")->required();
  check.callback([argument] { check_scenario(*argument); });
}

/// CLI11 reads 010 as 8, and -1 as the largest number there is.
CLI::Validator decimal() {
  return {[](std::string& text) -> std::string {
            std::uint64_t number = 0;
            const std::string_view digits = text;
            const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
            if (error != std::errc() || end != digits.end())
              return "give a whole number, not " + text;
            text = std::to_string(number);
            return {};
          },
          ""};
}

void add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App& command = *app.add_subcommand("simulate", "Have the computer play itself");
  command.add_option("SCENARIO", options->scenario, "A shipped name, or a file")->required();
  command.add_option("--games", options->games, "How many to play")
      ->transform(decimal())
      ->check(CLI::Range(1, 1'000'000))
      ->type_name("N")
      ->capture_default_str();
  command.add_option("--seed", options->seed, "The same seed gives the same games")
      ->transform(decimal())
      ->type_name("S")
      ->capture_default_str();
  command.add_option("--players", options->players, "The attacker's player, then the defender's")
      ->delimiter(',')
      ->expected(2)
      ->allow_extra_args(false)
      ->check(CLI::IsMember(player_names()))
      ->type_name("A,B")
      ->default_str("bot,bot");
  command.add_option("--set", options->house_rules, "Try a house rule. It may be given many times")
      ->allow_extra_args(false)
      ->type_name("NAME=VALUE");
  command.add_option("--threads", options->threads, "By default, one for each core")
      ->transform(decimal())
      ->check(CLI::Range(1, 256))
      ->type_name("N");
  command.add_option("--db", options->database, "Store the games in this database")
      ->type_name("FILE");
  command.add_flag("--json", options->json, "Print the result as JSON");
  command.callback([options] { simulate(*options); });
}

void add_campaign_records(CLI::App& command, const std::shared_ptr<CampaignOptions>& options) {
  CLI::App& out =
      *command.add_subcommand("export", "Write a campaign and its battles to standard output");
  out.add_option("ID", options->subject, "As in the address of its page")->required();
  out.add_option("--db", options->database, "The database")->type_name("FILE")->required();
  out.add_flag("--json", options->json, "Write the record as JSON");
  out.callback([options] { export_campaign(*options); });

  CLI::App& in =
      *command.add_subcommand("import", "Add a campaign from a record, while no server runs");
  in.add_option("FILE", options->subject, "A campaign's record, or its JSON")->required();
  in.add_option("--db", options->database, "The database; made if there is none")
      ->type_name("FILE")
      ->required();
  in.add_flag("--json", options->json, "Print the result as JSON");
  in.callback([options] { import_campaign(*options); });
}

void add_campaign(CLI::App& app) {
  const auto options = std::make_shared<CampaignOptions>();
  CLI::App& command =
      *app.add_subcommand("campaign", "Check, simulate, export and import campaigns");
  command.require_subcommand(1);
  command.add_subcommand("list", "Name the shipped campaigns")->callback(list_campaigns);
  CLI::App& show = *command.add_subcommand("show", "Print a shipped campaign's YAML");
  show.add_option("NAME", options->subject, "A name from the list")->required();
  show.callback([options] { show_campaign(options->subject); });
  CLI::App& check =
      *command.add_subcommand("check", "Summarise a campaign file, or list its faults");
  check.add_option("FILE", options->subject, "YAML or JSON")->required();
  check.callback([options] { check_campaign(options->subject); });

  CLI::App& run = *command.add_subcommand("simulate", "Have the computer play a whole campaign");
  run.add_option("CAMPAIGN", options->subject, "A shipped name, or a file")->required();
  run.add_option("--seed", options->seed, "The same seed gives the same campaign")
      ->transform(decimal())
      ->type_name("S")
      ->capture_default_str();
  run.add_flag("--json", options->json, "Print the result as JSON");
  run.callback([options] { simulate_campaign(*options); });
  add_campaign_records(command, options);
}

void add_games(CLI::App& app) {
  const auto options = std::make_shared<GamesOptions>();
  CLI::App& command = *app.add_subcommand("games", "List the games in a database");
  command.add_option("--db", options->database, "The database")->type_name("FILE")->required();
  command.add_flag("--json", options->json, "Print the list as JSON");
  command.callback([options] { list_games(*options); });
}

void add_records(CLI::App& app) {
  const auto options = std::make_shared<RecordOptions>();
  std::vector<std::string> formats;
  formats.reserve(server::kExportFormats.size());
  for (const auto& format : server::kExportFormats) formats.emplace_back(format.name);

  CLI::App& out = *app.add_subcommand("export", "Write a game to standard output");
  out.add_option("ID", options->subject, "As `games` lists it")->required();
  out.add_option("--db", options->database, "The database")->type_name("FILE")->required();
  out.add_option("--format", options->format,
                 "The portable file, its JSON, the report or the rolls")
      ->check(CLI::IsMember(formats))
      ->capture_default_str();
  out.callback([options] { export_record(*options); });

  CLI::App& in = *app.add_subcommand("import", "Add a game from a record, while no server runs");
  in.add_option("FILE", options->subject, "A record, or its JSON")->required();
  in.add_option("--db", options->database, "The database; made if there is none")
      ->type_name("FILE")
      ->required();
  in.add_flag("--json", options->json, "Print the result as JSON");
  in.callback([options] { import_record(*options); });

  CLI::App& verify = *app.add_subcommand("verify", "Audit the dice of a record");
  verify.add_option("FILE", options->subject, "A record, or its JSON")->required();
  verify.callback([options] { verify_record(*options); });
}

void add_upkeep(CLI::App& app) {
  const auto options = std::make_shared<UpkeepOptions>();
  CLI::App& backup = *app.add_subcommand("backup", "Copy a database, even while a server runs");
  backup.add_option("TO", options->to, "A file that does not exist yet")->required();
  backup.add_option("--db", options->database, "The database")->type_name("FILE")->required();
  backup.callback([options] { make_backup(*options); });

  CLI::App& check =
      *app.add_subcommand("check", "Check a database, and every game and campaign in it");
  check.add_option("--db", options->database, "The database, or a backup")
      ->type_name("FILE")
      ->required();
  check.callback([options] { check_database(*options); });

  CLI::App& token = *app.add_subcommand("metrics-token", "Print the bearer token for /metrics");
  token.add_option("--db", options->database, "The database")->type_name("FILE")->required();
  token.callback([options] { print_metrics_token(*options); });
}

void add_backup_flags(CLI::App& command, server::BackupOptions& options) {
  CLI::Option* folder =
      command.add_option("--backups", options.folder, "Keep backups in this folder")
          ->type_name("FOLDER");
  command.add_option("--backup-every", options.every_hours, "How often to make one")
      ->transform(decimal())
      ->check(CLI::Range(1, 10'000))
      ->type_name("HOURS")
      ->capture_default_str()
      ->needs(folder);
  command.add_option("--keep-backups", options.keep, "How many of the latest to keep")
      ->transform(decimal())
      ->check(CLI::Range(1, 10'000))
      ->type_name("N")
      ->capture_default_str()
      ->needs(folder);
}

void add_reset_link(CLI::App& app) {
  const auto options = std::make_shared<ResetLinkOptions>();
  CLI::App& command =
      *app.add_subcommand("reset-link", "Print a one-time link for someone to set a new password");
  command.add_option("USER", options->user, "A name, a mail address or an id")->required();
  command.add_option("--db", options->database, "The database")->type_name("FILE")->required();
  command
      .add_option_function<std::string>(
          "--public-url",
          [options](const std::string& text) { set_public_url(options->public_origin, text); },
          "The address that players use")
      ->type_name("URL")
      ->default_str(options->public_origin);
  command.callback([options] { print_reset_link(*options); });
}

}  // namespace

void start_libraries() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  spdlog::set_default_logger(spdlog::stderr_color_mt("halfbound"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
#if GOOGLE_PROTOBUF_VERSION < 4000000
  // Or else any client could write to the log, by sending text that is not UTF-8.
  google::protobuf::SetLogHandler(nullptr);
#endif
}

void add_serve_flags(CLI::App& command, server::ServeOptions& options) {
  command.add_option("--db", options.database, "The database; made if there is none")
      ->type_name("FILE")
      ->capture_default_str();
  command
      .add_option_function<std::string>(
          "--listen", [&options](const std::string& text) { set_listen(options, text); },
          "Where to listen; port 0 takes any free one")
      ->type_name("HOST:PORT")
      ->default_str("127.0.0.1:8080");
  command
      .add_option_function<std::string>(
          "--public-url",
          [&options](const std::string& text) { set_public_url(options.public_origin, text); },
          "The address that players use. It sets links and the allowed Origin")
      ->type_name("URL");
  command
      .add_option(
          "--stand-in-after", options.stand_in_after_minutes,
          "How long a player must be gone before another may have the computer play for her")
      ->transform(decimal())
      ->check(CLI::Range(0, 1'000'000))
      ->type_name("MINUTES")
      ->capture_default_str();
  command.add_option("--trusted-proxy")
      ->description("A proxy whose X-Forwarded-For is believed. It may be given many times")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->delimiter(',')
      ->each([&options](const std::string& range) { trust(options.proxies, range); })
      ->type_name("ADDRESS[/BITS]");
  command.add_flag_callback(
      "--no-rate-limits", [&options] { options.rate_limits = false; }, "For benchmarks");
  add_backup_flags(command, options.backups);
  add_notify_flags(command, options.notify);
}

int run(const std::function<void(CLI::App&)>& define, int argc, char** argv) {
  CLI::App app("Halfbound referees tabletop wargames over the network.");
  try {
    start_libraries();
    define(app);
    app.parse(argc, argv);
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return 0;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const ScenarioFaults& faults) {
    std::cerr << faults.what() << '\n';
  } catch (const std::exception& error) {
    std::cerr << "halfbound: " << error.what() << '\n';
  }
  return 1;
}

int main(int argc, char** argv) {
  const auto define = [](CLI::App& app) {
    app.name("halfbound");
    app.set_version_flag("--version", "halfbound " HALFBOUND_VERSION);
    // Required only afterwards, so that a misspelt command is named as one.
    app.require_subcommand(0, 1);
    app.callback([&app] {
      if (app.get_subcommands().empty()) throw CLI::RequiredError("A command");
    });
    add_serve(app);
    add_scenario(app);
    add_simulate(app);
    add_campaign(app);
    add_games(app);
    add_records(app);
    add_upkeep(app);
    add_reset_link(app);
  };
  return run(define, argc, argv);
}

}  // namespace halfbound::cli
