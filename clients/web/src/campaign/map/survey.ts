import { create } from "@bufbuild/protobuf";
import { FeatureKind, type Terrain, TerrainSchema } from "@gen/core/v1/terrain_pb";
import type { Theatre } from "@gen/v1/campaign_pb";
import { between, clamp, distance, type Spot } from "@/table/geometry";
import { noise } from "@/table/terrain/scatter";

/** Every map is redrawn with its longer side this long, at which a table's trees suit a map. */
const SPAN = 7000;
/** How far the scenery's names keep from a place, and from a road. */
const [CLEARING, VERGE] = [380, 130];
const ROAD_STEPS = 24;

/** A theatre's geography, at the one size at which all are drawn. */
export interface Survey {
  terrain: Terrain;
  /** The terrain, with the places and roads built over, so that its names avoid them. */
  lettered: Terrain;
  spots: Map<number, Spot>;
}

export function surveyOf({ map, places, roads }: Theatre): Survey {
  const [width, depth] = [map?.width || SPAN, map?.depth || SPAN * 0.7];
  const scaled = (length: number): number => Math.round((length * SPAN) / Math.max(width, depth));
  const features = (map?.features ?? []).map((feature) => ({
    ...feature,
    points: feature.points.map((point) => ({ ...point, x: scaled(point.x), y: scaled(point.y) })),
    width: feature.width && Math.max(1, scaled(feature.width)),
  }));
  const terrain = create(TerrainSchema, { width: scaled(width), depth: scaled(depth), features });
  const spots = new Map(
    places.map(({ id, at }) => [
      id,
      { x: scaled(clamp(at?.x ?? 0, 0, width)), y: scaled(clamp(at?.y ?? 0, 0, depth)) },
    ]),
  );
  const town = ({ x, y }: Spot, half: number) => ({
    kind: FeatureKind.TOWN,
    points: [-half, half].map((by) => ({ x: x + by, y: y + by })),
  });
  const waysides = roads.flatMap(({ from, to }) =>
    courseOf({ spots }, from, to).filter((_, step) => step % 2),
  );
  const towns = [
    ...[...spots.values()].map((spot) => town(spot, CLEARING)),
    ...waysides.map((spot) => town(spot, VERGE)),
  ];
  const lettered = create(TerrainSchema, { features: [...features, ...towns] });
  return { terrain, lettered: { ...terrain, features: lettered.features }, spots };
}

/** A road winds a little, and the same from either end. It is empty if an end is missing. */
export function courseOf({ spots }: Pick<Survey, "spots">, from: number, to: number): Spot[] {
  const [a, b] = [spots.get(Math.min(from, to)), spots.get(Math.max(from, to))];
  if (!a || !b || distance(a, b) === 0) return [];
  const [bow, wave] = [1, 2].map((salt) => noise({ x: a.x + b.x, y: a.y + b.y }, salt) - 0.5);
  const course = Array.from({ length: ROAD_STEPS + 1 }, (_, step) => {
    const share = step / ROAD_STEPS;
    const turn = share * Math.PI;
    const aside = 0.14 * (bow ?? 0) * Math.sin(turn) + 0.06 * (wave ?? 0) * Math.sin(2 * turn);
    const { x, y } = between(a, b, share);
    return { x: x + (b.y - a.y) * aside, y: y - (b.x - a.x) * aside };
  });
  return from < to ? course : course.reverse();
}
