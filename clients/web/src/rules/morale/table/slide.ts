import { type Event, type Moved, Movement } from "@gen/morale/v1/events_pb";
import { Formation } from "@gen/morale/v1/table_pb";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "@/game/game";
import type { Beat } from "@/game/playback";
import { prefersStillness } from "@/preferences";
import { along, between, lengthOf, type Stance, turnBetween } from "@/table/geometry";

export function eventOnStage({ playback }: Game): Event["kind"] | undefined {
  const kind = playback.beat.value?.event.kind;
  return kind?.case === "morale" ? kind.value.kind : undefined;
}

/** Runs from 0 to 1 over a beat, gently at each end. */
export function useProgress(beat: Beat | undefined): number {
  const [progress, setProgress] = useState({ beat, share: 0 });
  useEffect(() => {
    if (!beat || prefersStillness()) return;
    const began = performance.now();
    let frame = requestAnimationFrame(function step() {
      const share = Math.min(1, (performance.now() - began) / (beat.ms * 0.9));
      setProgress({ beat, share });
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [beat]);
  if (!beat || prefersStillness()) return 1;
  const share = progress.beat === beat ? progress.share : 0;
  return share * share * (3 - 2 * share);
}

/** Part-way through a move. A column follows its path; a line wheels as it goes. */
export function sliding(
  from: Stance,
  { path, pose, formation, movement }: Moved,
  share: number,
): Stance {
  if (!pose || share >= 1) return pose ?? from;
  const facing = from.facing + turnBetween(from.facing, pose.facing) * share;
  const length = lengthOf(path);
  if (length === 0) return { ...between(from, pose, share), facing };
  const reached = along(path, length * share);
  const marching =
    formation === Formation.COLUMN &&
    movement !== Movement.CHANGE_FORMATION &&
    movement !== Movement.MAKE_ROOM;
  return marching ? reached : { ...reached, facing };
}
