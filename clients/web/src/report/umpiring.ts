import type { Sentence } from "./chronicler";
import { inSeries, say } from "./prose";
import type { Teller } from "./teller";

/** One sentence for all that the umpire did to units in a half: each verb with its units. */
export function tellUmpiring(deeds: [verb: string, units: number[]][], teller: Teller): Sentence[] {
  const clauses = deeds
    .filter(([, units]) => units.length > 0)
    .map(([verb, units]) => `${verb} ${teller.names(units)}`);
  return clauses.length > 0 ? [say(`the umpire ${inSeries(clauses)}`)] : [];
}
