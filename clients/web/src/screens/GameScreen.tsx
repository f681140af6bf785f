import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Battle } from "@/game/Battle";
import type { Game } from "@/game/game";
import { openGame } from "@/game/open-game";
import { connection, reasonOf } from "@/net/connection";
import type { RuleSet } from "@/rules/rule-set";
import { sentence } from "@/words";
import { DeadEnd, Waiting } from "./Page";

const ADVICE =
  "A seat belongs to the browser that took it. To join a friend's battle, ask for the invitation link.";

interface Laid {
  game: Game;
  controlsFor: RuleSet["controls"];
}

/** If the coach cannot be fetched, the battle can still be fought without it. */
async function layTable(game: Game): Promise<Laid> {
  const { scenario, rules } = game;
  const coached = scenario.guided ? await rules.coached?.().catch(() => undefined) : undefined;
  return { game, controlsFor: coached ?? rules.controls };
}

function OpenedGame({ id }: { id: string }): JSX.Element {
  const [laid, setLaid] = useState<Laid>();
  const [failure, setFailure] = useState("");
  useEffect(() => {
    const opening = openGame(id);
    opening.then(layTable).then(setLaid, (error: unknown) => setFailure(reasonOf(error)));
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
  return laid ? <Battle {...laid} /> : <Waiting>Laying out the table…</Waiting>;
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>Laying out the table…</Waiting>;
  if (user === null) return <DeadEnd title="You have no seat here">{ADVICE}</DeadEnd>;
  return <OpenedGame key={user.id} id={id} />;
}
