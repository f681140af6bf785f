#pragma once

#include <string>
#include <vector>

namespace halfbound::server {

/// What the operator lets the server send.
struct NotifyOptions {
  /// smtp://HOST:PORT, which must offer STARTTLS, or smtps://HOST:PORT. Empty for no mail.
  std::string smtp_url;
  std::string smtp_user;
  std::string smtp_password;
  /// Certificates to trust in place of the system's.
  std::string smtp_ca_file;
  std::string mail_from;
  /// As `origin_of` gives them.
  std::vector<std::string> webhook_origins;
};

}  // namespace halfbound::server
