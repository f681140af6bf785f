import { Side } from "@gen/core/v1/basics_pb";
import { Cause } from "@gen/core/v1/victory_pb";
import { percent } from "@/battle/review/decision-words";
import { armyOf, enemyOf } from "@/lib/words";
import { anOdds, chanceFor, type WeighedStep } from "./chances";
import { type History, halfWith } from "./history";
import { lossesToBreak, nearMisses } from "./near-misses";
import { asSentence } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { throwsIn } from "./throws";
import { callsOff, type TurningPoint, tellRise } from "./turning-points";

interface Battle {
  history: History;
  adapter: ReportAdapter;
  /** The attacker's chance at the start. */
  start: number;
  steps: WeighedStep[];
  /** The swing that won it, or in a draw the largest. */
  decisive?: TurningPoint;
}

/** A chance must have risen by this much for its rise to be told of. */
const NOTABLE_RISE = 0.1;

/** How well the side ever stood. */
function tellPeak({ adapter: { scenario, words }, start, steps }: Battle, side: Side): string {
  const own = (step: WeighedStep): number => chanceFor(side, step.after);
  const [peak] = steps.slice(0, -1).sort((a, b) => own(b) - own(a));
  const first = chanceFor(side, start);
  const began = `the ${armyOf(scenario, side).name} began with ${anOdds(percent(first))} chance`;
  if (!peak || own(peak) - first < NOTABLE_RISE)
    return `${began}${steps.length > 2 ? ", and never much bettered it" : ""}`;
  const when = `${words.turn.one} ${peak.half.turn}`;
  return `${began}, and at their best, in ${when}, had ${percent(own(peak))}`;
}

function tellTurn({ adapter, decisive, steps }: Battle, winner: Side): string[] {
  if (!decisive)
    return steps.some(callsOff) ? [] : ["No one moment decided it: the chance only drifted."];
  const when = `${adapter.words.turn.one} ${decisive.half.turn}`;
  const lead = winner ? `It was decided in ${when}` : `The largest swing was in ${when}`;
  return [`${lead}, when ${tellRise(decisive, adapter)}.`, decisive.text];
}

/** The last roll that would have lost the winner the battle outright. */
function tellEscape({ history, adapter, steps, decisive }: Battle, winner: Side): string[] {
  const army = `the ${armyOf(adapter.scenario, winner).name}`;
  const brink = `one ${adapter.words.unit.one} from breaking`;
  const escapes = steps
    .flatMap(({ happenings }) => throwsIn(happenings, adapter))
    .filter(
      ({ gainer, spared, weight, happening }) =>
        gainer === winner &&
        weight > 0 &&
        (spared === "battle" ||
          (spared === "unit" && lossesToBreak(adapter, happening.before, winner) === 1)),
    );
  const last = escapes.at(-1);
  const isTold = decisive?.throws.some(({ happening }) => happening === last?.happening);
  if (!last || isTold) {
    const atBrink = lossesToBreak(adapter, history.end, winner) === 1;
    const lostAny = adapter.units(history.end).some(({ side, lost }) => side === winner && lost);
    return atBrink && lostAny
      ? [asSentence(`${army} ${isTold ? "were then" : "ended"} ${brink}`)]
      : [];
  }
  const when = `${adapter.words.turn.one} ${halfWith(history, last.happening)?.turn}`;
  const peril = last.spared === "unit" ? `with ${army} ${brink}, ` : "";
  return [`The last scare came in ${when}: ${peril}${last.text}.`];
}

function tellConcession({ history, adapter, steps }: Battle, loser: Side): string[] {
  const last = steps.findLast(callsOff);
  if (!last || history.result?.cause === Cause.AGREEMENT) return [];
  const chance = anOdds(percent(chanceFor(loser, last.before)));
  return [`The ${armyOf(adapter.scenario, loser).name} had ${chance} chance left at the end.`];
}

/** What really decided the battle, in a few sentences. */
export function tellWhatDecided(battle: Battle): string {
  const { history, adapter } = battle;
  const winner = history.result?.winner ?? Side.UNSPECIFIED;
  if (!winner)
    return [asSentence(tellPeak(battle, Side.ATTACKER)), ...tellTurn(battle, winner)].join(" ");
  const loser = enemyOf(winner);
  const army = `the ${armyOf(adapter.scenario, loser).name} `;
  const misses = nearMisses(history, loser, adapter).map((clause) =>
    clause.startsWith(army) ? `they ${clause.slice(army.length)}` : clause,
  );
  return [
    ...[tellPeak(battle, loser), ...misses].map(asSentence),
    ...tellTurn(battle, winner),
    ...tellEscape(battle, winner),
    ...tellConcession(battle, loser),
  ].join(" ");
}
