#pragma once

#include <functional>
#include <span>

#include "halfbound/v1/analysis.pb.h"
#include "halfbound/v1/record.pb.h"
#include "rules/core/basics.hpp"

namespace halfbound::analysis {

/// Rises whenever an analysis would come out otherwise, so that those that are kept are made again.
std::uint32_t method();

/// Is often told the share of the work that is done, from 0 to 1. It may throw to stop the work.
using OnProgress = std::function<void(double)>;

/// Analyses a finished battle from all its stored steps. The same steps give the same analysis.
pb::Analysis analyse(std::span<const pb::Step> steps, const OnProgress& on_progress = {});

}  // namespace halfbound::analysis
