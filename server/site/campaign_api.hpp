#pragma once

#include "server/site/api.hpp"

// The routes under /api that carry a campaign's file or its record.
namespace halfbound::server {

awaitable<net::Response> create_campaign(const Call& call);
awaitable<net::Response> revise_campaign(const Call& call);
awaitable<net::Response> check_campaign(const Call& call);
awaitable<net::Response> shipped_campaign(const Call& call);
awaitable<net::Response> export_campaign(const Call& call);
awaitable<net::Response> import_campaign(const Call& call);

}  // namespace halfbound::server
