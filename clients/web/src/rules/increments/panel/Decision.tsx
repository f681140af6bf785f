import { Presence } from "@gen/increments/v1/table_pb";
import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { FinishUnit } from "@/game/teams/FinishUnit";
import { Button } from "@/ui/Button";
import { EndHalf } from "@/ui/EndHalf";
import type { LiveDesk } from "../live-desk";
import { Actions } from "./Actions";
import { Key } from "./Key";
import { Roster } from "./Roster";
import { StandCard } from "./StandCard";
import "./panel.css";

type Props = { desk: LiveDesk };

/** Staying hidden is what a hidden stand is for, so it does not count as idle. */
function idleStands({ picks }: LiveDesk): string[] {
  return picks.view.stands
    .filter(
      ({ id, presence, tiSpent }) => picks.canAct(id) && !tiSpent && presence !== Presence.HIDDEN,
    )
    .map(({ name }) => name);
}

/** The Time Increment game's part of the panel. */
export function Decision({ desk }: Props): JSX.Element {
  const { picks, game } = desk;
  const { stand } = picks;
  const asked = picks.choices.value !== undefined;
  return (
    <>
      {asked && <FinishUnit game={game} />}
      {stand ? <StandCard desk={desk} stand={stand} /> : <Roster desk={desk} />}
      {asked && stand?.side === game.side && <Actions desk={desk} />}
      {asked && (
        <div class={stand ? "pair" : "pair commit"}>
          {stand && (
            <Button icon={ChevronLeft} onClick={() => picks.select(0)}>
              All stands
            </Button>
          )}
          <EndHalf
            idle={idleStands(desk)}
            busy={stand !== undefined}
            part={game.seating.unfinishedMates.length > 0}
            onEnd={() => desk.send({ case: "endHalf", value: {} })}
          />
        </div>
      )}
      {!stand && <Key desk={desk} />}
    </>
  );
}
