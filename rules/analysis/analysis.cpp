#include "rules/analysis/analysis.hpp"
#include "rules/analysis/advice.hpp"
#include "rules/players/match.hpp"
#include "rules/registry.hpp"
namespace halfbound::analysis {
std::uint32_t method() { return 0; }
pb::Analysis analyse(std::span<const pb::Step>, const OnProgress&) { throw BrokenInvariant("the analyst has not landed yet"); }
pb::Advice advise(const Game& game, Side side, SeatId seat) { pb::Advice a; a.set_side(side); a.set_reason("Placeholder."); *a.mutable_order() = players::computer_command(game, side, rule_set_of(game.table().field().scenario).player("bot"), 0, seat).order(); return a; }
}
