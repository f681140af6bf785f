import { FireRule, type Settings } from "@gen/morale/v1/settings_pb";
import { Formation, Option } from "@gen/morale/v1/table_pb";
import { count } from "@/words";

export const OPTION_NAMES: Record<Option, string> = {
  [Option.UNSPECIFIED]: "",
  [Option.FIRE]: "Fire",
  [Option.FORCE_CHECK]: "Force a check",
  [Option.CHANGE_FORMATION]: "Change formation",
  [Option.CHARGE]: "Charge",
};

export const formationName = (formation: Formation): string =>
  formation === Formation.LINE ? "line" : "column";

export const men = (number: number): string => count(number, "man", "men");

/** ", 2 each" under range-factor fire, where that is what the range decides. */
export function eachFigure({ fireRule }: Settings, figures: number, loweredBy: number): string {
  return fireRule === FireRule.RANGE_FACTOR && figures > 1 ? `, ${loweredBy / figures} each` : "";
}

/** "90 − 12 = 78", or "90" when nothing is taken off. */
export function levelSum({
  reactionLevel,
  loweredBy,
}: {
  reactionLevel: number;
  loweredBy: number;
}): string {
  if (!loweredBy) return `${reactionLevel}`;
  return `${reactionLevel} − ${loweredBy} = ${reactionLevel - loweredBy}`;
}
