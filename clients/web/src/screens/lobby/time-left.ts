import type { Side } from "@gen/core/v1/basics_pb";
import type { Clocks } from "@gen/v1/clock_pb";
import { lengthOfTime, localTime, read } from "@/game/clocks/time";

const MINUTE_MS = 60_000;

/** A list is redrawn too seldom to count seconds. */
function roughly(ms: number): string {
  return ms < MINUTE_MS ? "under a minute" : lengthOfTime(ms - (ms % MINUTE_MS));
}

/** A side's clock as it reads at `now`, told to a player of that side. */
export function timeLeft(clocks: Clocks, side: Side, now: number): string {
  const clock = clocks.sides.find((each) => each.side === side);
  if (!clock) return "";
  const { leftMs, leaveLeftMs, onLeave, deadlineMs } = read(clocks, clock, now);
  if (onLeave) return `On leave until ${localTime(now + leaveLeftMs, now)}`;
  if (leftMs === 0) return "Your time has run out";
  if (deadlineMs === undefined) return `You have ${roughly(leftMs)} in hand`;
  return `You have ${roughly(leftMs)} left, until ${localTime(deadlineMs, now)}`;
}
