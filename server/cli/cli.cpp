#include "server/cli/cli.hpp"

#include <iostream>

#include <CLI/CLI.hpp>
#include <google/protobuf/stubs/common.h>
#include <sodium.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "persistence/migrations.hpp"
#include "rules/generator/battle.hpp"
#include "rules/registry.hpp"
#include "server/archive/export.hpp"
#include "server/base/worker_pool.hpp"
#include "server/cli/analyse.hpp"
#include "server/cli/campaign.hpp"
#include "server/cli/decimal.hpp"
#include "server/cli/games.hpp"
#include "server/cli/records.hpp"
#include "server/cli/roster.hpp"
#include "server/cli/scenario.hpp"
#include "server/cli/serve_flags.hpp"
#include "server/cli/settings.hpp"
#include "server/cli/simulate.hpp"
#include "server/cli/systemd.hpp"
#include "server/cli/upkeep.hpp"
#include "server/cli/users.hpp"

namespace halfbound::cli {
namespace {

constexpr const char* kClubCommands = "Running a club";
constexpr const char* kGameCommands = "Stored games";
constexpr const char* kDesignCommands = "Scenarios and campaigns";

constexpr const char* kHelpFooter =
    R"(To begin, run `halfbound serve` and open the address that it prints.
`halfbound COMMAND --help` gives a command's flags, and `man halfbound` has more.
It exits with 0, with 1 when the input or the check fails, or with 2 for a wrong call.)";

constexpr const char* kServeFooter = R"(Each setting is taken from the first of these that has it:
  a flag                --keep-backups 30
  the environment       HALFBOUND_KEEP_BACKUPS=30
  the --config file     keep-backups: 30)";

void add_newer(CLI::App& command, std::string& newer) {
  command
      .add_option(
          "--newer", newer,
          "If the record has moves that the one here lacks: bring them in, or add it beside that")
      ->check(CLI::IsMember({"update", "copy"}));
}

void add_database(CLI::App& command, std::string& path, const char* help = "The database") {
  // A server may be using the database, and must not be slowed.
  command.preparse_callback([](std::size_t /*arguments*/) { server::lower_thread_priority(); });
  add_settings(command);
  command.add_option("--db", path, help)->type_name("FILE")->required();
}

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<server::ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Referee games over the network");
  command.footer(kServeFooter);
  add_settings(command);
  add_serve_flags(command, *options);
  command.callback([options] {
    server::Environment environment = server::Environment::real();
    environment.on_ready = [](std::uint16_t /*port*/) { tell_systemd_ready(); };
    server::serve(*options, std::move(environment));
  });
}

void add_threads(CLI::App& command, int& threads) {
  command.add_option("--threads", threads, "By default, one for each core")
      ->transform(decimal(1, 256))
      ->type_name("N");
}

void add_generate(CLI::App& parent) {
  const auto options = std::make_shared<GenerateOptions>();
  CLI::App& command =
      *parent.add_subcommand("generate", "Make up a fair battle, and print its YAML");
  command.add_option("--rules", options->rules, "The rule set")
      ->transform(CLI::IsMember(generator::rules_names(), scenario::match_key))
      ->required();
  command.add_option("--size", options->size, "Of the table and the forces")
      ->transform(CLI::IsMember(generator::size_names(), scenario::match_key))
      ->capture_default_str();
  command
      .add_option("--seed", options->seed, "The same seed gives the same battle. By default, any")
      ->transform(decimal(0, UINT32_MAX))
      ->type_name("S");
  add_threads(command, options->threads);
  command.add_flag("--uneven", options->uneven, "Print it at once, without playing it to even it");
  command.callback([options] { generate_scenario(*options); });
}

void add_scenario(CLI::App& app) {
  const auto argument = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("scenario", "List, show, check and generate scenarios");
  command.require_subcommand(1);
  command.add_subcommand("list", "Name the shipped scenarios")->callback(list_scenarios);
  CLI::App& show = *command.add_subcommand("show", "Print a shipped scenario's YAML");
  show.add_option("NAME", *argument, "A name from the list")->required();
  show.callback([argument] { show_scenario(*argument); });
  CLI::App& check =
      *command.add_subcommand("check", "Summarise a scenario file, or list its faults");
  check.add_option("FILE", *argument, "YAML or JSON")->required();
  check.callback([argument] { check_scenario(*argument); });
  add_generate(command);
}

void add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App& command = *app.add_subcommand("simulate", "Have the computer play itself");
  command.add_option("SCENARIO", options->scenario, "A shipped name, or a file")->required();
  command.add_option("--games", options->games, "How many to play")
      ->transform(decimal(1, 1'000'000))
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
  add_threads(command, options->threads);
  command.add_option("--db", options->database, "Store the games in this database")
      ->type_name("FILE");
  command.add_flag("--json", options->json, "Print the result as JSON");
  command.callback([options] { simulate(*options); });
}

