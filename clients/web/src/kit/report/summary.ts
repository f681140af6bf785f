import { Side } from "@gen/core/v1/basics_pb";
import { Cause, type Result } from "@gen/core/v1/victory_pb";
import { Eyes } from "@gen/v1/archive_pb";
import type { Scenario, View } from "@gen/v1/play_pb";
import { sideOfEyes } from "@/battle/review/review";
import { armyOf, enemyOf, listOf } from "@/lib/words";
import { objectivesOf } from "@/table/Places";
import type { History } from "./history";
import { exitCalled, pointsFor, scoreInWords } from "./own-battles";
import { distinct, gathered, inWords, some, sum } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { tellTypedCost, tellTypedResult } from "./typed-in";
import { placeCalled } from "./whereabouts";

export const SIDES = [Side.ATTACKER, Side.DEFENDER];

export function strengthOf(adapter: ReportAdapter, view: View, side: Side): number {
  return sum(adapter.units(view).map((unit) => (unit.side === side ? unit.strength : 0)));
}

export function lossesOf(adapter: ReportAdapter, view: View, side: Side): number {
  return adapter.units(view).filter((unit) => unit.side === side && unit.lost).length;
}

export function objectivesHeld(scenario: Scenario, { progress }: View, side: Side): string {
  const held = distinct(objectivesOf(scenario)).filter((id) =>
    progress?.places.some(({ feature, holder }) => feature === id && holder === side),
  );
  return listOf(held.map((id) => placeCalled(scenario, id)));
}

const PAST: Record<string, string> = { has: "had", have: "had", is: "was", are: "were" };

/** The server accounts for a result as it happens. */
const inThePast = (account: string): string =>
  account.replace(/\b(has|have|is|are)\b/, (verb) => PAST[verb] ?? verb);

function tellResult(
  { winner, cause, account }: Result,
  when: string,
  end: View,
  { scenario, words, units }: ReportAdapter,
): string {
  const won = winner ? `The ${armyOf(scenario, winner).name} won` : "The battle was drawn";
  const losers = armyOf(scenario, enemyOf(winner));
  switch (cause) {
    case Cause.PLACES_HELD:
      return `${won} in ${when}, by holding ${objectivesHeld(scenario, end, winner)}.`;
    case Cause.TURN_LIMIT:
      return `${won} when time ran out, at the end of ${when}.`;
    case Cause.POINTS: {
      const [more, fewer] = [winner, enemyOf(winner)].map((side) =>
        pointsFor(end.progress?.score, side),
      );
      const by = winner ? `on points, by ${more} to ${fewer}` : `at ${more} all`;
      return `${won} ${by}, when time ran out at the end of ${when}.`;
    }
    case Cause.EXIT: {
      const gone = units(end).filter(({ side, left }) => side === winner && left).length;
      return `${won} in ${when}, by getting ${some(gone, words.unit.one, words.unit.many)} away by ${exitCalled(scenario, winner)}.`;
    }
    case Cause.BREAK_POINT:
      return `${won} in ${when}, when ${winner ? `the ${losers.name}` : "both sides"} had lost too many to fight on.`;
    case Cause.RESIGNATION:
      return `${won} in ${when}, when the ${losers.name} resigned.`;
    case Cause.FORFEIT:
      return `${won} in ${when}, when the ${losers.adjective} clock ran out.`;
    case Cause.UMPIRE:
      return `${won} in ${when}, by the umpire's decision.`;
    case Cause.AGREEMENT:
      return `${won} by agreement in ${when}.`;
    default:
      return `${won} in ${when}. ${inThePast(account)}`.trim();
  }
}

/** How the battle ended, or how far it has got. */
export function tellEnding({ halves, end, result }: History, adapter: ReportAdapter): string {
  const { scenario, words } = adapter;
  const { turn = 1, phasing = Side.ATTACKER } = halves.at(-1) ?? {};
  const when = `${words.turn.one} ${turn}`;
  if (result?.typedIn) return tellTypedResult(result, result.typedIn, adapter);
  if (result) return tellResult(result, when, end, adapter);
  return `The battle is not over: it stands in the ${armyOf(scenario, phasing).adjective} half of ${when}.`;
}

function tellCourse({ halves }: History, adapter: ReportAdapter): string | undefined {
  const turn = adapter.words.turn.one;
  const first = halves.find(({ happenings }) =>
    happenings.some(({ event }) => adapter.isFighting(event)),
  );
  if (!first) return undefined;
  const both = (view: View): number => sum(SIDES.map((side) => strengthOf(adapter, view, side)));
  const [worst] = gathered(halves, (half) => half.turn)
    .map((own) => ({
      turn: own[0].turn,
      toll: sum(own.map((h) => both(h.before) - both(h.after))),
    }))
    .sort((a, b) => b.toll - a.toll);
  const began = `The fighting began in ${turn} ${first.turn}`;
  return worst && worst.toll > 0 && worst.turn > first.turn
    ? `${began}, and ${turn} ${worst.turn} took the heaviest toll.`
    : `${began}.`;
}

function tellCost({ end, result }: History, adapter: ReportAdapter): string {
  const { scenario, words } = adapter;
  const lost = SIDES.map((side) => lossesOf(adapter, end, side));
  if (sum(lost) === 0) return `Neither side ${result ? "lost" : "has lost"} a ${words.unit.one}.`;
  const [first, second] = SIDES.map((side, index) => {
    const all = adapter.units(end).filter((unit) => unit.side === side).length;
    const gone = lost[index] ?? 0;
    const share = gone === all ? "all" : `${gone ? inWords(gone) : "none"} of`;
    const noun = index ? "" : ` ${words.unit.many}`;
    const verb = index ? "" : ` ${result ? "lost" : "have lost"}`;
    const losses =
      all === 1
        ? `${gone ? "their only" : "no"} ${words.unit.one}`
        : `${share} their ${inWords(all)}${noun}`;
    return `${armyOf(scenario, side).name}${verb} ${losses}`;
  });
  return `The ${first}, and the ${second}.`;
}

/** The score, unless the ending has already given it. */
function tellPoints({ end, result }: History, { scenario }: ReportAdapter): string[] {
  const score = end.progress?.score;
  if (!score || result?.cause === Cause.POINTS) return [];
  return [`The points ${result ? "stood" : "stand"} at ${scoreInWords(scenario, score)}.`];
}

/** `decided` is what the analysis says decided the battle. Without it, the course is told in brief. */
export function summaryOf(history: History, adapter: ReportAdapter, decided?: string): string {
  const typedIn = history.result?.typedIn;
  if (typedIn) {
    const course = tellCourse(history, adapter)?.replace(/^The/, "Online, the");
    const parts = [tellEnding(history, adapter), course, tellTypedCost(typedIn, adapter)];
    return parts.filter(Boolean).join(" ");
  }
  const unfought = history.result ? "Not a shot was fired." : "No shot has been fired yet.";
  const course = decided || (tellCourse(history, adapter) ?? unfought);
  return [
    tellEnding(history, adapter),
    course,
    tellCost(history, adapter),
    ...tellPoints(history, adapter),
  ].join(" ");
}

/** Whose knowledge the report has. */
export function tellEyes(scenario: Scenario, eyes: Eyes, over: boolean): string {
  if (eyes === Eyes.ALL) return "Told with the secrets of both sides laid open.";
  const side = sideOfEyes(eyes);
  const knew = over ? "knew it at the time" : "know it";
  return side
    ? `Told as the ${armyOf(scenario, side).name} ${knew}, without the enemy's secrets.`
    : `Told as an onlooker ${over ? knew : "knows it"}, without the secrets of either side.`;
}
