import type { Side } from "@gen/core/v1/basics_pb";
import { Cause } from "@gen/core/v1/victory_pb";
import { percent } from "@/battle/review/decision-words";
import { armyOf } from "@/lib/words";
import { chanceFor, gainFor, type WeighedStep } from "./chances";
import type { History } from "./history";
import { foremost, gathered } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { SIDES } from "./summary";

/** A run of one half's steps that took the chance one way. The chances are the gainer's own. */
export interface Swing {
  gainer: Side;
  steps: [WeighedStep, ...WeighedStep[]];
  from: number;
  to: number;
}

const MOST_POINTS = 4;
/** A short battle has fewer. */
const HALVES_TO_A_POINT = 4;
const LEAST_SWING = 0.08;
/** 20 points and 10, as they are rounded. */
const DECIDING = { size: 0.195, kept: 0.095 };
/** A swing does not run on for less than this. */
const LEAST_MORE = 0.015;

const CALLED_OFF = [Cause.RESIGNATION, Cause.AGREEMENT, Cause.FORFEIT, Cause.UMPIRE];

/** Whether the step ended the battle without a fight, so that nothing on the table explains it. */
export const callsOff = ({ happenings }: WeighedStep): boolean =>
  happenings.some(
    ({ event: { kind } }) =>
      kind.case === "gameEnded" &&
      (CALLED_OFF.includes(kind.value.result?.cause ?? 0) || Boolean(kind.value.result?.typedIn)),
  );

export const sizeOf = ({ from, to }: Swing): number => to - from;

/** The run of these steps that gained the side most, if that is enough to speak of. */
function bestRun(steps: WeighedStep[], gainer: Side): Swing[] {
  let best: Swing | undefined;
  let run: WeighedStep[] = [];
  for (const step of steps) {
    if (run[0] && gainFor(gainer, step.before - run[0].before) <= 0) run = [];
    run.push(step);
    const [first = step, ...rest] = run;
    const [from, to] = [chanceFor(gainer, first.before), chanceFor(gainer, step.after)];
    const least = best ? sizeOf(best) + LEAST_MORE : LEAST_SWING;
    if (to - from > least) best = { gainer, steps: [first, ...rest], from, to };
  }
  return best ? [best] : [];
}

export function swingsIn(steps: WeighedStep[]): Swing[] {
  const fought = steps.filter((step) => !callsOff(step));
  return gathered(fought, ({ half }) => `${half.turn} ${half.phasing}`).flatMap((own) =>
    SIDES.flatMap((side) => bestRun(own, side)),
  );
}

/** The part of a swing that was never lost again. */
function keptOf({ gainer, from, to, steps: own }: Swing, steps: WeighedStep[]): number {
  const later = steps.filter(({ step }) => step > (own.at(-1) ?? own[0]).step);
  return Math.min(to, ...later.map(({ after }) => chanceFor(gainer, after))) - from;
}

/** Whether the swing was so large, and so lasting, that it may be said to have decided the battle. */
export const decides = (swing: Swing, steps: WeighedStep[]): boolean =>
  sizeOf(swing) >= DECIDING.size && keptOf(swing, steps) >= DECIDING.kept;

/** The swing that decided it for the winner; or else the winner's largest; or in a draw, the largest. */
export function decisiveAmong(
  swings: Swing[],
  steps: WeighedStep[],
  winner?: Side,
): Swing | undefined {
  const score = (swing: Swing): number =>
    sizeOf(swing) + (winner && decides(swing, steps) ? 1 + keptOf(swing, steps) : 0);
  const own = swings.filter(({ gainer }) => !winner || gainer === winner);
  return own.sort((a, b) => score(b) - score(a))[0];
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