void add_campaign_records(CLI::App& command, const std::shared_ptr<CampaignOptions>& options) {
  CLI::App& out =
      *command.add_subcommand("export", "Write a campaign and its battles to standard output");
  out.add_option("ID", options->subject, "As in the address of its page")->required();
  add_database(out, options->database);
  out.add_flag("--json", options->json, "Write the record as JSON");
  out.callback([options] { export_campaign(*options); });

  CLI::App& in =
      *command.add_subcommand("import", "Add a campaign from a record, while no server runs");
  in.add_option("FILE", options->subject, "A campaign's record, or its JSON")->required();
  add_database(in, options->database, "The database; made if there is none");
  in.add_flag("--json", options->json, "Print the result as JSON");
  add_newer(in, options->newer);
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

void add_roster(CLI::App& app) {
  const auto options = std::make_shared<RosterOptions>();
  CLI::App& command = *app.add_subcommand(
      "roster", "Read an order of battle from a spreadsheet, and print its YAML");
  command.add_option("FILE", options->file, "CSV, or text with tabs, semicolons or pipes")
      ->required();
  command.add_flag("--json", options->json, "Print the units as JSON");
  command.callback([options] { print_roster(*options); });
}

void add_games(CLI::App& app) {
  const auto options = std::make_shared<GamesOptions>();
  CLI::App& command = *app.add_subcommand("games", "List the games in a database");
  add_database(command, options->database);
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
  add_database(out, options->database);
  out.add_option("--format", options->format,
                 "The portable file, its JSON, the report or the rolls")
      ->check(CLI::IsMember(formats))
      ->capture_default_str();
  out.callback([options] { export_record(*options); });

  CLI::App& in = *app.add_subcommand("import", "Add a game from a record, while no server runs");
  in.add_option("FILE", options->subject, "A record, or its JSON")->required();
  add_database(in, options->database, "The database; made if there is none");
  in.add_flag("--json", options->json, "Print the result as JSON");
  add_newer(in, options->newer);
  in.callback([options] { import_record(*options); });

  CLI::App& verify = *app.add_subcommand("verify", "Audit the dice of a record");
  verify.add_option("FILE", options->subject, "A record, or its JSON")->required();
  verify.callback([options] { verify_record(*options); });
}

void add_analyse(CLI::App& app) {
  const auto options = std::make_shared<AnalyseOptions>();
  CLI::App& command =
      *app.add_subcommand("analyse", "Tell the luck from the play in a finished game");
  command.add_option("ID", options->game, "As `games` lists it")->required();
  add_database(command, options->database);
  command.add_flag("--json", options->json, "Print the chance at each step as JSON");
  command.callback([options] { analyse(*options); });
}

void add_upkeep(CLI::App& app) {
  const auto options = std::make_shared<UpkeepOptions>();
  CLI::App& backup = *app.add_subcommand("backup", "Copy a database, even while a server runs");
  backup.add_option("TO", options->backup, "A file that does not exist yet")->required();
  add_database(backup, options->database);
  backup.callback([options] { make_backup(*options); });

  CLI::App& salvage =
      *app.add_subcommand("salvage", "Save all that is sound of a damaged database, in a new file");
  salvage.add_option("TO", options->backup, "The new file")->required();
  add_database(salvage, options->database, "The damaged database, which is only read");
  salvage.callback([options] { salvage_database(*options); });

  CLI::App& restore = *app.add_subcommand("restore", "Go back to a backup, while no server runs");
  restore.add_option("FROM", options->backup, "The backup")->required();
  add_database(restore, options->database, "The database; what is there now is kept beside it");
  restore.callback([options] { restore_backup(*options); });

  CLI::App& check =
      *app.add_subcommand("check", "Check a database, and every game and campaign in it");
  add_database(check, options->database, "The database, or a backup");
  check.callback([options] { check_database(*options); });

  CLI::App& token = *app.add_subcommand("metrics-token", "Print the bearer token for /metrics");
  add_database(token, options->database);
  token.callback([options] { print_metrics_token(*options); });
}

void add_reset_link(CLI::App& app) {
  const auto options = std::make_shared<ResetLinkOptions>();
  CLI::App& command =
      *app.add_subcommand("reset-link", "Print a one-time link for someone to set a new password");
  command.add_option("USER", options->user, "A name, a mail address or an id")->required();
  add_database(command, options->database);
  add_public_url(command, options->public_origin);
  command.callback([options] { print_reset_link(*options); });
}

/// Commands that the help lists under one heading.
void add_group(CLI::App& app, const char* heading, std::initializer_list<void (*)(CLI::App&)> all) {
  const std::size_t before = app.get_subcommands({}).size();
  for (const auto add : all) add(app);
  const std::vector<CLI::App*> commands = app.get_subcommands({});
  for (CLI::App* command : std::span(commands).subspan(before)) command->group(heading);
}

}  // namespace

void start_libraries() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
  spdlog::set_default_logger(spdlog::stderr_color_mt("halfbound"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
#if GOOGLE_PROTOBUF_VERSION < 4000000
  // Otherwise any client could write to the log, by sending text that is not UTF-8.
  google::protobuf::SetLogHandler(nullptr);
#endif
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
    app.set_version_flag("--version",
                         fmt::format("halfbound {} (protocol halfbound.v1, database schema {})",
                                     HALFBOUND_VERSION, persistence::migrations().size()),
                         "Print the version and exit");
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    // A command is required only after parsing, so that the error names a misspelt one.
    app.require_subcommand(0, 1);
    app.callback([&app] {
      if (app.get_subcommands().empty()) throw CLI::RequiredError("A command");
    });
    add_group(app, kClubCommands, {add_serve, add_upkeep, add_reset_link});
    add_group(app, kGameCommands, {add_games, add_records, add_analyse});
    add_group(app, kDesignCommands, {add_scenario, add_simulate, add_campaign, add_roster});
    // The footer is set last, or every command would inherit it.
    app.footer(kHelpFooter);
  };
  return run(define, argc, argv);
}

}  // namespace halfbound::cli
