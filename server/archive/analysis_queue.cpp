#include "server/archive/analysis_queue.hpp"

#include "rules/core/errors.hpp"

namespace halfbound::server {

void AnalysisQueue::add(const std::string& asker, const std::string& game) {
  auto hers = std::ranges::find(askers_, asker, &Asker::id);
  if (hers == askers_.end() && askers_.size() < kMostAskers) hers = askers_.insert(hers, {asker});
  if (hers != askers_.end()) std::erase(hers->games, game);
  if (hers == askers_.end() || hers->games.size() >= kMostForOne) {
    throw Refused(pb::REFUSAL_CODE_LIMIT,
                  "Many battles are waiting to be analysed. Come back to this one in a minute.");
  }
  hers->games.push_back(game);
}

void AnalysisQueue::finish(const std::string& game) {
  askers_.splice(askers_.end(), askers_, askers_.begin());
  for (Asker& asker : askers_) std::erase(asker.games, game);
  askers_.remove_if([](const Asker& asker) { return asker.games.empty(); });
}

}  // namespace halfbound::server
