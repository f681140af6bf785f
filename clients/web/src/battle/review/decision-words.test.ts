import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { Judgement, KeyDecisionSchema, KeyRollSchema, StepChanceSchema } from "@gen/v1/analysis_pb";
import { ScenarioSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { chanceWords, decisionTitle, decisionWords, rollWords } from "./decision-words";

const game = create(ScenarioSchema, {
  armies: [
    { side: Side.ATTACKER, name: "Americans", adjective: "American" },
    { side: Side.DEFENDER, name: "British", adjective: "British" },
  ],
});

test.each([
  [0.28, 0.031, "British chance of winning: 72%, give or take 4"],
  [0.499, 0.05, "An even chance of winning: 50%, give or take 5"],
  [0.999, 0.01, "American chance of winning: 99%, give or take 1"],
  [1, 0, "American chance of winning: 100%"],
])("a chance of %f is the leader's", (attackerChance, margin, words) => {
  expect(chanceWords(game, create(StepChanceSchema, { attackerChance, margin }))).toBe(words);
});

test("a roll is told for the side that it favoured", () => {
  expect(rollWords(game, create(KeyRollSchema, { expected: 0.6, after: 0.25 }), 0.04)).toBe(
    "The dice raised the British chance from 40% to 75%, give or take 4.",
  );
});

test("only its judgement makes a decision a mistake", () => {
  const told = (judgement: Judgement, cost: number): string => {
    const decision = create(KeyDecisionSchema, {
      side: Side.DEFENDER,
      judgement,
      cost,
      margin: 0.1,
    });
    return `${decisionTitle(game, decision)}. ${decisionWords(decision)}`;
  };
  expect(told(Judgement.MISTAKE, 0.2)).toMatch(/^British mistake\..* cost 20 points.* take 10\.$/);
  expect(told(Judgement.GOOD, -0.2)).toMatch(/^Good British decision\..* gained 20 points/);
  expect(told(Judgement.UNSPECIFIED, 0.6)).toMatch(
    /^British decision\..* may have cost.* noise\.$/,
  );
});
