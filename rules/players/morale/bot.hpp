#pragma once

#include "rules/players/expertise.hpp"
#include "rules/players/morale/doctrine.hpp"

namespace halfbound::morale::bot {

/// Weighs each company's plans for its turn, and gives the first actions of up to `most` of the
/// best.
std::vector<players::Candidate> answers(const KnownState& known, const pb::Prompt& prompt,
                                        std::uint64_t seed, const Doctrine& doctrine,
                                        std::size_t most);

pb::Order play(const KnownState& known, const pb::Prompt& prompt, std::uint64_t seed,
               players::Style style);

}  // namespace halfbound::morale::bot
