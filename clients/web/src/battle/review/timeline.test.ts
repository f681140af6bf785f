import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { AnnotationSchema, Eyes } from "@gen/v1/archive_pb";
import { SeenStepSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { addressOf, indexIn } from "./address";
import { isAt, placeOfNote, Timeline } from "./timeline";

const { ATTACKER, DEFENDER } = Side;
const deed = { case: "unitBegan", value: { unit: 1 } };
const half = (turn, phasing) => ({ case: "halfBegan", value: { turn, phasing } });
const undo = (toStep) => ({ case: "rewound", value: { toStep } });
const step = (number, ...kinds) =>
  create(SeenStepSchema, { number, events: kinds.map((kind) => ({ kind })) });

/** It begins in mid-battle, as a refight does. */
const timeline = new Timeline(
  [
    step(1, deed),
    step(2, half(3, DEFENDER)),
    step(3, deed),
    step(3, deed),
    step(3, deed),
    step(4, half(4, ATTACKER)),
    step(5, deed),
    step(6, half(4, DEFENDER)),
    step(7, undo(4)),
    step(8, half(4, DEFENDER), half(5, ATTACKER)),
    step(9, deed),
  ],
  [2, 9],
);

function walk(stride, way) {
  const stops = [way > 0 ? 0 : timeline.last];
  for (;;) {
    const next = timeline.move(stops.at(-1), stride, way);
    if (next === stops.at(-1)) return stops;
    stops.push(next);
  }
}

test.each([
  ["step", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  ["half", [0, 1, 5, 9, 10]],
  ["turn", [0, 1, 5, 9, 10]],
  ["moment", [0, 2, 9, 10]],
  ["battle", [0, 10]],
])("going by %s stops at the same steps either way, and at each end", (stride, stops) => {
  expect(walk(stride, 1)).toEqual(stops);
  expect(walk(stride, -1).reverse()).toEqual(stops);
});

test("a turn passes over its second half, and going back leads first to its start", () => {
  const halves = [half(1, ATTACKER), deed, half(1, DEFENDER), deed, half(2, ATTACKER), deed];
  const plain = new Timeline(
    halves.map((kind, index) => step(index + 1, kind)),
    [],
  );
  expect([plain.move(0, "half", 1), plain.move(0, "turn", 1)]).toEqual([2, 4]);
  expect([plain.move(3, "half", -1), plain.move(3, "turn", -1)]).toEqual([2, 0]);
});

test("a step is in the half in which it was made, even one that was taken back", () => {
  expect(timeline.halfAt(0)).toBeUndefined();
  expect(timeline.halfAt(7)).toMatchObject({ turn: 4, phasing: DEFENDER, index: 7 });
  expect(timeline.halfAt(8)).toMatchObject({ turn: 4, phasing: ATTACKER, index: 5 });
  expect(timeline.standingHalfAt(7)).toMatchObject({ turn: 4, phasing: DEFENDER, index: 9 });
  expect(timeline.halfAt(9, 0)).toMatchObject({ turn: 4, phasing: DEFENDER });
  expect(timeline.halfAt(9)).toMatchObject({ turn: 5, phasing: ATTACKER });
});

test("a rewind leads to the half of its step, forwards as well as back", () => {
  const kinds = [half(1, ATTACKER), half(1, DEFENDER), half(2, ATTACKER), deed];
  const rewound = new Timeline(
    [deed, ...kinds, undo(2), deed, undo(5), deed, undo(1)].map((kind, at) => step(at + 1, kind)),
    [],
  );
  const halves = rewound.steps.map((_, index) => rewound.halfAt(index));
  expect(halves.map((each) => each && `${each.turn}${Side[each.phasing][0]}`).join()).toBe(
    ",1A,1D,2A,2A,1A,1A,2A,2A,",
  );
});

test("a note on a secret step is on that step, and not on the public one of its number", () => {
  const note = create(AnnotationSchema, { step: 3, secretStep: 2 });
  expect(timeline.indexOf(placeOfNote(note))).toBe(4);
  expect([2, 3, 4].map((index) => isAt(note, timeline.placeOf(index)))).toEqual([
    false,
    false,
    true,
  ]);
});

test("steps that were taken back are known as such before the undo is reached", () => {
  expect(timeline.undoneRuns()).toEqual([[6, 7]]);
  expect([5, 6, 7, 8].map((index) => timeline.undoneBy(index))).toEqual([
    undefined,
    8,
    8,
    undefined,
  ]);
});

const follow = (address) => {
  const { pathname, searchParams } = new URL(address, "http://club");
  return indexIn(timeline, pathname.split("/")[4], searchParams);
};

test("every step, private or not, has an address that leads back to it", () => {
  const addresses = timeline.steps.map((_, index) =>
    addressOf("g", timeline.placeOf(index), Eyes.ALL),
  );
  expect(addresses.slice(2, 4)).toEqual([
    "/games/g/replay/3?as=all",
    "/games/g/replay/3?as=all&private=1",
  ]);
  expect(addresses.map(follow)).toEqual([...timeline.steps.keys()]);
});

test.each([
  ["", 0],
  ["/0", 0],
  ["/999", 10],
  ["/-1", 0],
  ["/three", 0],
  ["/3?private=99", 4],
  ["/4?private=1", 5],
  ["?turn=4&half=defender", 9],
  ["?turn=3", 1],
  ["?turn=77", 0],
])("the address ending “%s” leads to the nearest step", (ending, index) => {
  expect(follow(`/games/g/replay${ending}`)).toBe(index);
});

test("the table of a refight from mid-play is no undo", () => {
  const resumed = new Timeline([step(1, half(3, DEFENDER), undo(0)), step(2, deed)], []);
  expect(resumed.undoneRuns()).toEqual([]);
  expect(resumed.halfAt(1)).toMatchObject({ turn: 3, phasing: DEFENDER });
});
