#pragma once

#include "server/games/draft.hpp"

namespace halfbound::server {

/// Decides who is to be told what. Being connected counts for nothing: only giving an order, or no
/// longer being waited for, calls a notice back.
void make_notices(Draft& draft);

}  // namespace halfbound::server
