import type { Side } from "@gen/core/v1/basics_pb";
import type { HoldPlaces } from "@gen/core/v1/victory_pb";
import type { View } from "@gen/v1/play_pb";
import { exitOf } from "@/battle/victory-terms";
import { armyOf, enemyOf, listOf } from "@/lib/words";
import type { History } from "./history";
import { exitCalled } from "./own-battles";
import { distinct, inWords, times } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { lossesOf } from "./summary";
import { placeCalled } from "./whereabouts";

// How near the loser came to each way of winning. These are facts of the record, and no estimates.

/** How many more units the side must lose to break. None if it has no break point. */
export function lossesToBreak(adapter: ReportAdapter, view: View, side: Side): number | undefined {
  const all = adapter.units(view).filter((unit) => unit.side === side).length;
  const limits = adapter.scenario.victory.flatMap(({ kind }) =>
    kind.case === "breakPoint" && kind.value.side !== enemyOf(side)
      ? Math.ceil((all * kind.value.percent) / 100)
      : [],
  );
  return limits.length > 0 ? Math.min(...limits) - lossesOf(adapter, view, side) : undefined;
}

function placesMissed(
  { side, allOf, anyOf }: HoldPlaces,
  { halves }: History,
  { scenario, words }: ReportAdapter,
): string {
  const named = (ids: number[], type?: "disjunction"): string =>
    listOf(
      distinct(ids).map((id) => placeCalled(scenario, id)),
      type,
    );
  const heldIn = ({ progress }: View): number[] =>
    [...allOf, ...anyOf].filter((id) =>
      progress?.places.some(({ feature, holder }) => feature === id && holder === side),
    );
  const isEnough = (held: number[]): boolean =>
    allOf.every((id) => held.includes(id)) &&
    (anyOf.length === 0 || anyOf.some((id) => held.includes(id)));
  const army = `the ${armyOf(scenario, side).name}`;
  const holds = halves.map(({ turn, after }) => ({ turn, held: heldIn(after) }));
  const grasps = holds.filter(({ held }) => isEnough(held));
  const ever = distinct(holds.flatMap(({ held }) => held));
  if (grasps.length > 0) {
    const held = distinct(grasps.flatMap((each) => each.held));
    const [first] = grasps.map((each) => each.held);
    const what =
      held.length === first?.length
        ? `${held.length === 2 ? "both objectives, " : ""}${named(held)}${held.length === 2 ? "," : ""}`
        : "the objectives that they needed";
    const turns = distinct(grasps.map(({ turn }) => String(turn)));
    const when = `${turns.length > 1 ? words.turn.many : words.turn.one} ${listOf(turns)}`;
    const often = turns.length > 1 ? `${times(turns.length)} ` : "";
    return `${army} ${often}held ${what} in ${when}, but ${often ? "never as a" : "not as the"} ${words.turn.one} ended`;
  }
  if (ever.length === 0) return `${army} never took ${named([...allOf, ...anyOf], "disjunction")}`;
  if (isEnough(ever)) return `${army} held ${named(ever)}, but never together`;
  const lacking = [
    ...allOf.filter((id) => !ever.includes(id)),
    ...(anyOf.some((id) => ever.includes(id)) ? [] : anyOf),
  ];
  return `${army} took ${named(ever)}, but never ${named(lacking, "disjunction")}`;
}

function exitMissed({ end }: History, loser: Side, adapter: ReportAdapter): string[] {
  const { scenario, words } = adapter;
  const needed = exitOf(scenario, loser)?.units;
  if (!needed) return [];
  const gone = adapter.units(end).filter(({ side, left }) => side === loser && left).length;
  return [
    `the ${armyOf(scenario, loser).name} needed ${inWords(needed)} ${needed > 1 ? words.unit.many : words.unit.one} away by ${exitCalled(scenario, loser)}, and got ${gone ? inWords(gone) : "none"}`,
  ];
}

/** Clauses, one for each objective that the loser had. */
export function nearMisses(history: History, loser: Side, adapter: ReportAdapter): string[] {
  const places = adapter.scenario.victory.flatMap(({ kind }) =>
    kind.case === "holdPlaces" && kind.value.side === loser
      ? placesMissed(kind.value, history, adapter)
      : [],
  );
  const own = adapter.nearMiss?.(history, loser);
  return [...places, ...exitMissed(history, loser, adapter), ...(own ? [own] : [])];
}
