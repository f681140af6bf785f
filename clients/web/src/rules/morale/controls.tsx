import { handlersOf } from "@/rules/handlers";
import type { Controls, ControlsFor } from "@/rules/rule-set";
import { LiveDesk } from "./live-desk";
import { Decision } from "./panel/Decision";
import { Pieces } from "./table/Pieces";

export function controlsAt(desk: LiveDesk): Controls {
  return {
    pieces: <Pieces desk={desk} />,
    panel: <Decision desk={desk} />,
    selected: desk.picks.selected,
    confirm: () => desk.confirm(),
    ...handlersOf(desk),
  };
}

export const moraleControls: ControlsFor = (game, viewport) =>
  controlsAt(new LiveDesk(game, viewport));
