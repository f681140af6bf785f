#pragma once

#include <functional>

namespace CLI {
class App;
}

namespace halfbound::cli {

/// libsodium, and the log. `run` calls it.
void start_libraries();

/// The program `halfbound`.
int main(int argc, char** argv);

/// Parses the command line, which runs the command. Returns 0, 1 if it failed, or 2 for a wrong
/// call.
int run(const std::function<void(CLI::App&)>& define, int argc, char** argv);

}  // namespace halfbound::cli
