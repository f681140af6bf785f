#pragma once

namespace CLI {
class App;
}

namespace halfbound::cli {

/// Adds --config. Each flag of the command that `serve` also has is then taken, unless it is given,
/// from HALFBOUND_ITS_NAME, or else from that file. Call it before adding those flags.
void add_settings(CLI::App& command);

}  // namespace halfbound::cli
