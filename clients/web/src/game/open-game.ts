import { connection } from "@/net/connection";
import { recall } from "@/preferences";
import { Feed } from "./feed";
import { Game, seenKey } from "./game";

/** Watches every seat that the user has in a game. */
export async function openGame(id: string): Promise<Game> {
  const { games } = await connection.insist({ case: "listGames", value: {} }, "gameList");
  const me = connection.user.peek()?.id;
  const seats = games.find((game) => game.id === id)?.seats ?? [];
  const feeds = seats.filter((seat) => seat.user?.id === me).map((seat) => new Feed(id, seat));
  const stored = Number.parseInt(recall(seenKey(id)) ?? "", 10);
  const seen = stored >= 0 ? stored : undefined;
  const [watching] = await Promise.all(feeds.map((feed) => feed.watch(seen)));
  const began = watching?.steps[0]?.events[0]?.kind;
  const scenario = began?.case === "gameBegan" ? began.value.scenario : undefined;
  const feed = feeds.find((each) => each.prompt.peek()) ?? feeds[0];
  const view = watching?.steps.at(-1)?.view;
  if (!watching?.game || !scenario || !feed || !view) {
    throw new Error("You have no seat in a battle at this address.");
  }
  return new Game({ summary: watching.game, scenario, feeds, feed, view });
}
