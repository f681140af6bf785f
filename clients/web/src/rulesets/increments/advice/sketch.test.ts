import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { FeatureSchema } from "@gen/core/v1/terrain_pb";
import { OrderSchema } from "@gen/increments/v1/orders_pb";
import { Presence } from "@gen/increments/v1/table_pb";
import { AdviceSchema } from "@gen/v1/analysis_pb";
import { ScenarioSchema, ViewSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { Forces } from "../forces";
import { sketchOf } from "./sketch";

const stand = (id, side, y) => ({
  id,
  side,
  troops: 1,
  presence: Presence.ON_TABLE,
  pose: { x: 1000, y },
});
const start = { stands: [stand(1, Side.ATTACKER, 1000), stand(2, Side.DEFENDER, 2000)] };
const forces = new Forces(
  create(ScenarioSchema, { rules: { case: "increments", value: { start } } }),
);
const view = create(ViewSchema, { rules: { case: "increments", value: start } });
const found = [create(FeatureSchema, { id: 9, points: [{ x: 5, y: 5 }] })];
const sketched = (name, value) => {
  const order = { kind: { case: "increments", value: { kind: { case: name, value } } } };
  return sketchOf(forces, view, create(AdviceSchema, { side: Side.ATTACKER, order }), found);
};
const move = { stand: 1, path: [{ x: 1000, y: 1200 }] };
const actions = [
  { kind: { case: "move", value: move } },
  { kind: { case: "fire", value: { stand: 1, target: 2, ti: 2 } } },
];

test("a stand fires from where its move has left it", () => {
  const sketch = sketched("sequence", { actions });
  expect(sketch.shots).toMatchObject([[{ y: 1200 }, { y: 2000 }]]);
  expect(sketch.tags([])[0]?.text).toBe("move 2″, fire for 2 TI");
});

test("a minefield that was hidden is outlined", () => {
  expect(sketched("clearMines", { stand: 1, minefield: 9 }).areas).toMatchObject([[{ x: 5 }]]);
});

test.each(OrderSchema.fields.map(({ localName }) => localName))("%s is put in words", (name) => {
  const sketch = sketched(name, { ...move, target: 2, moves: [move], actions });
  expect(sketch.tags(forces.unitsIn(view))).toHaveLength(1);
});
