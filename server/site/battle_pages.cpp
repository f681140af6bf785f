#include "server/site/battle_pages.hpp"

#include <algorithm>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

namespace halfbound::server {
namespace {

/// The parts of a path between its slashes. None for a file's, which has a dot.
std::vector<std::string> parts_of_page(std::string_view path) {
  std::vector<std::string> parts;
  if (!path.starts_with('/') || path.find('.') != std::string_view::npos) return parts;
  path.remove_prefix(1);
  if (path.ends_with('/')) path.remove_suffix(1);
  boost::split(parts, path, [](char letter) { return letter == '/'; });
  return parts;
}

std::string escaped_for_html(std::string_view text) {
  constexpr std::string_view kMarkup = "&<>\"'";
  std::string escaped;
  for (const char letter : text) {
    if (kMarkup.find(letter) == std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return escaped;
}

std::string preview_tags(const LinkPreview& preview, std::string_view origin,
                         std::string_view path) {
  const bool covered = !preview.cover.empty();
  const std::vector<std::pair<std::string_view, std::string>> properties{
      {"type", "article"},
      {"site_name", "Halfbound"},
      {"title", preview.title},
      {"description", preview.summary},
      {"url", fmt::format("{}{}", origin, path)},
      {"image", covered ? fmt::format("{}/api/pictures/{}", origin, preview.cover)
                        : fmt::format("{}/icons/512.png", origin)},
      {"image:alt", covered ? "A map of the battle" : "Halfbound's icon"}};
  std::string tags;
  for (const auto& [name, content] : properties)
    tags +=
        fmt::format(R"(<meta property="og:{}" content="{}" />)", name, escaped_for_html(content));
  return tags + fmt::format(R"(<meta name="twitter:card" content="{}" />)",
                            covered ? "summary_large_image" : "summary");
}

}  // namespace

std::string game_shown_at(std::string_view path) {
  const std::vector<std::string> parts = parts_of_page(path);
  if (parts.size() < 2 || parts[0] != "games") return {};
  const bool shown = parts.size() == 2 || (parts[2] == "report" && parts.size() == 3) ||
                     (parts[2] == "replay" && parts.size() <= 4);
  return shown ? parts[1] : std::string();
}

bool is_an_embed(std::string_view path) {
  return path.starts_with("/embed/") && parts_of_page(path).size() == 2;
}

net::Response page_with_preview(std::string_view page, const LinkPreview& preview,
                                std::string_view origin, std::string_view path) {
  std::string body(page);
  body.insert(std::min(body.find("</head>"), body.size()), preview_tags(preview, origin, path));
  return {200,
          {{"Content-Type", "text/html; charset=utf-8"}, {"Cache-Control", "no-store"}},
          std::move(body)};
}

}  // namespace halfbound::server
