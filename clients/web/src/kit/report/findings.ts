import type { Side } from "@gen/core/v1/basics_pb";
import type { Analysis, KeyDecision, KeyRoll } from "@gen/v1/analysis_pb";
import type { Order } from "@gen/v1/play_pb";
import {
  decisionTitle,
  decisionWords,
  favouredBy,
  rollWords,
} from "@/battle/review/decision-words";
import { armyOf } from "@/lib/words";
import { inPoints, type WeighedStep, weighedSteps } from "./chances";
import { tellWhatDecided } from "./decided";
import { type Half, type History, halfWith } from "./history";
import { asSentence } from "./prose";
import { type Reckoning, reckoningOf } from "./reckoning";
import type { ReportAdapter } from "./report-adapter";
import { StepNarrator } from "./step-narrator";
import { bestFor, throwsIn } from "./throws";
import {
  decisiveAmong,
  largestSwings,
  swingsIn,
  type TurningPoint,
  turningPointOf,
} from "./turning-points";

/** A key roll or decision, in words. */
export interface KeyEntry {
  step: number;
  half: Half;
  /** Whom the roll favoured, or who made the decision. */
  side: Side;
  /** A few words, with no full stop. */
  title: string;
  text: string;
}

/** All that the report says because of the analysis, as plain words and figures. */
export interface Findings {
  analysis: Analysis;
  /** For the summary. */
  decided: string;
  reckoning: Reckoning;
  /** The weightiest first. */
  rolls: KeyEntry[];
  decisions: KeyEntry[];
  /** In order of time. */
  turningPoints: TurningPoint[];
}

function keyRoll(
  roll: KeyRoll,
  { step, half, happenings, margin }: WeighedStep,
  history: History,
  adapter: ReportAdapter,
): KeyEntry {
  const side = favouredBy(roll);
  const { name } = armyOf(adapter.scenario, side);
  const all = throwsIn(happenings, adapter);
  const best = bestFor(side, all, 3);
  const throws = best.length > 0 ? best : all.slice(-1);
  const told = throws.map(({ text }) => asSentence(text)).join(" ");
  return {
    step,
    half: halfWith(history, throws[0]?.happening) ?? half,
    side,
    title: `${inPoints(roll.after - roll.expected)} to the ${name}`,
    text: `${told || "These eyes did not see the roll."} ${rollWords(adapter.scenario, roll, margin)}`,
  };
}

function keyDecision(
  decision: KeyDecision,
  { step, half, happenings }: WeighedStep,
  adapter: ReportAdapter,
): KeyEntry {
  const { side, order, advice, lastStep } = decision;
  const narrator = new StepNarrator(adapter, happenings[0]);
  const tell = (given?: Order): string | undefined =>
    given?.kind.case === "deploy" ? "deploy" : given && adapter.tellOrder(given, narrator);
  const [chosen = "give the order that they did", advised] = [tell(order), tell(advice?.order)];
  const instead = advised === chosen ? "done that otherwise" : `chosen to ${advised}`;
  const text = [
    asSentence(`${narrator.army(side)} chose to ${chosen}`),
    advised && `The computer would have ${instead}.`,
    advice?.reason && `Its reason: “${advice.reason}”`,
    decisionWords(decision),
    lastStep > step && `That counts their orders up to step ${lastStep}.`,
  ];
  return {
    step,
    half,
    side,
    title: decisionTitle(adapter.scenario, decision),
    text: text.filter(Boolean).join(" "),
  };
}

export function findingsOf(analysis: Analysis, history: History, adapter: ReportAdapter): Findings {
  const steps = weighedSteps(history, analysis);
  const at = ({ step }: { step: number }): WeighedStep[] =>
    steps.filter((each) => each.step === step);
  const swings = swingsIn(steps);
  const winner = history.result?.winner;
  const decisive = winner
    ? decisiveAmong(swings, steps, winner)
    : [...swings].sort((a, b) => b.to - b.from - (a.to - a.from))[0];
  const turningPoints = largestSwings(swings, history, decisive).map((swing) =>
    turningPointOf(swing, history, adapter),
  );
  return {
    analysis,
    decided: tellWhatDecided({
      history,
      adapter,
      steps,
      start: analysis.start,
      decisive: turningPoints.find((point) => point.steps === decisive?.steps),
    }),
    reckoning: reckoningOf(analysis, steps, history, adapter),
    rolls: analysis.rolls.flatMap((roll) =>
      at(roll).map((step) => keyRoll(roll, step, history, adapter)),
    ),
    decisions: analysis.decisions.flatMap((decision) =>
      at(decision).map((step) => keyDecision(decision, step, adapter)),
    ),
    turningPoints,
  };
}
