import type { Advice } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { SketchMarks } from "@/kit/advice/SketchMarks";
import { sketchOf } from "../advice-sketch";
import { standIn } from "../forces";
import type { TableProps } from "../table-controller";
import { Ghost } from "./Plans";

export function AdviceMarks({ controller, advice }: TableProps & { advice: Advice }): JSX.Element {
  const { forces, game, picks, viewport } = controller;
  return (
    <SketchMarks
      advice={advice}
      sketch={sketchOf(forces, game.view, advice, game.rules.featuresIn?.(game.view) ?? [])}
      units={forces.unitsIn(game.view)}
      viewport={viewport}
      ghost={({ unit, at }) => (
        <Ghost
          controller={controller}
          stand={standIn(picks.view, unit)}
          at={at}
          facing={at.facing}
        />
      )}
    />
  );
}
