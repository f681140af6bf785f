import type { Scope } from "@gen/v1/protocol_pb";
import type { GameSummary } from "@gen/v1/summary_pb";
import { useEffect, useState } from "preact/hooks";
import { connection } from "./connection";
import { useLoaded } from "./hooks";

interface GameList {
  games?: GameSummary[];
  failure?: string;
  /** For a list whose deletions are not pushed. */
  forget(id: string): void;
}

/** A push does not say which list it is for, so `belongs` does. */
export function useGameList(scope: Scope, belongs: (game: GameSummary) => boolean): GameList {
  const [games, setGames] = useState<GameSummary[]>();
  const { failure } = useLoaded(async () => {
    setGames((await connection.insist({ case: "listGames", value: { scope } }, "gameList")).games);
  });
  const forget = (gone: string): void =>
    setGames((known) => known?.filter(({ id }) => id !== gone));
  useEffect(
    () =>
      connection.onPush(({ case: kind, value }) => {
        if (kind === "gameDeleted") forget(value.gameId);
        if (kind !== "gameSummary") return;
        setGames((known) => known && [value, ...known.filter(({ id }) => id !== value.id)]);
      }),
    [],
  );
  return { games: games?.filter(belongs), failure, forget };
}
