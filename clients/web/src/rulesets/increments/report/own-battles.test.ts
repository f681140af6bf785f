import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { Edge, Side } from "@gen/core/v1/basics_pb";
import { FeatureKind } from "@gen/core/v1/terrain_pb";
import { Cause } from "@gen/core/v1/victory_pb";
import { type EventSchema, Movement } from "@gen/increments/v1/events_pb";
import { Presence } from "@gen/increments/v1/table_pb";
import { ScenarioSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { historyOf } from "@/kit/report/history";
import { nearMisses } from "@/kit/report/near-misses";
import { lossesOf, summaryOf, tellEnding } from "@/kit/report/summary";
import { type EventInit, halfBegan, halfTold, stepsOf } from "@/kit/report/test-battle";
import { throwsIn } from "@/kit/report/throws";
import { incrementsReportAdapter } from "./report-adapter";

const { ATTACKER, DEFENDER } = Side;
const [TIGER, PANTHER, SAPPERS] = [1, 2, 3];

const adapter = incrementsReportAdapter(
  create(ScenarioSchema, {
    armies: [
      { side: ATTACKER, name: "Germans" },
      { side: DEFENDER, name: "Americans" },
    ],
    terrain: { features: [{ id: 1, kind: FeatureKind.BRIDGE, name: "Town Bridge" }] },
    victory: [{ kind: { case: "exit", value: { side: ATTACKER, edge: Edge.WEST, units: 1 } } }],
    start: { turn: 1, phasing: ATTACKER },
    rules: {
      case: "increments",
      value: {
        demolition: { side: DEFENDER, target: 1, battleGoesOn: true },
        start: {
          stands: [
            { id: TIGER, name: "Tiger", side: ATTACKER, presence: Presence.ON_TABLE, pose: {} },
            { id: PANTHER, name: "Panther", side: ATTACKER, presence: Presence.ON_TABLE, pose: {} },
            { id: SAPPERS, name: "E1", side: DEFENDER, presence: Presence.TO_DEPLOY },
          ],
        },
      },
    },
  }),
);

const own = (kind: MessageInitShape<typeof EventSchema>["kind"]): EventInit => ({
  kind: { case: "increments", value: { kind } },
});
const leaves = own({ case: "left", value: { stand: TIGER } });
const scored = (attacker: number, defender: number): EventInit => ({
  kind: { case: "scored", value: { attacker, defender } },
});
const ended = (winner: Side, cause: Cause): EventInit => ({
  kind: { case: "gameEnded", value: { result: { winner, cause } } },
});
const historyWith = (...events: EventInit[]) =>
  historyOf(stepsOf([halfBegan(1, ATTACKER), ...events]), adapter);

test("a hidden minefield, and a stand on a bridge that falls, are told of", () => {
  const events = [
    own({ case: "chargeRolled", value: { exploded: true } }),
    own({ case: "destroyed", value: { stand: PANTHER, withTheBridge: true } }),
    own({ case: "minefieldFound", value: { id: 2 } }),
    own({ case: "mined", value: { stand: TIGER, minefield: 2, lp: 6 } }),
  ];
  expect(halfTold(adapter, events)).toBe(
    "The charge went off, and brought down the Town Bridge. Panther went down with the bridge. Tiger ran into a hidden minefield, for 6 LP.",
  );
});

test("a failed arrival, a departure and the new score are told of", () => {
  const late: EventInit = { kind: { case: "arrivalRolled", value: { units: [PANTHER] } } };
  expect(halfTold(adapter, [late, leaves, scored(2, 0)])).toBe(
    "There was no sign yet of Panther. Tiger got away by the west edge. The points stood at 2 for the Germans and 0 for the Americans.",
  );
});

test("a charge that hangs fire is a roll for the other side, told with its place and odds", () => {
  const [half] = historyWith(own({ case: "chargeRolled", value: { chance: 20 } })).halves;
  expect(throwsIn(half.happenings, adapter)).toMatchObject([
    { gainer: ATTACKER, text: "the charge at the Town Bridge failed to go off (an 80% chance)" },
  ]);
});

test("a side that needed its exit is told how near it came", () => {
  expect(nearMisses(historyWith(ended(DEFENDER, Cause.TURN_LIMIT)), ATTACKER, adapter)).toEqual([
    "the Germans needed one stand away by the west edge, and got none",
  ]);
});

test("a stand that leaves is no loss, and may win the battle", () => {
  const history = historyWith(leaves, scored(2, 1), ended(ATTACKER, Cause.EXIT));
  expect(lossesOf(adapter, history.end, ATTACKER)).toBe(0);
  expect(summaryOf(history, adapter)).toMatch(
    /^The Germans won in bound 1, by getting a stand away by the west edge\. .* The points stood at 2 for the Germans and 1 for the Americans\.$/,
  );
});

test("a battle on points gives the winner's score first", () => {
  const ending = (...events: EventInit[]): string => tellEnding(historyWith(...events), adapter);
  expect(ending(scored(4, 7), ended(DEFENDER, Cause.POINTS))).toBe(
    "The Americans won on points, by 7 to 4, when time ran out at the end of bound 1.",
  );
  expect(ending(scored(3, 3), ended(Side.UNSPECIFIED, Cause.POINTS))).toContain("drawn at 3 all");
});

test("the table at the start is the table after deployment", () => {
  const pose = { x: 500, y: 700 };
  const steps = stepsOf([
    { kind: { case: "deployed", value: { side: DEFENDER, units: [SAPPERS] } } },
    own({
      case: "moved",
      value: { stand: SAPPERS, movement: Movement.DEPLOY, path: [pose], pose },
    }),
    halfBegan(1, ATTACKER),
    leaves,
  ]);
  const [tiger, , sappers] = adapter.units(historyOf(steps, adapter).start);
  expect(sappers.pose).toMatchObject(pose);
  expect(tiger.left).toBe(false);
});
