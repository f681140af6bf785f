import { DeployMarks } from "@/kit/deploy/DeployMarks";
import type { Controls, ControlsFor } from "@/kit/rule-set";
import { Decision } from "./panel/Decision";
import { Gauges } from "./panel/Gauges";
import { PlayController } from "./play-controller";
import { Pieces } from "./table/Pieces";
import { AdvisedGhost } from "./table/Plans";
import { TryMarks } from "./table/TryMarks";

export function controlsAt(controller: PlayController): Controls {
  return {
    pieces: (
      <>
        <Pieces controller={controller} />
        <TryMarks controller={controller} />
        <DeployMarks deployer={controller.deployer} />
      </>
    ),
    panel: <Decision controller={controller} />,
    gauges: <Gauges controller={controller} />,
    ghost: (ghost) => <AdvisedGhost controller={controller} {...ghost} />,
    selected: controller.picks.selected,
    confirm: () => controller.confirm(),
    ...controller.handlers,
  };
}

export const moraleControls: ControlsFor = (game, viewport) =>
  controlsAt(new PlayController(game, viewport));
