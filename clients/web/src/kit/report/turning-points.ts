import type { Side } from "@gen/core/v1/basics_pb";
import { Cause } from "@gen/core/v1/victory_pb";
import type { View } from "@gen/v1/play_pb";
import { percent } from "@/battle/review/decision-words";
import { armyOf } from "@/lib/words";
import { boxOf, distance, INCH, middleOf, type Spot } from "@/table/geometry";
import { objectivesOf } from "@/table/Places";
import { chanceFor, gainFor, type WeighedStep } from "./chances";
import { type Half, type Happening, type History, halfWith } from "./history";
import { asSentence, distinct, foremost, gathered } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { StepNarrator } from "./step-narrator";
import { tellHalf, tellPlaces } from "./story";
import { SIDES } from "./summary";
import { bestFor, type Thrown, throwsIn } from "./throws";

/** A run of one half's steps that took the chance one way. The chances are the gainer's own. */
export interface Swing {
  gainer: Side;
  steps: [WeighedStep, ...WeighedStep[]];
  from: number;
  to: number;
}

export interface TurningPoint extends Swing {
  /** The half in which the most of it happened. */
  half: Half;
  /** The last of the steps that are told of, and the table on either side of them. */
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

const MOST_POINTS = 4;
/** A short battle has fewer. */
const HALVES_TO_A_POINT = 4;
const LEAST_SWING = 0.08;
/** A swing is told by a few steps, each of which gained at least this share of what its best did. */
const TOLD = { most: 3, share: 0.35 };
const LEAST_MOVE = 2 * INCH;

const CALLED_OFF = [Cause.RESIGNATION, Cause.AGREEMENT, Cause.FORFEIT, Cause.UMPIRE];

/** Whether the step ended the battle without a fight, so that nothing on the table explains it. */
export const callsOff = ({ happenings }: WeighedStep): boolean =>
  happenings.some(
    ({ event: { kind } }) =>
      kind.case === "gameEnded" &&
      (CALLED_OFF.includes(kind.value.result?.cause ?? 0) || Boolean(kind.value.result?.typedIn)),
  );

const sizeOf = ({ from, to }: Swing): number => to - from;

/** The run of these steps that gained the side most, if that is more than the analysis may be out by. */
function bestRun(steps: WeighedStep[], gainer: Side): Swing[] {
  let best: Swing | undefined;
  let run: WeighedStep[] = [];
  for (const step of steps) {
    if (run[0] && gainFor(gainer, step.before - run[0].before) <= 0) run = [];
    run.push(step);
    const [first = step, ...rest] = run;
    const [from, to] = [chanceFor(gainer, first.before), chanceFor(gainer, step.after)];
    const least = best ? sizeOf(best) : LEAST_SWING;
    if (to - from > Math.max(least, step.margin))
      best = { gainer, steps: [first, ...rest], from, to };
  }
  return best ? [best] : [];
}

export function swingsIn(steps: WeighedStep[]): Swing[] {
  const fought = steps.filter((step) => !callsOff(step));
  return gathered(fought, ({ half }) => `${half.turn} ${half.phasing}`).flatMap((own) =>
    SIDES.flatMap((side) => bestRun(own, side)),
  );
}

/** The winner's swing of which most was never lost again. */
export function decisiveAmong(
  swings: Swing[],
  steps: WeighedStep[],
  winner: Side,
): Swing | undefined {
  const kept = ({ from, to, steps: own }: Swing): number => {
    const later = steps.filter(({ step }) => step > (own.at(-1) ?? own[0]).step);
    const worst = Math.min(to, ...later.map(({ after }) => chanceFor(winner, after)));
    return worst - from;
  };
  const score = (swing: Swing): number => kept(swing) + sizeOf(swing) / 2;
  return swings.filter(({ gainer }) => gainer === winner).sort((a, b) => score(b) - score(a))[0];
}

/** Some events, as if they were all of a half. */
function asHalf(half: Half, happenings: [Happening, ...Happening[]]): Half {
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

interface Passage {
  text: string;
  throws: Thrown[];
  units: number[];
  places: Spot[];
}

function passageOf(step: WeighedStep, gainer: Side, adapter: ReportAdapter): Passage {
  const { scenario } = adapter;
  const narrator = new StepNarrator(adapter, step.happenings[0]);
  const part = asHalf(step.half, step.happenings);
  const byDice = gainFor(gainer, step.luck) > gainFor(gainer, step.after - step.before) / 3;
  const throws = byDice ? bestFor(gainer, throwsIn(step.happenings, adapter), 2) : [];
  const objectives = step.happenings.flatMap(({ event: { kind } }) =>
    kind.case === "placeTaken" && objectivesOf(scenario).includes(kind.value.feature)
      ? (scenario.terrain?.features.find(({ id }) => id === kind.value.feature) ?? [])
      : [],
  );
  const incidents = step.happenings.flatMap(({ event }) => adapter.incident(event) ?? []);
  const about = throws.length > 0 ? throws : incidents;
  const units = about.flatMap((each) => each.units);
  const text =
    throws.length > 0
      ? [
          ...throws.map((each) => asSentence(each.text)),
          ...(objectives.length > 0 ? tellPlaces(part, narrator).map((each) => each.text) : []),
        ].join(" ")
      : tellHalf(part, narrator);
  return {
    text,
    throws,
    units: units.length > 0 ? units : unitsStirred(part, adapter),
    places: [
      ...about.flatMap(({ spot }) => spot ?? []),
      ...objectives.map(({ points }) => middleOf(boxOf(points))),
    ],
  };
}

export function turningPointOf(
  swing: Swing,
  history: History,
  adapter: ReportAdapter,
): TurningPoint {
  const { gainer, steps } = swing;
  const gain = ({ before, after }: WeighedStep): number => gainFor(gainer, after - before);
  const least = TOLD.share * Math.max(...steps.map(gain));
  const [told] = foremost(
    steps.filter((step) => gain(step) >= least),
    TOLD.most,
    gain,
  );
  const passages = told.map((step) => ({ step, ...passageOf(step, gainer, adapter) }));
  const byGain = [...passages].sort((a, b) => gain(b.step) - gain(a.step));
  const [first = steps[0], last = steps[0]] = [told[0], told.at(-1)];
  // The order that ends a half also rolls the dice that begin the next.
  const chief = byGain[0]?.throws[0]?.happening;
  const half = halfWith(history, chief) ?? first.half;
  const idle = `The ${armyOf(adapter.scenario, first.half.phasing).name} ended their half with no more done.`;
  return {
    ...swing,
    half,
    step: last.step,
    before: first.happenings[0].before,
    after: asHalf(half, last.happenings).after,
    text: distinct(passages.flatMap(({ text }) => text || [])).join(" ") || idle,
    throws: passages.flatMap(({ throws }) => throws),
    units: distinct(byGain.flatMap(({ units }) => units)),
    places: byGain.flatMap(({ places }) => places),
  };
}

/** The largest swings, in order of time. The decisive one is always among them. */
export function largestSwings(swings: Swing[], { halves }: History, decisive?: Swing): Swing[] {
  const wanted = Math.min(MOST_POINTS, Math.ceil(halves.length / HALVES_TO_A_POINT));
  const [chosen] = foremost(swings, wanted, (swing) => (swing === decisive ? 2 : sizeOf(swing)));
  return chosen.sort((a, b) => a.steps[0].step - b.steps[0].step);
}

/** "the British chance rose from 40% to 72%" */
export function tellRise({ gainer, from, to }: Swing, { scenario }: ReportAdapter): string {
  const chance = `the ${armyOf(scenario, gainer).adjective} chance`;
  return to === 1
    ? `${chance} went from ${percent(from)} to victory`
    : `${chance} rose from ${percent(from)} to ${percent(to)}`;
}
