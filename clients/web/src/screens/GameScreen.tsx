import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Battle } from "@/game/Battle";
import type { Game } from "@/game/game";
import { openGame } from "@/game/open-game";
import { connection, reasonOf } from "@/net/connection";
import { sentence } from "@/words";
import { DeadEnd, Waiting } from "./Page";

const ADVICE =
  "A seat belongs to the browser that took it. To join a friend's battle, ask for the invitation link.";

function OpenedGame({ id }: { id: string }): JSX.Element {
  const [game, setGame] = useState<Game>();
  const [failure, setFailure] = useState("");
  useEffect(() => {
    const opening = openGame(id);
    opening.then(setGame, (error: unknown) => setFailure(reasonOf(error)));
    return () =>
      void opening.then(
        (opened) => opened.close(),
        () => {},
      );
  }, [id]);
  if (failure)
    return (
      <DeadEnd title="This battle cannot be opened">
        {sentence(failure)} {ADVICE}
      </DeadEnd>
    );
  return game ? <Battle game={game} /> : <Waiting>Laying out the table…</Waiting>;
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>Laying out the table…</Waiting>;
  if (user === null) return <DeadEnd title="You have no seat here">{ADVICE}</DeadEnd>;
  return <OpenedGame key={user.id} id={id} />;
}
