#include "server/archive/archive.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/archive/analysis_access.hpp"
#include "server/archive/audit.hpp"
#include "server/archive/honours.hpp"
#include "server/archive/import.hpp"
#include "server/archive/kept_analysis.hpp"
#include "server/archive/memoirs.hpp"
#include "server/archive/replay.hpp"
#include "server/archive/search.hpp"
#include "server/records/record_memory.hpp"

namespace halfbound::server {
namespace {

constexpr std::size_t kThreadsForPages = 2;
constexpr std::uint32_t kMostStepsAtOnce = 100;
/// Well within the time that proxies and browsers allow a download to begin.
constexpr std::chrono::seconds kReportWaitsForAnalysis{20};

/// The name goes in an HTTP header, so it is plain ASCII: "germantown-0123456789abcdef.json".
std::string file_name_for(const GameRow& game, const ExportFormat& format) {
  constexpr std::size_t kLongestStem = 40;
  std::string stem = game.scenario.substr(game.scenario.rfind('/') + 1, kLongestStem);
  std::ranges::replace_if(
      stem, [](char c) { return !std::isalnum(c, std::locale::classic()); }, '-');
  return fmt::format("{}-{}.{}", stem, game.id, format.extension);
}

}  // namespace

Archive::Archive(const std::string& database, Store& store, GameRegistry& registry,
                 Timekeeper& timekeeper, const boost::asio::any_io_executor& home)
    : store_(store),
      registry_(registry),
      timekeeper_(timekeeper),
      pages_(database, kThreadsForPages),
      files_(database, 1),
      analyst_(database, store, home) {}

awaitable<pb::SearchResults> Archive::search(const Requester& requester,
                                             const pb::SearchGames& request) {
  const Summarise summarise = [&requester, now = timekeeper_.now()](const GameRow& row) {
    return summary_of(row, requester.account, requester.base_url, now);
  };
  const auto read = [&](Database& database) {
    return search_archive(database, requester.account, request, summarise);
  };
  co_return co_await pages_.read(read);
}

awaitable<pb::PlayerRecord> Archive::player_record(const Requester& requester,
                                                   const std::string& player_id) {
  const auto read = [&](Database& database) {
    return record_of_player(database, requester.account, player_id);
  };
  co_return co_await pages_.read(read);
}

awaitable<pb::Honours> Archive::honours(const Account& reader, const std::string& campaign) {
  const auto read = [&](Database& database) { return honours_for(database, reader, campaign); };
  co_return co_await pages_.read(read);
}

awaitable<pb::Review> Archive::review(const Requester& requester, const pb::ReadReview& request) {
  const auto read = [&, now = timekeeper_.now()](Database& database) {
    const Account& user = requester.account;
    StoredBattle battle = read_battle(database, request.game_id(), user);
    if (may_analyse(battle.row, user)) battle.analysis = kept_analysis(database, battle);
    pb::Review review = review_of(battle, eyes_granted(battle.row, user, request.eyes()), user);
    *review.mutable_game() = summary_of(battle.row, user, requester.base_url, now);
    for (const pb::Eyes eyes : eyes_allowed(battle.row, user)) review.add_allowed(eyes);
    review.set_wants_cover(wants_cover(database, battle.row, user));
    review.set_may_analyse(may_analyse(battle.row, user));
    review.set_may_annotate(user.membership == pb::MEMBERSHIP_MEMBER);
    review.set_may_refight(review.may_annotate() && battle.over() &&
                           !battle.row.campaign_link.sealed);
    return review;
  };
  co_return co_await pages_.read(read);
}

awaitable<pb::Steps> Archive::steps(const Requester& requester, const pb::ReadSteps& request) {
  if (request.count() < 1 || request.count() > kMostStepsAtOnce)
    throw malformed(fmt::format("Ask for 1 to {} steps.", kMostStepsAtOnce));
  const auto read = [&](Database& database) {
    const StoredBattle battle = read_battle(database, request.game_id(), requester.account);
    return replay_part(rule_set_of(battle.steps.front()), battle.steps,
                       eyes_granted(battle.row, requester.account, request.eyes()), request.from(),
                       request.count());
  };
  co_return co_await pages_.read(read);
}

awaitable<pb::Audit> Archive::audit(const Requester& requester, const std::string& game_id) {
  const auto read = [&](Database& database) {
    return open_audit(read_battle(database, game_id, requester.account));
  };
  co_return co_await pages_.read(read);
}

awaitable<pb::AnalysisState> Archive::analysis(const Requester& requester,
                                               const std::string& game_id,
                                               std::weak_ptr<Client> client) {
  Analyst::Subject subject{game_id};
  const auto read = [&](Database& database) {
    const StoredBattle battle = read_battle(database, game_id, requester.account);
    require_may_analyse(battle.row, requester.account);
    subject.steps = battle.steps.size();
    return kept_analysis(database, battle);
  };
  std::optional<pb::Analysis> kept = co_await pages_.read(read);
  if (!kept) co_return analyst_.follow(subject, requester.account.id, std::move(client));
  pb::AnalysisState state;
  state.set_game_id(game_id);
  state.set_percent(100);
  *state.mutable_analysis() = std::move(*kept);
  co_return state;
}

awaitable<void> Archive::await_analysis(const Account& user, const std::string& game_id) {
  Analyst::Subject subject{game_id};
  const auto lacks_one = [&](Database& database) {
    const StoredBattle battle = read_battle(database, game_id, user);
    subject.steps = battle.steps.size();
    return may_analyse(battle.row, user) && !kept_analysis(database, battle);
  };
  const bool lacking = co_await pages_.read(lacks_one);
  if (lacking) co_await analyst_.await(subject, user.id, kReportWaitsForAnalysis);
}

awaitable<pb::Annotations> Archive::annotations(const Requester& requester,
                                                const std::string& game_id, pb::Eyes eyes) {
  const auto read = [&](Database& database) {
    const StoredBattle battle = read_battle(database, game_id, requester.account);
    const AnnotationTargets targets(battle.steps,
                                    eyes_granted(battle.row, requester.account, eyes));
    return annotations_message(targets.seen_of(battle.annotations), battle.row, requester.account);
  };
  co_return co_await pages_.read(read);
}

awaitable<pb::Annotations> Archive::annotate(const Requester& requester,
                                             const pb::Annotate& request) {
  const auto check = [&](Database& database) {
    const StoredBattle battle = read_battle(database, request.game_id(), requester.account);
    return AnnotationTargets(battle.steps,
                             eyes_granted(battle.row, requester.account, request.eyes()))
        .row_for(request.annotation());
  };
  AnnotationRow row = co_await pages_.read(check);
  row.game = request.game_id();
  row.writer.id = requester.account.id;
  row.written_ms = timekeeper_.now().utc_ms;
  auto saved = persistence::Saved::kYes;
  const auto write = [&](Database& database) {
    saved =
        persistence::save_annotation(database, row, row.bookmark ? kMostBookmarks : kMostComments);
  };
  co_await store_.write(write);
  require_saved(saved, row);
  co_return co_await annotations(requester, request.game_id(), request.eyes());
}

awaitable<pb::Annotations> Archive::delete_annotation(const Requester& requester,
                                                      const pb::DeleteAnnotation& request) {
  const auto find = [&](Database& database) {
    const GameRow game = visible_game(database, request.game_id(), requester.account);
    const auto all = persistence::annotations_for(database, game.id, requester.account.id);
    const auto found = std::ranges::find(all, request.id(), &AnnotationRow::id);
    if (found != all.end() && !may_delete(*found, game, requester.account))
      throw forbidden("That is someone else's to delete.");
    return found != all.end();
  };
  const auto write = [&](Database& database) {
    persistence::delete_annotation(database, request.game_id(), request.id());
  };
  // Deleting an annotation twice is not an error.
  const bool there = co_await pages_.read(find);
  if (there) co_await store_.write(write);
  co_return co_await annotations(requester, request.game_id(), request.eyes());
}

awaitable<pb::Memoirs> Archive::write_memoir(const Requester& requester,
                                             const pb::WriteMemoir& request) {
  std::exception_ptr refusal;
  const auto write = [&, now = timekeeper_.now()](Database& database) {
    refusal = nullptr;
    // A job that throws would have the others of its commit run again.
    try {
      store_memoir(database, request, requester.account, now.utc_ms);
    } catch (const Refused&) {
      refusal = std::current_exception();
    }
  };
  co_await store_.write(write);
  if (refusal) std::rethrow_exception(refusal);
  const auto read = [&](Database& database) {
    const GameRow game = visible_game(database, request.game_id(), requester.account);
    return memoirs_for(game, persistence::memoirs_of(database, game.id), requester.account);
  };
  co_return co_await pages_.read(read);
}

awaitable<std::optional<LinkPreview>> Archive::link_preview(const std::string& game_id) {
  const auto read = [&](Database& database) { return link_preview_of(database, game_id); };
  co_return co_await pages_.read(read);
}

awaitable<void> Archive::set_cover(const Account& user, const pb::SetCover& request) {
  std::optional<Refused> refusal;
  const auto write = [&](Database& database) { refusal = store_cover(database, user, request); };
  co_await store_.write(write);
  if (refusal) throw Refused(*refusal);
}

awaitable<Archive::File> Archive::export_game(const Requester& requester,
                                              const std::string& game_id,
                                              const ExportFormat& format,
                                              std::string_view report_page) {
  const bool is_a_report = format.name == "html";
  if (is_a_report) co_await await_analysis(requester.account, game_id);
  const auto make = [&, now = timekeeper_.now()](Database& database) {
    StoredBattle battle = read_battle(database, game_id, requester.account);
    if (is_a_report && may_analyse(battle.row, requester.account))
      battle.analysis = kept_analysis(database, battle);
    battle.pictures = pictures_to_carry(database, PictureHolder::kBattle, game_id);
    const pb::Eyes eyes = eyes_allowed(battle.row, requester.account).front();
    return File{file_name_for(battle.row, format),
                export_battle(battle, eyes, format, report_page, now)};
  };
  co_return co_await files_.read(make);
}

awaitable<pb::ImportResponse> Archive::import_game(const Requester& requester,
                                                   std::string_view bytes, IfNewer if_newer) {
  const auto check = [&, now = timekeeper_.now()](Database& /*database*/) {
    require_memory_for(bytes, *pb::Record::descriptor());
    return std::make_unique<GameImport>(bytes, requester.account.id, now);
  };
  const std::unique_ptr<GameImport> imported = co_await files_.read(check);
  const auto find = [&](Database& database) {
    return imported->existing_in(database, requester.account);
  };
  std::optional<GameRow> existing;
  if (if_newer == IfNewer::kUpdate) existing = co_await files_.read(find);
  const std::shared_ptr<LiveGame> live = existing ? registry_.game(existing->id) : nullptr;
  AsyncMutex::Lock lock;
  if (live) lock = co_await live->lock_for_replacement();
  GameImport::Stored stored;
  const auto write = [&](Database& database) {
    const bool unheld = if_newer == IfNewer::kUpdate && !live;
    stored = imported->store(database, requester.account, unheld ? IfNewer::kAsk : if_newer);
  };
  co_await store_.write(write);
  lock.reset();
  if (stored.over_quota) throw over_quota(requester.account);
  if (stored.newer && if_newer == IfNewer::kUpdate) throw cannot_update();
  if (!may_watch(stored.row, requester.account))
    throw forbidden("That battle is here already, and is private to its players.");
  if (!stored.already) registry_.announce_new(stored.row);
  pb::ImportResponse response;
  *response.mutable_game() =
      summary_of(stored.row, requester.account, requester.base_url, timekeeper_.now());
  response.set_already(stored.already);
  if (stored.newer) *response.mutable_newer() = *stored.newer;
  co_return response;
}

}  // namespace halfbound::server
