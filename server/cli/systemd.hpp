#pragma once

namespace halfbound::cli {

/// So that `systemctl start` waits for the server, and fails if it does. Outside systemd, nothing.
void tell_systemd_ready();

}  // namespace halfbound::cli
