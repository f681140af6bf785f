import type { Side } from "@gen/core/v1/basics_pb";
import { type Analysis, Judgement, type KeyDecision, type KeyRoll } from "@gen/v1/analysis_pb";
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
import type { Moment } from "./moments";
import { asSentence } from "./prose";
import { type Reckoning, reckoningOf } from "./reckoning";
import type { ReportAdapter } from "./report-adapter";
import { StepNarrator } from "./step-narrator";
import { decisiveAmong, largestSwings, swingsIn } from "./swings";
import { bestFor, tellThrows, throwsIn } from "./throws";
import { type TurningPoint, turningPointOf } from "./turning-points";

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
  /** For the summary. A line break begins a paragraph. */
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
  const told = tellThrows(throws, adapter).join(" ");
  return {
    step,
    half: halfWith(history, throws[0]?.happening) ?? half,
    side,
    title: `${inPoints(roll.after - roll.expected)} to the ${name}`,
    text: `${told || "These eyes did not see the roll."} ${rollWords(adapter.scenario, roll, margin)}`,
  };
}

/** "fire on Grant's 2nd with Wayne's 1st" */
function tellOrder(order: Order | undefined, narrator: StepNarrator): string | undefined {
  if (order?.kind.case === "deploy") return "deploy as they did";
  return order && narrator.adapter.tellOrder(order, narrator);
}

function tellChoice({ side, order }: KeyDecision, narrator: StepNarrator): string {
  return `${narrator.army(side)} chose to ${tellOrder(order, narrator) ?? "give the order that they did"}`;
}

function keyDecision(
  decision: KeyDecision,
  { step, half, happenings }: WeighedStep,
  adapter: ReportAdapter,
): KeyEntry {
  const { side, order, advice, lastStep } = decision;
  const narrator = new StepNarrator(adapter, happenings[0]);
  const advised = tellOrder(advice?.order, narrator);
  const isAlike = advised === tellOrder(order, narrator);
  const text = [
    asSentence(tellChoice(decision, narrator)),
    advised &&
      `The computer would have ${isAlike ? "done it differently" : `chosen to ${advised}`}.`,
    advice?.reason && `Its reason: “${advice.reason}”`,
    decisionWords(decision),
    lastStep > step && `That counts their orders up to step ${lastStep}.`,
  ];
  const title = decisionTitle(adapter.scenario, decision);
  return { step, half, side, title, text: text.filter(Boolean).join(" ") };
}

function tellMistake(
  decision: KeyDecision,
  { half, happenings }: WeighedStep,
  adapter: ReportAdapter,
): string {
  const choice = tellChoice(decision, new StepNarrator(adapter, happenings[0]));
  return `A mistake in ${adapter.words.turn.one} ${half.turn} cost about ${inPoints(decision.cost)}: ${choice}.`;
}

export function findingsOf(
  analysis: Analysis,
  history: History,
  moments: Moment[],
  adapter: ReportAdapter,
): Findings {
  const steps = weighedSteps(history, analysis);
  const at = ({ step }: { step: number }): WeighedStep[] =>
    steps.filter((each) => each.step === step);
  const swings = swingsIn(steps);
  const winner = history.result?.winner;
  const decisive = decisiveAmong(swings, steps, winner);
  const [mistake] = analysis.decisions
    .filter(({ side, judgement }) => judgement === Judgement.MISTAKE && side !== winner)
    .flatMap((decision) => at(decision).map((step) => tellMistake(decision, step, adapter)));
  const turningPoints = largestSwings(swings, history, decisive).map((swing) =>
    turningPointOf(swing, history, adapter),
  );
  const reckoning = reckoningOf(analysis, steps, history, adapter);
  const decided = tellWhatDecided({
    ...{ history, adapter, steps, moments, mistake },
    start: analysis.start,
    decisive: turningPoints.find((point) => point.steps === decisive?.steps),
  });
  return {
    analysis,
    decided: `${decided}\n${reckoning.verdict}`,
    reckoning,
    rolls: analysis.rolls.flatMap((roll) =>
      at(roll).map((step) => keyRoll(roll, step, history, adapter)),
    ),
    decisions: analysis.decisions.flatMap((decision) =>
      at(decision).map((step) => keyDecision(decision, step, adapter)),
    ),
    turningPoints,
  };
}
