import { DeployMarks } from "@/kit/deploy/DeployMarks";
import type { ControlsFor } from "@/kit/rule-set";
import { Decision } from "./panel/Decision";
import { Gauges } from "./panel/Gauges";
import { PlayController } from "./play-controller";
import { AdviceMarks } from "./table/AdviceMarks";
import { Pieces } from "./table/Pieces";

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
    drawAdvice: (advice) => <AdviceMarks controller={controller} advice={advice} />,
    selected: controller.picks.selected,
    confirm: () => controller.confirm(),
    ...controller.handlers,
  };
};
