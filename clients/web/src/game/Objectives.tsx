import type { JSX } from "preact";
import { objectivesOf } from "@/table/Places";
import { Flag } from "@/ui/Flag";
import { armyOf, capitalised } from "@/words";
import { placeName, turnLimitOf } from "./narration";
import type { Showing } from "./showing";

/** How the battle stands: the time that is left, and who holds the places that decide it. */
export function Objectives({
  game: { scenario, rules, script, view },
}: {
  game: Showing;
}): JSX.Element | null {
  const objectives = objectivesOf(scenario);
  const { places = [], turn, result } = view.progress ?? {};
  const limit = turnLimitOf(scenario);
  if (result) return null;
  return (
    <section class="objectives" aria-label="Objectives">
      <h2 class="eyebrow">
        {capitalised(rules.turn)} {turn}
        {limit && ` of ${limit}`}
      </h2>
      <ul>
        {places
          .filter(({ feature }) => objectives.includes(feature))
          .map(({ feature, holder }) => (
            <li key={feature}>
              {holder > 0 && <Flag side={holder} livery={script.livery(holder)} />}
              {placeName(scenario, feature)}
              <span class="unseen">
                , held by {holder ? `the ${armyOf(scenario, holder).name}` : "nobody"}
              </span>
            </li>
          ))}
      </ul>
    </section>
  );
}
