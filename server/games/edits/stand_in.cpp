#include "server/games/edits/stand_in.hpp"

#include <fmt/format.h>

#include "rules/core/errors.hpp"

namespace halfbound::server {
namespace {

Objection has_not_left(const SeatRow& seat, const Absence& absence, std::chrono::minutes wait,
                       std::string_view then) {
  const std::string& name = seat.user.name;
  if (!absence.away) return name + " is at the table.";
  if (absence.has_a_clock) return fmt::format("{} has until the clock runs out.", name);
  if (!absence.waited_for) return fmt::format("The game is not waiting for {}.", name);
  if (*absence.away >= wait) return std::nullopt;
  const auto left = std::chrono::ceil<std::chrono::minutes>(wait - *absence.away).count();
  return fmt::format("{} may be coming back. {} after {} more {}.", name, then, left,
                     left == 1 ? "minute" : "minutes");
}

}  // namespace

Objection keeps_her_command(const SeatRow& chief, const Absence& absence,
                            std::chrono::minutes wait) {
  // The clock is the whole team's, so a team-mate need not wait for it to run out.
  return has_not_left(chief, {absence.waited_for, false, absence.away}, wait,
                      "You can take command");
}

pb::ComputerLevel known_level(pb::ComputerLevel level) {
  if (!pb::ComputerLevel_IsValid(level)) {
    throw Refused(pb::REFUSAL_CODE_MALFORMED, "The computer's level is EASY, FULL or EXPERT.");
  }
  return level;
}

pb::ComputerLevel level_granted(const SeatRow& seat, std::string_view asker,
                                pb::ComputerLevel wanted, const Absence& absence,
                                std::chrono::minutes stand_in_after) {
  if (known_level(wanted) == pb::COMPUTER_LEVEL_UNSPECIFIED) {
    if (seat.user.id.empty() && seat.invitation.empty()) refuse_if("Nobody else has that seat.");
    if (!seat.user.id.empty() && seat.user.id != asker)
      throw forbidden(fmt::format("Only {} can take that seat back.", seat.user.name));
    return wanted;
  }
  if (seat.user.id.empty() || seat.user.id == asker) return wanted;
  if (seat.computer != 0) return static_cast<pb::ComputerLevel>(seat.computer);
  refuse_if(has_not_left(seat, absence, stand_in_after, "The computer can stand in"));
  // Nobody may choose a weak stand-in for her opponent.
  return pb::COMPUTER_LEVEL_FULL;
}

const SeatRow* computer_awaited(const GameRow& row, const pb::Ledger& ledger, const Game& game) {
  if (ledger.paused()) return nullptr;
  for (const pb::Question& question : game.pending().questions()) {
    for (const SeatId id : question.seats()) {
      if (const SeatRow& seat = seat_numbered(row, id); seat.computer != 0) return &seat;
    }
  }
  return nullptr;
}

}  // namespace halfbound::server
