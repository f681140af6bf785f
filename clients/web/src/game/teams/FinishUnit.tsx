import type { JSX } from "preact";
import { Button } from "@/ui/Button";
import { capitalised, listOf } from "@/words";
import type { Game } from "../game";

/** For the commander whose unit holds the table, while she is giving orders. */
export function FinishUnit({ game }: { game: Game }): JSX.Element | null {
  const { seating, script } = game;
  const active = game.view.progress?.activeUnit;
  const mates = seating.unfinishedMates.map(({ id }) => seating.nameOf(id));
  if (!active || mates.length === 0 || seating.commanderOf(game.side, active) !== seating.own)
    return null;
  return (
    <div class="notice holding">
      <p>
        {capitalised(listOf(mates))} must wait until {script.name(active)} finishes.
      </p>
      <Button
        aria-label={`Finish with ${script.name(active)}`}
        onClick={() => game.send({ kind: { case: "finishUnit", value: {} } })}
      >
        Finish
      </Button>
    </div>
  );
}
