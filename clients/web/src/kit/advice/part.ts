import type { Advice } from "@gen/v1/analysis_pb";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { BattleView } from "@/battle/battle-view";
import type { Viewport } from "@/table/viewport";
import type { SketchedGhost } from "./sketch";

export interface AdviceProps {
  /** It shows the table that the advice is about. */
  game: BattleView;
  viewport: Viewport;
  advice: Advice;
  ghost(ghost: SketchedGhost): ComponentChildren;
}

/** Draws the computer's order. Exported by rulesets/NAME/advice/index.tsx. */
export type AdvicePart = FunctionComponent<AdviceProps>;
