import type { Side } from "@gen/core/v1/basics_pb";
import type { View } from "@gen/v1/play_pb";
import { armyOf, enemyOf } from "@/lib/words";
import { boxOf, distance, INCH, middleOf, type Spot } from "@/table/geometry";
import { objectivesOf } from "@/table/Places";
import { gainFor, type WeighedStep } from "./chances";
import { type Half, type Happening, type History, halfWith } from "./history";
import { asSentence, distinct, sum } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { StepNarrator } from "./step-narrator";
import { sentencesOf } from "./story";
import { type Swing, sizeOf } from "./swings";
import { bestFor, type Thrown, tellThrows, throwsIn } from "./throws";

/** A swing, in words and on the table. */
export interface TurningPoint extends Swing {
  /** The half in which the most of it happened. */
  half: Half;
  /** Its last step, and the table on either side of it all. */
  step: number;
  before: View;
  after: View;
  /** What happened, in sentences. */
  text: string;
  throws: Thrown[];
  /** Who and where it was about, the weightiest first. */
  units: number[];
  places: Spot[];
}

/** A swing is told by its weightiest rolls, and by any order that gained this much by itself. */
const TOLD = { rolls: 3, luck: 0.025, order: 0.06, sentences: 2 };
/** If those account for less than this share of it, its toll is told too. */
const ACCOUNTED = 0.6;
const LEAST_MOVE = 2 * INCH;

/** Some events, as if they were all of a half. */
export function asHalf(half: Half, happenings: [Happening, ...Happening[]]): Half {
  const [{ before }] = happenings;
  return { ...half, happenings, before, after: (happenings.at(-1) ?? happenings[0]).after };
}

/** The units that moved or suffered, those that suffered first. */
function unitsStirred({ before, after }: Half, adapter: ReportAdapter): number[] {
  const earlier = adapter.units(before);
  const changes = adapter.units(after).map(({ id, pose, condition }) => {
    const was = earlier.find((unit) => unit.id === id);
    const moved = pose && was?.pose ? distance(pose, was.pose) >= LEAST_MOVE : !pose !== !was?.pose;
    return { id, moved, suffered: condition !== was?.condition };
  });
  const stirred = [
    ...changes.filter((each) => each.suffered),
    ...changes.filter((each) => each.moved),
  ];
  return distinct(stirred.map(({ id }) => id));
}

/** The swing's weightiest rolls, by how much of each step's luck was owed to them. */
function throwsOf({ gainer, steps }: Swing, adapter: ReportAdapter): Thrown[] {
  const all = steps.flatMap(({ luck, happenings }) => {
    const gain = gainFor(gainer, luck);
    const best = gain < TOLD.luck ? [] : bestFor(gainer, throwsIn(happenings, adapter), TOLD.rolls);
    const total = sum(best.map(({ weight }) => weight));
    return best.map((each) => ({ ...each, weight: (gain * each.weight) / total }));
  });
  return bestFor(gainer, all, TOLD.rolls);
}

function objectivesTaken(
  { happenings }: WeighedStep,
  taker: Side,
  { scenario }: ReportAdapter,
): Happening[] {
  return happenings.filter(
    ({ event: { kind } }) =>
      kind.case === "placeTaken" &&
      kind.value.holder === taker &&
      objectivesOf(scenario).includes(kind.value.feature),
  );
}

/** Where the events happened, if that is no unit's place. */
function placesIn(happenings: Happening[], adapter: ReportAdapter): Spot[] {
  return happenings.flatMap(({ event }) => {
    if (event.kind.case !== "placeTaken") return adapter.incident(event)?.spot ?? [];
    const { feature } = event.kind.value;
    const outline = adapter.scenario.terrain?.features.find(({ id }) => id === feature)?.points;
    return outline && objectivesOf(adapter.scenario).includes(feature)
      ? middleOf(boxOf(outline))
      : [];
  });
}

/** The step's events; and if it ends a fight between two units, those from when the fight began. */
function withLeadUp({ half, happenings }: WeighedStep, adapter: ReportAdapter): Happening[] {
  const pairIn = ({ event }: Happening): string | undefined => {
    const units = adapter.incident(event)?.units ?? [];
    return units.length === 2 ? [...units].sort().join() : undefined;
  };
  const pair = happenings.map(pairIn).find(Boolean);
  const earlier = half.happenings.slice(0, half.happenings.indexOf(happenings[0]));
  const began = pair ? earlier.findLastIndex((each) => pairIn(each) === pair) : -1;
  return began < 0 ? happenings : [...earlier.slice(began), ...happenings];
}

