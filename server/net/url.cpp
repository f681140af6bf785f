#include "server/site/url.hpp"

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

std::string percent_decoded(std::string_view text) {
  const auto checked = boost::urls::make_pct_string_view(text);
  return checked ? checked->decode() : std::string();
}

}  // namespace halfbound::server
