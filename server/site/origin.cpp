#include "server/site/origin.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

namespace halfbound::server {

std::optional<std::string> origin_of(std::string_view url) {
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed) return std::nullopt;
  boost::urls::url address = *parsed;
  address.normalize_scheme().normalize_authority();
  const bool secure = address.scheme() == "https";
  if ((!secure && address.scheme() != "http") || address.encoded_host().empty() ||
      address.has_userinfo() || address.encoded_path().size() > 1 || address.has_query() ||
      address.has_fragment()) {
    return std::nullopt;
  }
  if (address.port() == (secure ? "443" : "80")) address.remove_port();
  return std::string(address.encoded_origin());
}

}  // namespace halfbound::server
