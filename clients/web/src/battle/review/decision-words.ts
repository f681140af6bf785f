import { Side } from "@gen/core/v1/basics_pb";
import { Judgement, type KeyDecision, type KeyRoll, type StepChance } from "@gen/v1/analysis_pb";
import type { Army } from "@gen/v1/play_pb";
import { armyOf, count } from "@/lib/words";

type Armies = { armies: Army[] };

/** Only a battle that is decided is at 0% or 100%. */
export function percent(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

const points = (share: number): string => count(Math.round(100 * Math.abs(share)), "point");

/** Rounded up, so that it never claims more than is known. */
const giveOrTake = (margin: number): string =>
  margin > 0 ? `, give or take ${Math.ceil(100 * margin - 1e-4)}` : "";

const chanceOf = (side: Side, attackers: number): number =>
  side === Side.ATTACKER ? attackers : 1 - attackers;

/** "British chance of winning: 72%, give or take 4" */
export function chanceWords(game: Armies, { attackerChance, margin }: StepChance): string {
  const side = attackerChance >= 0.5 ? Side.ATTACKER : Side.DEFENDER;
  const chance = percent(chanceOf(side, attackerChance));
  const who = chance === "50%" ? "An even" : armyOf(game, side).adjective;
  return `${who} chance of winning: ${chance}${giveOrTake(margin)}`;
}

export const favouredBy = ({ expected, after }: KeyRoll): Side =>
  after > expected ? Side.ATTACKER : Side.DEFENDER;

/** `margin` is that of the roll's step. */
export function rollWords(game: Armies, roll: KeyRoll, margin = 0): string {
  const side = favouredBy(roll);
  const [from, to] = [roll.expected, roll.after].map((each) => percent(chanceOf(side, each)));
  return `The dice raised the ${armyOf(game, side).adjective} chance from ${from} to ${to}${giveOrTake(margin)}.`;
}

/** "British mistake". Only the judgement makes it one, however great the cost seems. */
export function decisionTitle(game: Armies, { side, judgement }: KeyDecision): string {
  const { adjective } = armyOf(game, side);
  if (judgement === Judgement.MISTAKE) return `${adjective} mistake`;
  return judgement === Judgement.GOOD ? `Good ${adjective} decision` : `${adjective} decision`;
}

/** What it cost or gained against the computer's choice, and how sure that is. */
export function decisionWords({ cost, margin, judgement }: KeyDecision): string {
  const amount = `${points(cost)} of the chance of winning${giveOrTake(margin)}`;
  if (judgement === Judgement.MISTAKE) return `Against the computer's choice it cost ${amount}.`;
  if (judgement === Judgement.GOOD) return `Against the computer's choice it gained ${amount}.`;
  return `Against the computer's choice it may have ${cost > 0 ? "cost" : "gained"} ${amount}. That could be noise.`;
}
