import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { type Roll, RollSchema } from "@gen/v1/archive_pb";
import { expect, test } from "vitest";
import { talliesOf } from "./tallies";

const { ATTACKER, DEFENDER } = Side;

function rolls(times: number, roll: MessageInitShape<typeof RollSchema>): Roll[] {
  const plain = { side: ATTACKER, purpose: "test", range: 100, value: 50 };
  return Array.from({ length: times }, () => create(RollSchema, { ...plain, ...roll }));
}

test("rolls with a chance are counted against the sum of their chances", () => {
  const all = [
    ...rolls(2, { chance: 70, wentWell: true }),
    ...rolls(1, { chance: 10 }),
    ...rolls(1, { chance: 0 }),
  ];
  expect(talliesOf(all, ATTACKER)).toEqual([
    { purpose: "test", measure: "count", rolls: 4, expected: 1.5, actual: 2 },
  ]);
});

test("other rolls are averaged against the mean of the die", () => {
  const all = [10, 30].flatMap((value) => rolls(1, { purpose: "TI", better: -1, value }));
  expect(talliesOf(all, ATTACKER)).toEqual([
    { purpose: "TI", measure: "lower", rolls: 2, expected: 50.5, actual: 20 },
  ]);
});

test("the enemy's rolls, those taken back and those with no better way are not counted", () => {
  const all = [
    ...rolls(1, { chance: 50, side: DEFENDER }),
    ...rolls(1, { chance: 50, undone: true }),
    ...rolls(1, { better: 0 }),
  ];
  expect(talliesOf(all, ATTACKER)).toEqual([]);
});
