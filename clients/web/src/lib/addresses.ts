import type { Scenario } from "@gen/v1/play_pb";
import { ComputerLevel } from "@gen/v1/summary_pb";

const LEVEL_WORDS = new Map([
  [ComputerLevel.EASY, "easy"],
  [ComputerLevel.FULL, "standard"],
  [ComputerLevel.EXPERT, "expert"],
]);

/** The new-game screen, with a scenario and opponent chosen. No level means a human opponent. */
export function newGameAddress(
  scenario?: Pick<Scenario, "name">,
  level = ComputerLevel.UNSPECIFIED,
): string {
  const chosen = Object.entries({
    battle: scenario?.name ?? "",
    computer: LEVEL_WORDS.get(level) ?? "",
  });
  const query = String(new URLSearchParams(chosen.filter(([, value]) => value)));
  return query ? `/new?${query}` : "/new";
}

export function levelIn(query: URLSearchParams): ComputerLevel {
  // Older links have "full" for the standard level.
  const asked = query.get("computer")?.replace(/^full$/, "standard");
  const [level] = [...LEVEL_WORDS].find(([, word]) => word === asked) ?? [];
  return level ?? ComputerLevel.UNSPECIFIED;
}

/** The sign-in screen, which afterwards leads to the address `back`. */
export function signInAddress(back: string): string {
  return back === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next: back })}`;
}

/** Anyone can write a link, so only an address on this site is followed. */
export function nextIn(query: URLSearchParams): string {
  const next = query.get("next") ?? "";
  return /^\/\w[^\\\s]*$/.test(next) ? next : "/";
}

export const recordAddress = (userId: string): string => `/players/${userId}`;

/** The archive, searched for one player's battles. */
export const battlesAddress = (userId: string): string => `/archive?player=${userId}`;

/** Where a battle on a real table has its result entered and confirmed. */
export const resultAddress = (gameId: string): string => `/games/${gameId}/result`;

/** A scenario's printed kit. */
export const kitAddress = (battle: string): string =>
  `/table/kit?${new URLSearchParams({ battle })}`;

/** The form that logs a battle on a real table, with a scenario chosen or not. */
export const logAddress = (battle = ""): string =>
  battle ? `/table/log?${new URLSearchParams({ battle })}` : "/table/log";
