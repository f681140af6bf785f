import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { Cause } from "@gen/core/v1/victory_pb";
import { Eyes } from "@gen/v1/archive_pb";
import { SeenStepSchema, ViewSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { historyOf } from "@/kit/report/history";
import { storyOf } from "@/kit/report/story";
import { strengthOf, summaryOf, tellEyes } from "@/kit/report/summary";
import { type EventInit, halfBegan, stepsOf } from "@/kit/report/test-battle";
import { adapter, GRANT_1, GRANT_2, morale, SQUARE, volley, WAYNE_1 } from "./test-battle";

const { ATTACKER, DEFENDER } = Side;

const history = (events: EventInit[]) => historyOf(stepsOf(events), adapter);
const story = (events: EventInit[]) =>
  storyOf(history(events), adapter).map(({ first, last, paragraphs }) => [
    first,
    last,
    ...paragraphs.map(({ text }) => text),
  ]);

/** A turn in which only the attacker does anything. */
const turn = (number: number, ...events: EventInit[]): EventInit[] => [
  halfBegan(number, ATTACKER),
  ...events,
  halfBegan(number, DEFENDER),
];

test("what was taken back is neither told nor counted, even across the end of a half", () => {
  const events: EventInit[] = [
    ...turn(1, ...volley(WAYNE_1, GRANT_1, 5)),
    { kind: { case: "rewound", value: { toStep: 1 } } },
    ...volley(WAYNE_1, GRANT_2),
  ];
  expect(story(events)).toEqual([[1, 1, "Wayne's 1st fired on Grant's 2nd to no effect."]]);
  expect(history(events).halves).toHaveLength(1);
  expect(strengthOf(adapter, history(events).end, DEFENDER)).toBe(12);
});

test("a refight from mid-play starts from the table that was taken up", () => {
  const { end } = history([halfBegan(1, ATTACKER), ...volley(WAYNE_1, GRANT_1, 4)]);
  const table = create(ViewSchema, { rules: end.rules, progress: { turn: 3, phasing: DEFENDER } });
  const events = [halfBegan(3, DEFENDER), { kind: { case: "rewound", value: { table } } } as const];
  const { start, halves } = historyOf([create(SeenStepSchema, { number: 1, events })], adapter);
  expect(strengthOf(adapter, start, DEFENDER)).toBe(10);
  expect(halves.map(({ turn }) => turn)).toEqual([3]);
});

test("quiet turns are run together, and a half that has only just begun is not called idle", () => {
  const events = [
    ...turn(1, ...volley(WAYNE_1, GRANT_1)),
    ...turn(2),
    ...turn(3),
    ...turn(4),
    halfBegan(5, ATTACKER),
  ];
  expect(story(events)).toEqual([
    [1, 1, "Wayne's 1st fired on Grant's 1st to no effect.", "The British held their ground."],
    [2, 4, "Neither side stirred."],
  ]);
});

test("the same deed in four turns running is told in four ways", () => {
  const events = [1, 2, 3, 4].flatMap((number) => turn(number, ...volley(WAYNE_1, GRANT_1, 5)));
  expect(new Set(story(events).map(([, , text]) => text)).size).toBe(4);
});

test("the summary gives the result, the course and the cost", () => {
  const result = { winner: ATTACKER, cause: Cause.PLACES_HELD };
  const events: EventInit[] = [
    ...turn(1, ...volley(WAYNE_1, GRANT_1, 5)),
    ...turn(2, morale({ case: "removed", value: { company: GRANT_1 } })),
    { kind: { case: "placeTaken", value: { feature: SQUARE, holder: ATTACKER } } },
    { kind: { case: "gameEnded", value: { result } } },
  ];
  expect(summaryOf(history(events), adapter)).toBe(
    "The Americans won in turn 2, by holding Market Square. " +
      "The fighting began in turn 1, and turn 2 took the heaviest toll. " +
      "The Americans lost none of their three companies, and the British one of their two.",
  );
});

test("a battle that has hardly begun has a summary and no story", () => {
  const events = [halfBegan(1, ATTACKER)];
  expect(story(events)).toEqual([]);
  expect(summaryOf(history(events), adapter)).toBe(
    "The battle is not over: it stands in the American half of turn 1. " +
      "No shot has been fired yet. Neither side has lost a company.",
  );
});

test.each([
  [Eyes.DEFENDER, false, "Told as the British know it, without the enemy's secrets."],
  [
    Eyes.ONLOOKER,
    true,
    "Told as an onlooker knew it at the time, without the secrets of either side.",
  ],
  [Eyes.ALL, true, "Told with the secrets of both sides laid open."],
])("the report says whose knowledge it has (%d)", (eyes, over, note) => {
  expect(tellEyes(adapter.scenario, eyes, over)).toBe(note);
});
