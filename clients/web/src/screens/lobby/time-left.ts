import type { Side } from "@gen/core/v1/basics_pb";
import type { Clocks } from "@gen/v1/clock_pb";
import { duration, localTime, MINUTE } from "../times";

/** A list is redrawn too seldom to count seconds. */
function roughly(ms: number): string {
  const minutes = Math.floor(ms / 1000 / MINUTE);
  return minutes > 0 ? duration(minutes * MINUTE) : "under a minute";
}

/** A side's clock as it reads at `now`, told to a player of that side. */
export function timeLeft({ atMs, sides }: Clocks, side: Side, now: number): string {
  const clock = sides.find((each) => each.side === side);
  if (!clock) return "";
  const held = Number(clock.leftMs);
  const runsFrom = Number(atMs) + (clock.onLeave ? Number(clock.leaveLeftMs) : 0);
  if (clock.onLeave && now < runsFrom) return `On leave until ${localTime(runsFrom)}`;
  const left = clock.running ? held - Math.max(0, now - runsFrom) : held;
  if (left <= 0) return "Your time has run out";
  if (!clock.running) return `You have ${roughly(left)} in hand`;
  return `You have ${roughly(left)} left, until ${localTime(runsFrom + held)}`;
}
