import type { Side } from "@gen/core/v1/basics_pb";
import type { Roll } from "@gen/v1/archive_pb";
import { gathered, sum } from "@/kit/report/prose";

/** A side's rolls for one purpose. */
export interface Tally {
  purpose: string;
  rolls: number;
  /** `count` is of rolls that went well. The others are the average roll, and say which is better. */
  measure: "count" | "higher" | "lower";
  expected: number;
  actual: number;
}

function measureOf({ chance, better }: Roll): Tally["measure"] {
  if (chance !== undefined) return "count";
  return better > 0 ? "higher" : "lower";
}

function tallyOf(rolls: [Roll, ...Roll[]]): Tally {
  const measure = measureOf(rolls[0]);
  const total = (of: (roll: Roll) => number): number => sum(rolls.map(of));
  const [expected, actual] =
    measure === "count"
      ? [total(({ chance = 0 }) => chance) / 100, total(({ wentWell }) => Number(wentWell))]
      : [
          total(({ range }) => (range + 1) / 2) / rolls.length,
          total(({ value }) => value) / rolls.length,
        ];
  return { purpose: rolls[0].purpose, rolls: rolls.length, measure, expected, actual };
}

/** Of the side's rolls that stand, and that could be better or worse for it. */
export function talliesOf(all: Roll[], side: Side): Tally[] {
  const rolls = all.filter(
    (roll) =>
      roll.side === side &&
      !roll.undone &&
      (roll.chance !== undefined || (roll.better !== 0 && roll.range > 1)),
  );
  return gathered(rolls, (roll) => `${measureOf(roll)} ${roll.purpose}`)
    .map(tallyOf)
    .sort((a, b) => a.purpose.localeCompare(b.purpose));
}
