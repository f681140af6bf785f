#pragma once

#include "server/site/serve.hpp"

namespace CLI {
class App;
}

// What these are given must outlive the parse.
namespace halfbound::cli {

/// Each of these is also a setting.
void add_serve_flags(CLI::App& command, server::ServeOptions& options);
void add_public_url(CLI::App& command, std::string& public_origin);

}  // namespace halfbound::cli
