import { Side } from "@gen/core/v1/basics_pb";
import type { Analysis } from "@gen/v1/analysis_pb";
import { count } from "@/lib/words";
import type { Half, Happening, History } from "./history";
import { gathered } from "./prose";

/** The events of a step that stands, and what the analysis makes of it. Chances are the attacker's. */
export interface WeighedStep {
  step: number;
  /** The half in which its order was given. */
  half: Half;
  happenings: [Happening, ...Happening[]];
  before: number;
  after: number;
  margin: number;
  luck: number;
}

export function weighedSteps({ halves }: History, analysis: Analysis): WeighedStep[] {
  const chances = new Map(analysis.steps.map((each) => [each.step, each]));
  const halfOf = new Map(halves.flatMap((half) => half.happenings.map((each) => [each, half])));
  let last = analysis.start;
  return gathered([...halfOf.keys()], ({ step }) => step).flatMap((happenings) => {
    const [{ step }] = happenings;
    const [half, chance, before] = [halfOf.get(happenings[0]), chances.get(step), last];
    if (!half || !chance) return [];
    const { attackerChance: after, margin, luck } = chance;
    last = after;
    return [{ step, half, happenings, before, after, margin, luck }];
  });
}

/** The side's own chance, from the attacker's. */
export const chanceFor = (side: Side, attackers: number): number =>
  side === Side.DEFENDER ? 1 - attackers : attackers;

/** What a change in the attacker's chance is to the side. */
export const gainFor = (side: Side, change: number): number =>
  side === Side.DEFENDER ? -change : change;

/** The size of a change in a chance: "12 points". */
export const inPoints = (change: number): string =>
  count(Math.round(100 * Math.abs(change)), "point");

/** "a 35%", "an 80%" */
export const anOdds = (figure: string): string =>
  `${/^(8\d?|11|18)%/.test(figure) ? "an" : "a"} ${figure}`;
