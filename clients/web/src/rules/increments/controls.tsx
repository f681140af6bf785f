import { handlersOf } from "@/rules/handlers";
import type { ControlsFor } from "@/rules/rule-set";
import { LiveDesk } from "./live-desk";
import { Decision } from "./panel/Decision";
import { Gauges } from "./panel/Gauges";
import { Pieces } from "./table/Pieces";

export const incrementsControls: ControlsFor = (game, viewport) => {
  const desk = new LiveDesk(game, viewport);
  return {
    pieces: <Pieces desk={desk} />,
    panel: <Decision desk={desk} />,
    gauges: <Gauges desk={desk} />,
    selected: desk.picks.selected,
    confirm: () => void desk.march(),
    ...handlersOf(desk),
  };
};
