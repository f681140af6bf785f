import { type Feature, FeatureKind } from "@gen/core/v1/terrain_pb";
import type { JSX } from "preact";
import { pointsOf } from "../geometry";

/** The strokes that make each kind of line, from the bottom up, and their widths. */
const STROKES: Partial<Record<FeatureKind, [string, (width: number) => number][]>> = {
  [FeatureKind.STREAM]: water(),
  [FeatureKind.RIVER]: water(),
  [FeatureKind.ROAD]: [
    ["verge", (width) => width + 14],
    ["roadway", (width) => width],
  ],
  [FeatureKind.BRIDGE]: [
    ["parapet", (width) => width + 40],
    ["deck", (width) => width],
    ["planks", (width) => width],
  ],
  [FeatureKind.HEDGE]: [
    ["hedge-shade", () => 62],
    ["hedge", () => 48],
  ],
  [FeatureKind.WALL]: [
    ["wall-shade", () => 40],
    ["wall", () => 26],
  ],
  [FeatureKind.FENCE]: [
    ["rail", () => 7],
    ["posts", () => 30],
  ],
};

function water(): [string, (width: number) => number][] {
  return [
    ["bank", (width) => width + 14],
    ["shallows", (width) => width],
    ["current", (width) => width * 0.5],
    ["ripples", () => 6],
  ];
}

/** All the lines of one kind, a stroke at a time, so that they run together where they meet. */
export function Ways({ kind, features }: { kind: FeatureKind; features: Feature[] }): JSX.Element {
  const ways = features.filter((feature) => feature.kind === kind);
  return (
    <g class="ways">
      {STROKES[kind]?.flatMap(([name, widthOf]) =>
        ways.map(({ id, points, width }) => (
          <polyline
            key={`${name}${id}`}
            class={name}
            points={pointsOf(points)}
            stroke-width={widthOf(width)}
          />
        )),
      )}
    </g>
  );
}
