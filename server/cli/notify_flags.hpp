#pragma once

#include "server/cli/cli.hpp"

namespace halfbound::cli {

/// The command must already have --public-url, since links in mail cannot come from a Host header.
void add_notify_flags(CLI::App& command, server::NotifyOptions& options);

}  // namespace halfbound::cli
