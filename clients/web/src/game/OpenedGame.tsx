import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused, reasonOf } from "@/net/connection";
import type { ControlsFor } from "@/rules/rule-set";
import { DeadEnd, Waiting } from "@/screens/Page";
import { UNFETCHED } from "@/ui/fetched";
import { sentence } from "@/words";
import { Battle } from "./Battle";
import type { Game } from "./game";
import { openGame } from "./open-game";

interface Laid {
  game: Game;
  controlsFor: ControlsFor;
}

/** If the coach cannot be fetched, the battle can still be fought without it. */
async function layTable(game: Game): Promise<Laid> {
  const { scenario, rules, seating } = game;
  const guided = scenario.guided && !seating.spectating;
  const coached = guided ? await rules.coached?.().catch(() => undefined) : undefined;
  const controlsFor = coached ?? (await rules.controls().catch(() => undefined));
  if (!controlsFor) throw new Error(`${UNFETCHED} Reload it.`);
  return { game, controlsFor };
}

interface Props {
  id: string;
  /** What to do about a battle that the server will not show. */
  advice: string;
}

function Sitting({ id, advice, onReseated }: Props & { onReseated(): void }): JSX.Element {
  const [laid, setLaid] = useState<Laid>();
  const [failure, setFailure] = useState("");
  useEffect(() => {
    const opening = openGame(id);
    opening.then(layTable).then(setLaid, (error: unknown) => {
      setFailure(`${sentence(reasonOf(error))} ${error instanceof Refused ? advice : ""}`);
    });
    return () =>
      void opening.then(
        (opened) => opened.close(),
        () => {},
      );
  }, [id]);
  const reseated = laid?.game.seating.changed.value;
  useEffect(() => (reseated ? onReseated() : undefined), [reseated]);
  if (failure) return <DeadEnd title="This battle cannot be opened">{failure}</DeadEnd>;
  if (laid?.game.subscription.deleted.value) {
    return (
      <DeadEnd title="This battle has been deleted">
        One of its players, or the club's administrator, has cleared the table.
      </DeadEnd>
    );
  }
  return laid && !reseated ? <Battle {...laid} /> : <Waiting>Laying out the table…</Waiting>;
}

/** A game's table, laid afresh whenever the user gains or loses a seat at it. */
export function OpenedGame(props: Props): JSX.Element {
  const [sitting, setSitting] = useState(0);
  return <Sitting key={sitting} {...props} onReseated={() => setSitting(sitting + 1)} />;
}
