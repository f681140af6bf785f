import type { JSX } from "preact";
import type { ReplayPart } from "@/kit/rule-set";
import { Gauges } from "./panel/Gauges";
import { Key } from "./panel/Key";
import { Roster } from "./panel/Roster";
import { StandCard } from "./panel/StandCard";
import { Pieces } from "./table/Pieces";
import { AdvisedGhost } from "./table/Plans";
import { TableController, type TableProps } from "./table-controller";
import "./panel/panel.css";

export function Position({ controller }: TableProps): JSX.Element {
  const { stand } = controller.picks;
  if (stand) return <StandCard controller={controller} stand={stand} />;
  return (
    <>
      <Roster controller={controller} hinted={false} />
      <Key controller={controller} />
    </>
  );
}

export const replay: ReplayPart = {
  display(game, viewport) {
    const controller = new TableController(game, viewport);
    return {
      pieces: <Pieces controller={controller} />,
      panel: <Position controller={controller} />,
      gauges: <Gauges controller={controller} />,
      ghost: (ghost) => <AdvisedGhost controller={controller} {...ghost} />,
      ...controller.handlers,
    };
  },
};
