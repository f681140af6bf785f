import { create } from "@bufbuild/protobuf";
import { PlayedBattleSchema } from "@gen/v1/archive_pb";
import { expect, test } from "vitest";
import { averageInWords, averageOf, inPoints, runningTotals, verdictOn } from "./averages";

test("the margin is Student's, as the printed tables have it", () => {
  // The standard error of these five is 0.0707, and t is 2.776.
  const { mean, margin } = averageOf([0.1, 0.2, 0.3, 0.4, 0.5]);
  expect(mean).toBeCloseTo(0.3);
  expect(margin).toBeCloseTo(0.196, 2);
});

test("a few battles that agree are not judged", () => {
  const average = averageOf([0.4, 0.4, 0.4, 0.4]);
  expect(averageInWords(average)).toBe("+40 a battle");
  expect(verdictOn("play", average, 4)).toBe("4 battles are too few to judge by. It takes 5.");
});

test("an average within its margin is not called better or worse", () => {
  expect(verdictOn("play", averageOf([0.5, -0.4, 0.5, -0.3, 0.4]), 5)).toMatch(/cannot be told/);
  expect(verdictOn("play", averageOf([0.3, 0.2, 0.3, 0.4, 0.2]), 5)).toMatch(/^Better/);
  expect(verdictOn("luck", averageOf([-0.3, -0.2, -0.3, -0.4, -0.2]), 5)).toMatch(/harsher/);
});

test("a battle's rounded figures still add up, and so do their totals", () => {
  const battle = create(PlayedBattleSchema, { start: 0.334, luck: 0.333, play: 0.333, end: 1 });
  expect(inPoints(battle)).toEqual({ start: 33, luck: 33, play: 34, end: 100 });
  expect(runningTotals([battle, battle], "play")).toEqual([0, 34, 68]);
});
