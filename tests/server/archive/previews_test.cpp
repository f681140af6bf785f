#include <fmt/format.h>

#include "persistence/file.hpp"
#include "persistence/pictures.hpp"
#include "tests/server/archive/battles.hpp"
#include "tests/server/club/table.hpp"
#include "tests/support/jpegs.hpp"

namespace halfbound::test {
namespace {

/// A battle, and what its attacker does to it.
struct PostedBattle {
  PostedBattle() : pair(duel(server)) {}

  void describe(const std::string& fields) {
    REQUIRE(ann()
                .ask(fmt::format("describe_game {{ game_id: '{}' {} }}", id(), fields))
                .has_game_summary());
  }
  void publish() { describe("visibility: VISIBILITY_PUBLIC"); }
  [[nodiscard]] std::string send(const Client& owner, int shade) const {
    return Json::parse(server.api("POST", "pictures", small_jpeg(shade), owner.token()).body)
        .at("id");
  }
  std::string set_cover(Client& user, const std::string& picture) const {
    return refusal_in(
        user.ask(fmt::format("set_cover {{ game_id: '{}' picture_id: '{}' }}", id(), picture)));
  }
  [[nodiscard]] HttpReply get(const std::string& path, const Headers& headers = {}) const {
    return http(server.port(), "GET", path, "", headers);
  }
  [[nodiscard]] std::string page() const { return get("/games/" + id()).body; }
  [[nodiscard]] bool stores(const std::string& picture) const {
    persistence::Database database = persistence::open_to_read(server.database());
    return persistence::picture_bytes(database, picture).has_value();
  }
  bool wants_cover(Client& reader) const { return review(reader, id()).review().wants_cover(); }
  Client& ann() { return pair.attacker; }
  [[nodiscard]] const std::string& id() const { return pair.attacker.game_id; }

  RunningServer server = RunningServer::seeded();
  Pair pair;
};

}  // namespace

TEST_CASE("only a public battle's page has a preview, and its text stays text", "[server]") {
  PostedBattle battle;
  const std::string origin = fmt::format("http://127.0.0.1:{}", battle.server.port());
  const std::string path = "/games/" + battle.id();
  const HttpReply unknown = battle.get("/games/0123456789abcdef");
  const auto is_as_unknown = [&](const std::string& address) {
    const HttpReply reply = battle.get(address);
    return reply.status == unknown.status && reply.body == unknown.body &&
           reply.headers.at("etag") == unknown.headers.at("etag");
  };
  CHECK(is_as_unknown(path));
  battle.describe("title: 'Secret' visibility: VISIBILITY_CLUB");
  CHECK(is_as_unknown(path));

  battle.describe(R"(title: '"><b>Fog & {0}' visibility: VISIBILITY_PUBLIC)");
  for (const char* rest : {"", "/", "/replay", "/replay/3", "/report"}) {
    const HttpReply reply =
        battle.get(path + rest, {{"If-None-Match", unknown.headers.at("etag")}});
    CHECK(reply.headers.at("cache-control") == "no-store");
    CHECK_THAT(reply.body, mentions(R"("og:title" content="&#34;&#62;&#60;b&#62;Fog &#38; {0}")"));
    CHECK_THAT(reply.body,
               mentions(fmt::format(R"("og:url" content="{}{}{}")", origin, path, rest)));
    CHECK_THAT(reply.body, mentions(origin + "/icons/512.png"));
    CHECK_THAT(reply.body, mentions("(Attacker) against the"));
  }
  CHECK(is_as_unknown(path + "/result"));
  CHECK(is_as_unknown("/embed/" + battle.id()));
  CHECK_THAT(battle.get(path + "/replay/\"><b>").body, mentions("/replay/&#34;&#62;&#60;b&#62;"));
  battle.pair.defender.core_order("resign {}");
  CHECK_THAT(battle.page(), mentions("(Attacker) beat the"));

  battle.describe("visibility: VISIBILITY_CLUB");
  CHECK(is_as_unknown(path));
}

TEST_CASE("a cover is shown while its battle is public, and goes when it is replaced", "[server]") {
  PostedBattle battle;
  Client& ann = battle.ann();
  Client& ben = battle.pair.defender;
  Client stranger(battle.server, battle.server.guest("Cat"));
  const std::string first = battle.send(ann, 1);
  const std::string address = "/api/pictures/" + first;
  CHECK_FALSE(battle.wants_cover(ann));
  CHECK_THAT(battle.set_cover(ann, first), mentions("Only a public battle"));

  battle.publish();
  CHECK(battle.wants_cover(ben));
  CHECK_FALSE(battle.wants_cover(stranger));
  CHECK_THAT(battle.set_cover(stranger, battle.send(stranger, 2)), mentions("FORBIDDEN"));
  CHECK_THAT(battle.set_cover(ben, first), mentions("a picture that you have sent"));
  CHECK(battle.get(address).status == 404);
  for (int times = 0; times < 2; ++times) CHECK(battle.set_cover(ann, first) == "not refused");
  CHECK_FALSE(battle.wants_cover(ben));
  CHECK_THAT(battle.page(), mentions(address));
  const HttpReply cover = battle.get(address);
  CHECK(cover.body == small_jpeg(1));
  CHECK(cover.headers.at("cache-control") == "private, no-cache");
  CHECK(cover.headers.at("cross-origin-resource-policy") == "cross-origin");

  battle.describe("visibility: VISIBILITY_CLUB");
  CHECK(battle.get(address, {{"If-None-Match", cover.headers.at("etag")}}).status == 404);
  CHECK(battle.get(address, {{"Authorization", "Bearer " + stranger.token()}}).status == 404);

  battle.publish();
  CHECK_FALSE(battle.wants_cover(ben));
  ben.core_order("resign {}");
  CHECK(battle.wants_cover(ben));
  const std::string second = battle.send(ben, 3);
  CHECK(battle.set_cover(ben, second) == "not refused");
  CHECK_FALSE(battle.stores(first));

  Client administrator(battle.server, battle.server.administrator());
  REQUIRE(refusal_in(administrator.ask(
              fmt::format("set_member {{ user_id: '{}' membership: MEMBERSHIP_ERASED }}",
                          ben.welcome.user().id()))) == "not refused");
  CHECK_THAT(battle.page(), mentions("/icons/512.png"));
  CHECK_THAT(battle.page(), mentions("(Erased player)"));
  CHECK(battle.wants_cover(ann));
  const std::string third = battle.send(ann, 4);
  CHECK(battle.set_cover(ann, third) == "not refused");
  REQUIRE(
      administrator.ask(fmt::format("delete_game {{ game_id: '{}' }}", battle.id())).has_done());
  CHECK_FALSE(battle.stores(third));
}

TEST_CASE("only an embed may be framed, and it renews no credential", "[server]") {
  PostedBattle battle;
  const Headers cookie{{"Cookie", "halfbound=" + battle.ann().token()}};
  const HttpReply embed = battle.get("/embed/" + battle.id(), cookie);
  CHECK_THAT(embed.headers.at("content-security-policy"), mentions("default-src 'self'"));
  CHECK_THAT(embed.headers.at("content-security-policy"), !mentions("frame-ancestors"));
  CHECK_FALSE(embed.headers.contains("set-cookie"));
  for (const std::string path : {"/", "/embed", "/embed/", "/embed/a/b", "/embed/a.html",
                                 "/%65mbed/a", "/games/a/replay", "/api/pictures/a"}) {
    INFO(path);
    CHECK_THAT(battle.get(path, cookie).headers.at("content-security-policy"),
               mentions("frame-ancestors 'none'"));
  }
}

}  // namespace halfbound::test
