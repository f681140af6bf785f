import type { JSX } from "preact";
import { handlersOf } from "@/rules/handlers";
import type { ReplayKit } from "@/rules/rule-set";
import { Desk } from "./desk";
import { Gauges } from "./panel/Gauges";
import { Key } from "./panel/Key";
import { Roster } from "./panel/Roster";
import { StandCard } from "./panel/StandCard";
import { Pieces } from "./table/Pieces";
import "./panel/panel.css";

export function Position({ desk }: { desk: Desk }): JSX.Element {
  const { stand } = desk.picks;
  if (stand) return <StandCard desk={desk} stand={stand} />;
  return (
    <>
      <Roster desk={desk} hinted={false} />
      <Key desk={desk} />
    </>
  );
}

export const replayKit: ReplayKit = {
  exhibit(game, viewport) {
    const desk = new Desk(game, viewport);
    return {
      pieces: <Pieces desk={desk} />,
      panel: <Position desk={desk} />,
      gauges: <Gauges desk={desk} />,
      ...handlersOf(desk),
    };
  },
};
