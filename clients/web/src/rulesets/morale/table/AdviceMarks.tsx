import { Formation } from "@gen/morale/v1/table_pb";
import type { Advice } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { SketchMarks } from "@/kit/advice/SketchMarks";
import { sketchOf } from "../advice-sketch";
import type { TableProps } from "../table-controller";
import { Ghost } from "./Plans";

function formationOf(column: boolean | undefined): Formation | undefined {
  if (column === undefined) return undefined;
  return column ? Formation.COLUMN : Formation.LINE;
}

export function AdviceMarks({ controller, advice }: TableProps & { advice: Advice }): JSX.Element {
  const { forces, game, viewport } = controller;
  return (
    <SketchMarks
      advice={advice}
      sketch={sketchOf(forces, game.view, advice)}
      units={forces.unitsIn(game.view)}
      viewport={viewport}
      ghost={({ unit, at, column }) => (
        <Ghost controller={controller} id={unit} at={at} formation={formationOf(column)} />
      )}
    />
  );
}
