import type { ControlsFor } from "@/rules/rule-set";
import { controlsAt } from "../controls";
import { LiveDesk } from "../live-desk";
import { Coach } from "./coach";
import { Ring } from "./Ring";
import { Strip } from "./Strip";

export const coachedControls: ControlsFor = (game, viewport) => {
  const desk = new LiveDesk(game, viewport);
  const controls = controlsAt(desk);
  const coach = new Coach(desk);
  return {
    ...controls,
    pieces: (
      <>
        {controls.pieces}
        <Ring coach={coach} />
      </>
    ),
    coach: <Strip coach={coach} />,
    dispose() {
      coach.dispose();
      controls.dispose();
    },
  };
};
