import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { Cause, VictorySchema } from "@gen/core/v1/victory_pb";
import { Band } from "@gen/morale/v1/events_pb";
import { AnalysisSchema, Judgement } from "@gen/v1/analysis_pb";
import { expect, test } from "vitest";
import { type Findings, findingsOf } from "@/kit/report/findings";
import { historyOf } from "@/kit/report/history";
import { type EventInit, halfBegan, stepsOf } from "@/kit/report/test-battle";
import { moraleReportAdapter } from "./report-adapter";
import {
  GRANT_1,
  GRANT_2,
  march,
  morale,
  ORCHARD,
  adapter as plain,
  SQUARE,
  WAYNE_1,
} from "./test-battle";

const { ATTACKER, DEFENDER } = Side;

const adapter = moraleReportAdapter({
  ...plain.scenario,
  victory: [
    create(VictorySchema, {
      kind: { case: "holdPlaces", value: { side: ATTACKER, allOf: [SQUARE, ORCHARD] } },
    }),
    create(VictorySchema, { kind: { case: "breakPoint", value: { percent: 100 } } }),
  ],
});

/** An event, the attacker's chance after it if that changed, and whether the dice changed it. */
type Turn = [EventInit, number?, "luck"?];

const taken = (feature: number, holder: Side): EventInit => ({
  kind: { case: "placeTaken", value: { feature, holder } },
});
const ended = (winner: Side, cause: Cause): EventInit => ({
  kind: { case: "gameEnded", value: { result: { winner, cause } } },
});
const runs = morale({
  case: "tested",
  value: { company: WAYNE_1, firer: GRANT_2, band: Band.FALLS_BACK, odds: { secondBandTop: 80 } },
});

function found(turns: Turn[], more: MessageInitShape<typeof AnalysisSchema> = {}): Findings {
  let chance = 0.5;
  const steps = turns.map(([, after = chance, byDice], index) => {
    const luck = byDice ? after - chance : 0;
    chance = after;
    return { step: index + 1, attackerChance: after, margin: 0.03, luck };
  });
  const luck = steps.reduce((total, each) => total + each.luck, 0);
  const analysis = create(AnalysisSchema, more);
  Object.assign(analysis, { start: 0.5, end: chance, luck, play: chance - 0.5 - luck });
  analysis.steps = create(AnalysisSchema, { steps }).steps;
  const history = historyOf(stepsOf(turns.map(([event]) => event)), adapter);
  return findingsOf(analysis, history, [], adapter);
}

const NEAR_THING: Turn[] = [
  [halfBegan(1, ATTACKER)],
  [march(WAYNE_1, 4000, 3000)],
  [taken(ORCHARD, ATTACKER)],
  [taken(SQUARE, ATTACKER), 0.7],
  [halfBegan(1, DEFENDER)],
  [taken(SQUARE, DEFENDER), 0.6],
  [halfBegan(2, ATTACKER)],
  [morale({ case: "removed", value: { company: GRANT_1 } }), 0.7],
  [taken(SQUARE, ATTACKER), 0.85],
  [halfBegan(2, DEFENDER)],
  [runs, 0.35, "luck"],
  [taken(ORCHARD, DEFENDER)],
  [halfBegan(3, ATTACKER)],
  [
    morale({ case: "challenged", value: { challenger: ATTACKER, company: GRANT_2, chance: 35 } }),
    0.01,
    "luck",
  ],
  [ended(DEFENDER, Cause.TURN_LIMIT), 0],
];

test("the summary says how near the loser came, what turned it, and the winner's last escape", () => {
  expect(found(NEAR_THING).decided).toBe(
    "The Americans began with a 50% chance, and at their best, in turn 2, had 85%. " +
      "They twice held both objectives, Market Square and the Orchard, in turns 1 and 2, but never as a turn ended.\n" +
      "It was decided in turn 2, when the British chance rose from 15% to 65%. " +
      "Wayne's 1st in the Orchard fell back under a volley from Grant's 2nd (a 20% chance). " +
      "In turn 3, with the British one company from breaking, Grant's 2nd survived a 35% American challenge.\n" +
      "The dice won it for the British, against the run of play.",
  );
});

