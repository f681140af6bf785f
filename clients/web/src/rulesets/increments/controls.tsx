import { DeployMarks } from "@/kit/deploy/DeployMarks";
import type { ControlsFor } from "@/kit/rule-set";
import { Decision } from "./panel/Decision";
import { Gauges } from "./panel/Gauges";
import { PlayController } from "./play-controller";
import { Pieces } from "./table/Pieces";
import { AdvisedGhost } from "./table/Plans";

export const incrementsControls: ControlsFor = (game, viewport) => {
  const controller = new PlayController(game, viewport);
  return {
    pieces: (
      <>
        <Pieces controller={controller} />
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
};
