#pragma once

#include "halfbound/v1/honours.pb.h"
#include "server/archive/analyst.hpp"
#include "server/archive/export.hpp"
#include "server/archive/import.hpp"
#include "server/archive/previews.hpp"
#include "server/games/game_registry.hpp"
#include "server/records/summary.hpp"

namespace halfbound::server {

/// The user who makes a request, and the address that links for her begin with.
struct Requester {
  Account account;
  std::string base_url;
};

/// The archive, for coroutines on the network thread. It has threads and connections of its own, so
/// that no search or file holds up a game. Each call throws Refused, or StoreError.
class Archive {
 public:
  Archive(const std::string& database, Store& store, GameRegistry& registry, Timekeeper& timekeeper,
          const boost::asio::any_io_executor& home);

  void stop() { analyst_.stop(); }

  awaitable<pb::SearchResults> search(const Requester& requester, const pb::SearchGames& request);
  awaitable<pb::PlayerRecord> player_record(const Requester& requester,
                                            const std::string& player_id);
  /// The club's table, or with a campaign's id, that season's.
  awaitable<pb::Honours> honours(const Account& reader, const std::string& campaign);

  awaitable<pb::Review> review(const Requester& requester, const pb::ReadReview& request);
  awaitable<pb::Steps> steps(const Requester& requester, const pb::ReadSteps& request);
  awaitable<pb::Advice> advice(const Requester& requester, const pb::AskAdvice& request);
  awaitable<pb::Audit> audit(const Requester& requester, const std::string& game_id);
  /// If none is kept, it is begun, and the client is pushed its progress and its result.
  awaitable<pb::AnalysisState> analysis(const Requester& requester, const std::string& game_id,
                                        std::weak_ptr<Client> client);

  awaitable<pb::Annotations> annotate(const Requester& requester, const pb::Annotate& request);
  awaitable<pb::Annotations> delete_annotation(const Requester& requester,
                                               const pb::DeleteAnnotation& request);

  awaitable<pb::Memoirs> write_memoir(const Requester& requester, const pb::WriteMemoir& request);

  awaitable<std::optional<LinkPreview>> link_preview(const std::string& game_id);
  awaitable<void> set_cover(const Account& user, const pb::SetCover& request);

  struct File {
    std::string name;
    std::string bytes;
  };

  awaitable<File> export_game(const Requester& requester, const std::string& game_id,
                              const ExportFormat& format, std::string_view report_page);
  awaitable<pb::ImportResponse> import_game(const Requester& requester, std::string_view bytes,
                                            IfNewer if_newer);

 private:
  /// Gives the analyst a while to make the battle's analysis, if it lacks one. No thread waits.
  awaitable<void> await_analysis(const Account& user, const std::string& game_id);
  awaitable<pb::Annotations> annotations(const Requester& requester, const std::string& game_id,
                                         pb::Eyes eyes);

  Store& store_;
  GameRegistry& registry_;
  Timekeeper& timekeeper_;
  /// Files have a pool of their own, because one may take seconds.
  ReaderPool pages_;
  ReaderPool files_;
  Analyst analyst_;
};

}  // namespace halfbound::server
