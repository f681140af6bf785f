import type { Controls } from "@/rules/rule-set";
import type { Desk } from "./desk";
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
