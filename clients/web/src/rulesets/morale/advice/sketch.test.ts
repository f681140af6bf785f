import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { OrderSchema } from "@gen/morale/v1/orders_pb";
import { Formation, Option, Presence } from "@gen/morale/v1/table_pb";
import { Troops } from "@gen/morale/v1/troops_pb";
import { AdviceSchema } from "@gen/v1/analysis_pb";
import { ScenarioSchema, ViewSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { Forces } from "../forces";
import { sketchOf } from "./sketch";

const company = (id, side, y, facing) => ({
  id,
  side,
  men: 8,
  troops: Troops.BRITISH_REGULARS,
  presence: Presence.ON_TABLE,
  formation: Formation.LINE,
  pose: { x: 1000, y, facing },
});
const start = {
  companies: [company(1, Side.ATTACKER, 1000, 0), company(2, Side.DEFENDER, 2000, 180)],
};
const forces = new Forces(
  create(ScenarioSchema, {
    terrain: { features: [{ id: 4, points: [{ x: 5, y: 5 }] }] },
    rules: { case: "morale", value: { start } },
  }),
);
const window = { kind: { case: "window", value: { company: 2, target: 1 } } };
const view = create(ViewSchema, {
  questions: [{ side: Side.ATTACKER, rules: { case: "morale", value: window } }],
  rules: { case: "morale", value: start },
});
const sketched = (kind) =>
  sketchOf(forces, view, create(AdviceSchema, { side: Side.ATTACKER, order: { kind } }));
const morale = (name, value) =>
  sketched({ case: "morale", value: { kind: { case: name, value } } });

test("each action of a sequence starts where the last ended", () => {
  const sketch = morale("sequence", {
    actions: [
      { kind: { case: "changeFormation", value: { company: 1, formation: Formation.COLUMN } } },
      { kind: { case: "move", value: { company: 1, path: [{ x: 1400, y: 1000 }] } } },
      { kind: { case: "fire", value: { company: 1, target: 2 } } },
    ],
  });
  expect(sketch.ways).toMatchObject([[{ x: 1000 }, { x: 1400 }]]);
  expect(sketch.ghosts.get(1)).toEqual({
    unit: 1,
    at: { x: 1400, y: 1000, facing: 90 },
    column: true,
  });
  expect(sketch.shots).toMatchObject([[{ x: 1400 }, { x: 1000 }]]);
  expect(sketch.tags([])[0]?.text).toBe("form column, move 4″, fire");
});

test("a line keeps its facing as it moves", () => {
  expect(
    morale("move", { company: 1, path: [{ x: 1400, y: 1000 }] }).ghosts.get(1)?.at.facing,
  ).toBe(0);
});

test("a reaction is aimed at the company that opened the window", () => {
  const { shots } = morale("react", { option: Option.FIRE, company: 1 });
  expect(shots).toMatchObject([[{ y: 1000 }, { y: 2050 }]]);
});

test("a deployment is a ghost for each unit", () => {
  const placements = [{ unit: 1, pose: { x: 300, y: 300 }, column: true }];
  const { ghosts } = sketched({ case: "deploy", value: { placements } });
  expect([...ghosts.values()]).toMatchObject([{ unit: 1, at: { x: 300 }, column: true }]);
});

test.each(OrderSchema.fields.map(({ localName }) => localName))("%s leaves a mark", (name) => {
  const move = { company: 1, path: [{ x: 1000, y: 1200 }] };
  const actions = [{ kind: { case: "move", value: move } }];
  const fields = { ...move, target: 2, option: Option.CHARGE, blocks: [4], moves: [move], actions };
  const sketch = morale(name, { ...fields, pose: { x: 9, y: 9 } });
  expect(sketch.spots.length + sketch.tags(forces.unitsIn(view)).length).toBeGreaterThan(0);
});
