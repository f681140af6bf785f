import type { AdvicePart } from "@/kit/advice/part";
import { SketchMarks } from "@/kit/advice/SketchMarks";
import { Forces } from "../forces";
import { sketchOf } from "./sketch";

export const AdviceMarks: AdvicePart = ({ game, ...props }) => {
  const forces = new Forces(game.scenario, game.amendments);
  const sketch = sketchOf(forces, game.view, props.advice);
  return <SketchMarks {...props} sketch={sketch} units={forces.unitsIn(game.view)} />;
};
