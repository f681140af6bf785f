import type { Controls, ControlsFor } from "@/rules/rule-set";
import { Desk } from "./desk";
import { Decision } from "./panel/Decision";
import { Pieces } from "./table/Pieces";

export function controlsAt(desk: Desk): Controls {
  return {
    pieces: <Pieces desk={desk} />,
    panel: <Decision desk={desk} />,
    tapGround: (spot) => desk.tapGround(spot),
    confirm: () => desk.confirm(),
    escape: () => desk.escape(),
    dispose: () => desk.dispose(),
  };
}

export const moraleControls: ControlsFor = (game, viewport) => controlsAt(new Desk(game, viewport));
