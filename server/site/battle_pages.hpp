#pragma once

#include "server/archive/previews.hpp"
#include "server/net/site.hpp"

// The addresses that show one battle, and the tags from which other sites preview them.
namespace halfbound::server {

/// The game whose table, replay or report is at that path. Empty for any other path.
std::string game_shown_at(std::string_view path);
/// Whether it is the address of an embedded replay, which alone may be put in a frame.
bool is_an_embed(std::string_view path);

/// The client's page, with Open Graph tags. No cache may keep it, since the battle may be made
/// private again.
net::Response page_with_preview(std::string_view page, const LinkPreview& preview,
                                std::string_view origin, std::string_view path);

}  // namespace halfbound::server
