import type { Feature } from "@gen/core/v1/terrain_pb";
import type { Order } from "@gen/increments/v1/orders_pb";
import type { Advice } from "@gen/v1/analysis_pb";
import type { View } from "@gen/v1/play_pb";
import { Sketch } from "@/kit/advice/sketch";
import { withId } from "@/lib/lookup";
import type { Forces } from "../forces";

const DEEDS = {
  reload: "reload",
  layCharge: "lay the charge",
  liftCharge: "lift the charge",
  leave: "leave the table",
};

function add(sketch: Sketch, kind: Order["kind"], features: Feature[]): void {
  switch (kind.case) {
    case "move": {
      const { stand, path, fallBack } = kind.value;
      sketch.move(stand, path, undefined, fallBack ? "fall back" : "move");
      break;
    }
    case "march":
      for (const value of kind.value.moves) add(sketch, { case: "move", value }, features);
      break;
    case "sequence":
      for (const action of kind.value.actions) add(sketch, action.kind, features);
      break;
    case "fire":
      sketch.fire(kind.value.stand, kind.value.target, `fire for ${kind.value.ti} TI`);
      break;
    case "assault":
      sketch.charge(kind.value.stand, kind.value.target, "assault");
      break;
    case "tryHouse":
      sketch.outline(withId(features, kind.value.house));
      sketch.say(kind.value.stand, "try the house");
      break;
    case "clearMines":
      sketch.outline(withId(features, kind.value.minefield));
      sketch.say(kind.value.stand, "clear the mines");
      break;
    case "endHalf":
      sketch.say(0, "end the half");
      break;
    case undefined:
      break;
    default:
      sketch.say(kind.value.stand, DEEDS[kind.case]);
  }
}

/** `view` is the table before the order, and `found` its features that the terrain lacks. */
export function sketchOf(forces: Forces, view: View, { order }: Advice, found: Feature[]): Sketch {
  const sketch = new Sketch(forces.unitsIn(view));
  const features = [...(forces.scenario.terrain?.features ?? []), ...found];
  if (order?.kind.case === "increments") add(sketch, order.kind.value.kind, features);
  if (order?.kind.case === "deploy") {
    for (const { unit, pose } of order.kind.value.placements) sketch.place(unit, pose);
  }
  return sketch;
}
