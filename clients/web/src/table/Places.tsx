import type { Side } from "@gen/core/v1/basics_pb";
import type { Place } from "@gen/core/v1/victory_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { JSX } from "preact";
import { Colours } from "@/ui/Flag";
import { placed, pointsOf } from "./geometry";

/** The places that the terms of victory name. */
export function objectivesOf({ victory }: Scenario): number[] {
  return victory.flatMap(({ kind }) =>
    kind.case === "holdPlaces" ? [...kind.value.allOf, ...kind.value.anyOf] : [],
  );
}

interface Props {
  scenario: Scenario;
  places: Place[];
  colour(side: Side): string;
}

/** Plants its holder's flag on each place, and rings the objectives in gold. */
export function Places({ scenario, places, colour }: Props): JSX.Element {
  const objectives = objectivesOf(scenario);
  return (
    <g class="places">
      {places.map(({ feature, holder }) => {
        const outline = scenario.terrain?.features.find(({ id }) => id === feature)?.points ?? [];
        const [corner] = [...outline].sort((a, b) => b.y + b.x / 9 - a.y - a.x / 9);
        const objective = objectives.includes(feature);
        return (
          <g key={feature}>
            {objective && <polygon class="objective" points={pointsOf(outline)} />}
            {corner && holder > 0 && (
              <g
                transform={`${placed(corner)} scale(${objective ? 9 : 5}) translate(-3 -22)`}
                opacity={objective ? 1 : 0.75}
              >
                <Colours side={holder} colour={colour(holder)} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
