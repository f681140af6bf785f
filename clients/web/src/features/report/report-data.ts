import { Side } from "@gen/core/v1/basics_pb";
import type { Analysis } from "@gen/v1/analysis_pb";
import type { Annotation, Review } from "@gen/v1/archive_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { ComponentChildren, ComponentType } from "preact";
import { Amendments } from "@/battle/amendments";
import { scenarioOf } from "@/battle/review/review";
import { type Place, placeOfNote, Timeline } from "@/battle/review/timeline";
import { type Findings, findingsOf } from "@/kit/report/findings";
import { type History, historyOf } from "@/kit/report/history";
import { type Moment, momentsOf } from "@/kit/report/moments";
import type { ReportAdapter } from "@/kit/report/report-adapter";
import { wasPlayed } from "@/kit/report/story";
import type { ReportPart, RuleSet } from "@/kit/rule-set";
import { armyOf, capitalised } from "@/lib/words";

/** Wraps its children in a link to a step of the replay, where there is a replay to go to. */
export type ReplayLink = ComponentType<Place & { children: ComponentChildren }>;

/** What every part of the report is made from. */
export interface ReportData {
  review: Review;
  scenario: Scenario;
  rules: RuleSet;
  adapter: ReportAdapter;
  history: History;
  timeline: Timeline;
  /** False if the umpire gave the result of a battle in which nothing was done online. */
  played: boolean;
  moments: Moment[];
  /** Without an analysis the report judges nothing. */
  findings?: Findings;
  Link: ReplayLink;
}

export function withAnalysis(report: ReportData, analysis: Analysis | undefined): ReportData {
  if (!analysis || !report.played || analysis === report.findings?.analysis) return report;
  return {
    ...report,
    findings: findingsOf(analysis, report.history, report.moments, report.adapter),
  };
}

/** Throws if the review has no table. */
export function reportDataOf(
  review: Review,
  rules: RuleSet,
  part: ReportPart,
  Link: ReplayLink,
): ReportData {
  const scenario = scenarioOf(review);
  const adapter = part(scenario, new Amendments().learn(review.steps));
  const history = historyOf(review.steps, adapter);
  const moments = momentsOf(review, history, adapter);
  const timeline = new Timeline(review.steps, []);
  const played = wasPlayed(history, adapter);
  const report = { review, scenario, adapter, history, timeline, played, moments, rules, Link };
  return withAnalysis(report, review.analysis);
}

type HalfId = { turn: number; phasing: Side };

/** "Turn 3, American half" */
export function halfCalled({ scenario, adapter }: ReportData, { turn, phasing }: HalfId): string {
  return `${capitalised(adapter.words.turn.one)} ${turn}, ${armyOf(scenario, phasing).adjective} half`;
}

/** The half in which a comment's step was made. Whatever came before play belongs to the first. */
export function halfOfComment({ timeline, scenario }: ReportData, comment: Annotation): HalfId {
  const { turn = 1, phasing = Side.ATTACKER } =
    timeline.halfAt(timeline.indexOf(placeOfNote(comment))) ?? scenario.start ?? {};
  return { turn, phasing };
}

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

/** "3 March 2026", or "3 – 9 March 2026". */
export function datesOf(fromMs: bigint, toMs = fromMs): string {
  return DATES.formatRange(Number(fromMs), Number(toMs > fromMs ? toMs : fromMs));
}