/** The orders that explain what the rolls do not, and whether even they leave much unexplained. */
function ordersOf(swing: Swing, throws: Thrown[]): { orders: WeighedStep[]; isThin: boolean } {
  const gainOf = ({ before, after }: WeighedStep): number => gainFor(swing.gainer, after - before);
  const isThin = (told: WeighedStep[]): boolean =>
    sum(told.map(gainOf)) < ACCOUNTED * sizeOf(swing);
  const rolled = swing.steps.filter(({ step }) =>
    throws.some(({ happening }) => happening.step === step),
  );
  // The chance also moves with the turn of the half, which is nobody's deed.
  const gainful = swing.steps.filter(
    (step) =>
      !rolled.includes(step) &&
      gainOf(step) > 0 &&
      !step.happenings.some(({ event }) => event.kind.case === "halfBegan"),
  );
  const great = isThin(rolled) ? gainful.filter((step) => gainOf(step) >= TOLD.order) : [];
  return {
    orders: rolled.length + great.length > 0 ? great : gainful,
    isThin: isThin([...rolled, ...great]),
  };
}

/** What the swing cost the other side, apart from the units that have been told of. */
function tollOf(
  { gainer }: Swing,
  whole: Half,
  told: number[],
  narrator: StepNarrator,
): { text: string; units: number[] } | undefined {
  const now = narrator.adapter.units(whole.after);
  const worse = narrator.units.flatMap(({ id, side, strength }) =>
    now.filter((unit) => unit.id === id && side !== gainer && unit.strength < strength),
  );
  const lost = worse.filter((unit) => unit.lost);
  const units = (lost.length > 0 ? lost : worse).flatMap(({ id }) => (told.includes(id) ? [] : id));
  const [only, another] = units;
  if (!only) return undefined;
  const who = another ? narrator.names(units) : narrator.placed(only);
  const army = narrator.army(enemyOf(gainer));
  return {
    text: asSentence(lost.length > 0 ? `${army} lost ${who}` : `${who} took losses`),
    units,
  };
}

export function turningPointOf(
  swing: Swing,
  history: History,
  adapter: ReportAdapter,
): TurningPoint {
  const { gainer, steps } = swing;
  const [first] = steps;
  const last = steps.at(-1) ?? first;
  const narrator = new StepNarrator(adapter, first.happenings[0]);
  const whole = asHalf(first.half, [first.happenings[0], ...last.happenings]);
  const throws = throwsOf(swing, adapter);
  const byWeight = [...throws].sort((a, b) => b.weight - a.weight);
  const thrown = byWeight.flatMap(({ units }) => units);

  const { orders, isThin } = ordersOf(swing, throws);
  const [deed, ...deeds] = distinct(
    steps.flatMap((step) =>
      orders.includes(step) ? withLeadUp(step, adapter) : objectivesTaken(step, gainer, adapter),
    ),
  );
  const part = deed && asHalf(first.half, [deed, ...deeds]);
  const sentences = part ? sentencesOf(part, narrator) : [];
  const major = sentences.filter(({ minor }) => !minor);
  const toll = isThin && major.length === 0 ? tollOf(swing, whole, thrown, narrator) : undefined;
  const story = (toll || major.length + throws.length > 0 ? major : sentences).slice(
    -TOLD.sentences,
  );
  const passages = [story.map(({ text }) => text), tellThrows(throws, adapter)];
  if ((deed?.step ?? 0) >= (throws[0]?.happening.step ?? 0)) passages.reverse();
  const acted = part?.happenings.flatMap(({ event }) => adapter.incident(event)?.units ?? []) ?? [];
  const units = [...thrown, ...acted, ...(toll?.units ?? [])];
  const idle = `The ${armyOf(adapter.scenario, first.half.phasing).name} ended their half.`;
  return {
    ...swing,
    // The order that ends a half also rolls the dice that begin the next.
    half: halfWith(history, byWeight[0]?.happening) ?? first.half,
    step: last.step,
    before: whole.before,
    after: whole.after,
    text: [...passages.flat(), ...(toll ? [toll.text] : [])].join(" ") || idle,
    throws,
    units: distinct(units.length > 0 ? units : unitsStirred(part ?? whole, adapter)),
    places: [
      ...byWeight.flatMap(({ spot }) => spot ?? []),
      ...placesIn(part?.happenings ?? [], adapter),
    ],
  };
}
