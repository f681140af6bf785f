import type { Review } from "@gen/v1/archive_pb";
import type { View } from "@gen/v1/play_pb";
import { halfName, verdict } from "@/battle/narration";
import type { Timeline } from "@/battle/review/timeline";
import type { ReportAdapter } from "@/kit/report/report-adapter";

/** A step, and the table as it left it. */
export interface Scene {
  index: number;
  view: View;
}

export const MOST_SCENES = 60;

/**
 * The steps that tell the battle: the first, the last, the start of each half and the key moments,
 * which are those that a review has the tables of. Too many are thinned evenly.
 */
export function scenesOf({ steps }: Pick<Review, "steps">, timeline: Timeline): Scene[] {
  const all = steps.flatMap(({ view }, index) =>
    view && !timeline.isUndone(index) ? { index, view } : [],
  );
  if (all.length <= MOST_SCENES) return all;
  const stride = (all.length - 1) / (MOST_SCENES - 1);
  return Array.from({ length: MOST_SCENES }, (_, at) => all[Math.round(at * stride)] ?? []).flat();
}

/** "Turn 3, American half", or at the end, "The British win in turn 9". */
export function whenOf(
  { index, view }: Scene,
  timeline: Timeline,
  { scenario, words }: ReportAdapter,
): string {
  const half = timeline.halfAt(index);
  const result = view.progress?.result;
  const taken = timeline.isUndone(index) ? " (taken back)" : "";
  if (result)
    return `${verdict(scenario, result)}${half ? ` in ${words.turn.one} ${half.turn}` : ""}${taken}`;
  return `${half ? halfName(scenario, half, words.turn.one) : "Before the battle"}${taken}`;
}
