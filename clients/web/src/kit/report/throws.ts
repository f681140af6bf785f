import type { RollBand, Side } from "@gen/core/v1/basics_pb";
import { enemyOf, listOf } from "@/lib/words";
import { anOdds } from "./chances";
import type { Happening } from "./history";
import { asSentence, distinct, gathered, sum } from "./prose";
import type { ReportAdapter, Throw } from "./report-adapter";
import { StepNarrator } from "./step-narrator";

/** The chance in 100 of the way that a roll went, from its chance of success. */
export const chanceOfOutcome = (chance: number, succeeded: boolean): number =>
  Math.min(100, Math.max(0, succeeded ? chance : 100 - chance));

/** The gainer and the weight of a roll that went well for a side, or did not. */
export function weighed(
  side: Side,
  chance: number,
  wentWell: boolean,
  stakes: number,
): Pick<Throw, "gainer" | "weight"> {
  return {
    gainer: wentWell ? side : enemyOf(side),
    weight: stakes * (1 - chanceOfOutcome(chance, wentWell) / 100),
  };
}

/** "(a 35% chance)" */
export const atOdds = (percent: number): string => `(${anOdds(`${percent}%`)} chance)`;

/** How far an outcome was above the mean of its bands, and its own chance in 100. */
export function amongBands(bands: RollBand[], outcome: number): { surplus: number; odds: number } {
  const shares = bands.map((band, index) => ({
    outcome: band.outcome,
    faces: band.top - (bands[index - 1]?.top ?? 0),
  }));
  return {
    surplus: outcome - sum(shares.map((each) => each.outcome * each.faces)) / 100,
    odds: sum(shares.map((each) => (each.outcome === outcome ? each.faces : 0))),
  };
}

function arrivalThrow({ event: { kind } }: Happening, narrator: StepNarrator): Throw | undefined {
  if (kind.case !== "arrivalRolled") return undefined;
  const { side, units, chance, arrives } = kind.value;
  const did = arrives ? "arrived" : "failed to arrive";
  return {
    ...weighed(side, chance, arrives, 3 * units.length),
    text: `${narrator.names(units)} ${did} ${atOdds(chanceOfOutcome(chance, arrives))}`,
    units,
  };
}

export type Thrown = Throw & { happening: Happening };

/** The rolls of one step, in order. */
export function throwsIn(happenings: Happening[], adapter: ReportAdapter): Thrown[] {
  return happenings.flatMap((happening, at) => {
    const narrator = new StepNarrator(adapter, happening);
    const sequel = happenings.slice(at + 1).map(({ event }) => event);
    const thrown =
      arrivalThrow(happening, narrator) ?? adapter.throwIn(happening.event, sequel, narrator);
    return thrown ? [{ ...thrown, happening }] : [];
  });
}

/** A roll that weighs less than this share of the weightiest is not worth naming beside it. */
const WORTH_NAMING = 0.5;

/** The few rolls that did most for the side, in the order rolled. */
export function bestFor(side: Side, all: Thrown[], most: number): Thrown[] {
  const own = all
    .filter(({ gainer, weight }) => weight > 0 && (!gainer || gainer === side))
    .sort((a, b) => b.weight - a.weight);
  const least = WORTH_NAMING * (own[0]?.weight ?? 0);
  const chosen = own.filter(({ weight }) => weight >= least).slice(0, most);
  return all.filter((each) => chosen.includes(each));
}

/** Sentences for some rolls. What befell several units alike is said once. */
export function tellThrows(throws: Thrown[], adapter: ReportAdapter): string[] {
  return gathered(throws, ({ ofSeveral, text }) => ofSeveral?.did ?? text).flatMap((alike) => {
    const [{ ofSeveral, happening }] = alike;
    const units = distinct(alike.flatMap((each) => each.units.slice(0, 1)));
    if (!ofSeveral || units.length < 2) return distinct(alike.map(({ text }) => asSentence(text)));
    const narrator = new StepNarrator(adapter, happening);
    const places = distinct(units.map((unit) => narrator.whereIs(unit)));
    const who = `${listOf(units.map((unit) => narrator.name(unit)))} ${places.length === 1 ? places[0] : ""}`;
    const odds = alike.map((each) => `${each.ofSeveral?.odds}%`);
    const chances =
      distinct(odds).length === 1
        ? `${anOdds(`${ofSeveral.odds}%`)} chance each`
        : `chances of ${listOf(odds)}`;
    return asSentence(`${who.trim()} ${ofSeveral.did} (${chances})`);
  });
}
