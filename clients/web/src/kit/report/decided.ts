import { Side } from "@gen/core/v1/basics_pb";
import { Cause } from "@gen/core/v1/victory_pb";
import { MomentKind } from "@gen/v1/archive_pb";
import { percent } from "@/battle/review/decision-words";
import { armyOf, capitalised, enemyOf } from "@/lib/words";
import { anOdds, chanceFor, type WeighedStep } from "./chances";
import { type Half, type History, halfWith } from "./history";
import type { Moment } from "./moments";
import { lossesToBreak, nearMisses } from "./near-misses";
import { asSentence } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { StepNarrator } from "./step-narrator";
import { tellHalf } from "./story";
import { lossesOf, objectivesHeld } from "./summary";
import { callsOff, decides, tellRise } from "./swings";
import { type Thrown, throwsIn } from "./throws";
import { asHalf, type TurningPoint } from "./turning-points";

interface Battle {
  history: History;
  adapter: ReportAdapter;
  /** The attacker's chance at the start. */
  start: number;
  steps: WeighedStep[];
  /** The swing that won it, or in a draw the largest. */
  decisive?: TurningPoint;
  moments: Moment[];
  /** A sentence on the loser's costliest mistake, if the analysis is sure of any. */
  mistake?: string;
}

/** A chance must have risen by this much for its rise to be told of. */
const NOTABLE_RISE = 0.1;
const SAFE = 0.75;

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
  const { scenario, words } = adapter;
  const when = ({ half }: { half: Half }): string => `${words.turn.one} ${half.turn}`;
  const swing = decisive
    ? [`${when(decisive)}, when ${tellRise(decisive, adapter)}.`, decisive.text]
    : [];
  if (!winner) return decisive ? ["The largest swing was in", ...swing] : [];
  if (decisive && decides(decisive, steps)) return ["It was decided in", ...swing];
  const gain = decisive ? ["gained most in", ...swing] : [];
  const army = `the ${armyOf(scenario, winner).name}`;
  if (steps.some(callsOff)) return decisive ? [capitalised(army), ...gain] : [];
  const safe = steps[steps.findLastIndex(({ after }) => chanceFor(winner, after) < SAFE) + 1];
  const ahead = safe ? `: from ${when(safe)} on ${army} never had less than ${percent(SAFE)}` : "";
  return [`No one moment decided it${ahead}.`, ...(decisive ? ["They", ...gain] : [])];
}

/** The deed that ended it, unless that has been told. */
function tellFinish({ history, adapter, moments, decisive }: Battle, winner: Side): string[] {
  const { scenario, words } = adapter;
  const cause = history.result?.cause;
  if (cause === Cause.POINTS) {
    const held = objectivesHeld(scenario, history.end, winner);
    return held ? [`The ${armyOf(scenario, winner).name} ended in possession of ${held}.`] : [];
  }
  const kind = cause === Cause.BREAK_POINT ? MomentKind.UNIT_LOST : MomentKind.OBJECTIVE;
  if (cause !== Cause.BREAK_POINT && cause !== Cause.OBJECTIVE && cause !== Cause.EXIT) return [];
  const last = moments.findLast((moment) => moment.kind === kind && moment.units.length > 0);
  if (!last || decisive?.steps.some(({ step }) => step === last.happening.step)) return [];
  const narrator = new StepNarrator(adapter, last.happening);
  if (cause === Cause.BREAK_POINT) {
    const unit = narrator.placed(last.units[0] ?? 0);
    return [asSentence(`${narrator.army(enemyOf(winner))} broke with the loss of ${unit}`)];
  }
  const deed = tellHalf(asHalf(last.half, [last.happening]), narrator);
  return deed ? [deed.replace(/\.$/, ` in ${words.turn.one} ${last.half.turn}.`)] : [];
}

/** The last roll that would have lost the winner the battle outright. */
function lastEscape({ adapter, steps }: Battle, winner: Side): Thrown | undefined {
  return steps
    .flatMap(({ happenings }) => throwsIn(happenings, adapter))
    .findLast(
      ({ gainer, spared, weight, happening }) =>
        gainer === winner &&
        weight > 0 &&
        (spared === "battle" ||
          (spared === "unit" && lossesToBreak(adapter, happening.before, winner) === 1)),
    );
}

/** The deciding swing and the winner's narrowest escape, in order of time. */
function tellCrisis(battle: Battle, winner: Side): string[] {
  const { history, adapter, decisive } = battle;
  const army = `the ${armyOf(adapter.scenario, winner).name}`;
  const brink = `one ${adapter.words.unit.one} from breaking`;
  const turn = tellTurn(battle, winner);
  const close = lastEscape(battle, winner);
  if (!close || decisive?.throws.some(({ happening }) => happening === close.happening)) {
    const isAtBrink =
      lossesToBreak(adapter, history.end, winner) === 1 &&
      lossesOf(adapter, history.end, winner) > 0;
    const were = close?.spared === "unit" ? "were then" : "ended";
    return isAtBrink ? [...turn, asSentence(`${army} ${were} ${brink}`)] : turn;
  }
  const when = `${adapter.words.turn.one} ${halfWith(history, close.happening)?.turn}`;
  const told = `In ${when}, ${close.spared === "unit" ? `with ${army} ${brink}, ` : ""}${close.text}.`;
  return decisive && close.happening.step < decisive.steps[0].step
    ? [told, ...turn]
    : [...turn, told];
}

function tellConcession({ history, adapter, steps }: Battle, loser: Side): string[] {
  const last = steps.findLast(callsOff);
  if (!last || history.result?.cause === Cause.AGREEMENT) return [];
  const chance = anOdds(percent(chanceFor(loser, last.before)));
  return [`The ${armyOf(adapter.scenario, loser).name} had ${chance} chance left at the end.`];
}

/** What really decided the battle, in a paragraph or two. */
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
  const course = [tellPeak(battle, loser), ...misses].map(asSentence);
  const crisis = [
    ...tellCrisis(battle, winner),
    ...(battle.mistake ? [battle.mistake] : []),
    ...tellFinish(battle, winner),
    ...tellConcession(battle, loser),
  ];
  return `${course.join(" ")}\n${crisis.join(" ")}`.trim();
}
