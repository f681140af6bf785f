import type { Side } from "@gen/core/v1/basics_pb";
import type { Review } from "@gen/v1/archive_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { ComponentChildren, ComponentType } from "preact";
import { scenarioOf } from "@/replay/review";
import { Amendments } from "@/rules/amendments";
import { incrementsChronicler } from "@/rules/increments/report/chronicler";
import { Still as IncrementsStill } from "@/rules/increments/report/Still";
import { moraleChronicler } from "@/rules/morale/report/chronicler";
import { Still as MoraleStill } from "@/rules/morale/report/Still";
import { armyOf, capitalised } from "@/words";
import type { Chronicler, Still } from "./chronicler";
import { type History, historyOf } from "./history";
import { type Moment, momentsOf } from "./turning-points";

/** Wraps its children in a link to a step of the replay, where there is a replay to go to. */
export type ReplayLink = ComponentType<{ step: number; children: ComponentChildren }>;

/** What every part of the report is made from. */
export interface Dossier {
  review: Review;
  scenario: Scenario;
  chronicler: Chronicler;
  history: History;
  moments: Moment[];
  Still: Still;
  Link: ReplayLink;
}

const RULE_SETS: Record<
  NonNullable<Scenario["rules"]["case"]>,
  [(scenario: Scenario, amendments: Amendments) => Chronicler, Still]
> = {
  morale: [moraleChronicler, MoraleStill],
  increments: [incrementsChronicler, IncrementsStill],
};

/** Throws if the review has no table, or is of rules that this page does not know. */
export function dossierOf(review: Review, Link: ReplayLink): Dossier {
  const scenario = scenarioOf(review);
  if (!scenario.rules.case)
    throw new Error("This page is older than the server's rules. Reload it.");
  const [chroniclerOf, Still] = RULE_SETS[scenario.rules.case];
  const chronicler = chroniclerOf(scenario, new Amendments().learn(review.steps));
  const history = historyOf(review.steps, chronicler);
  const moments = momentsOf(review, history, chronicler);
  return { review, scenario, chronicler, history, moments, Still, Link };
}

/** "Turn 3, American half" */
export function halfCalled(
  { scenario, chronicler }: Dossier,
  { turn, phasing }: { turn: number; phasing: Side },
): string {
  return `${capitalised(chronicler.words.turn[0])} ${turn}, ${armyOf(scenario, phasing).adjective} half`;
}

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

/** "3 March 2026", or "3 – 9 March 2026". */
export function datesOf(fromMs: bigint, toMs = fromMs): string {
  return DATES.formatRange(Number(fromMs), Number(toMs > fromMs ? toMs : fromMs));
}