test("the turning points are the largest swings, in order, with those whom they befell", () => {
  const points = found(NEAR_THING).turningPoints;
  expect(points.map(({ step, gainer, units }) => [step, gainer, units])).toEqual([
    [11, DEFENDER, [WAYNE_1, GRANT_2]],
    [14, DEFENDER, [GRANT_2]],
  ]);
});

test("what befell several alike is said once, and a slow gain is not said to have decided it", () => {
  const alike = (company: number): EventInit =>
    morale({
      case: "tested",
      value: { company, firer: WAYNE_1, band: Band.FALLS_BACK, odds: { secondBandTop: 89 } },
    });
  const { decided } = found([
    [halfBegan(1, ATTACKER)],
    [alike(GRANT_1), 0.57, "luck"],
    [alike(GRANT_2), 0.64, "luck"],
    ...[0.7, 0.76, 0.82, 0.88, 0.94].map((to, at): Turn => [halfBegan(2 + at, ATTACKER), to]),
    [ended(ATTACKER, Cause.TURN_LIMIT), 1],
  ]);
  expect(decided).toContain(
    "No one moment decided it: from turn 3 on the Americans never had less than 75%. " +
      "They gained most in turn 1, when the American chance rose from 50% to 64%. " +
      "Grant's 1st and Grant's 2nd fell back under fire from Wayne's 1st (an 11% chance each).",
  );
});

test("start, luck and play add up for the winner, and luck is weighed against what is usual", () => {
  const { reckoning } = found(NEAR_THING, { usualLuck: 0.3 });
  expect(reckoning).toMatchObject({ side: DEFENDER, start: 50, luck: 84, play: -34, result: 100 });
  expect(reckoning.verdict).toBe("The dice won it for the British, against the run of play.");
  expect(reckoning.sureness).toMatch(/within 30 points.*one of twenty.*out by about 3 points/);
});

test("play that the misjudging of the rolls could account for is credited to nobody", () => {
  const verdict = (usualLuck) => found(NEAR_THING, { usualLuck }).reckoning.verdict;
  expect(verdict(0.6)).toBe("The dice counted for more than the play.");
});

test("a key roll is told with its odds and its worth", () => {
  const [roll] = found(NEAR_THING, { rolls: [{ step: 14, expected: 0.35, after: 0.01 }] }).rolls;
  expect(roll).toMatchObject({ step: 14, side: DEFENDER, title: "34 points to the British" });
  expect(roll?.text).toMatch(/^Grant's 2nd survived a 35% American challenge\. .* 65% to 99%/);
});

test.each([
  [Judgement.MISTAKE, true],
  [Judgement.UNSPECIFIED, false],
  [Judgement.GOOD, false],
])(
  "a decision names both orders, and only its judgement makes it a mistake (%d)",
  (judgement, is) => {
    const move = { company: WAYNE_1, path: [{ x: 1000, y: 3000 }] };
    const fire = { company: WAYNE_1, target: GRANT_1 };
    const {
      decisions: [decision],
      decided,
    } = found(NEAR_THING, {
      decisions: [
        {
          step: 2,
          side: ATTACKER,
          cost: 0.4,
          judgement,
          order: { kind: { case: "morale", value: { kind: { case: "move", value: move } } } },
          advice: {
            order: { kind: { case: "morale", value: { kind: { case: "fire", value: fire } } } },
            reason: "It is shaken.",
          },
        },
      ],
    });
    expect(decision?.text).toContain(
      "The Americans chose to move Wayne's 1st into the Orchard. The computer would have chosen to fire on Grant's 1st with Wayne's 1st. Its reason: “It is shaken.”",
    );
    expect(`${decision?.title} ${decision?.text}`.includes("mistake")).toBe(is);
    expect(decided.includes("A mistake in turn 1 cost about 40 points")).toBe(is);
  },
);

test("a resignation, a small swing and one that was taken back are no turning points", () => {
  const findings = found([
    [halfBegan(1, ATTACKER)],
    [runs, 0.1, "luck"],
    [{ kind: { case: "rewound", value: { toStep: 1 } } }, 0.5],
    [march(WAYNE_1, 4000, 3000), 0.52],
    [ended(DEFENDER, Cause.RESIGNATION), 0],
  ]);
  expect(findings.turningPoints).toEqual([]);
  expect(findings.decided).toContain("The Americans had a 52% chance left at the end.");
  expect(findings.reckoning.sureness).toContain("52 points that the British gained because");
});
