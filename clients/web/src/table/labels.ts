import {
  type Box,
  between,
  boxOf,
  clamp,
  distance,
  middleOf,
  overlap,
  type Spot,
} from "./geometry";

export interface Labelled {
  id: number;
  /** The ground that the unit covers, as small boxes: a slanting line fills little of one big one. */
  ground: Box[];
  /** Where the label would best be: behind the unit, out of its way. */
  behind: Spot;
  width: number;
  height: number;
}

const WAYS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0.35],
  [1, -0.35],
  [-1, 0.35],
  [-1, -0.35],
] as const;
const RINGS = [0.15, 0.7, 1.3, 2.4];
/** A label placed early may have taken the only good place of a later one, so all look again. */
const PASSES = 3;

function boxAround({ x, y }: Spot, { width, height }: Labelled): Box {
  return { west: x - width / 2, east: x + width / 2, south: y - height / 2, north: y + height / 2 };
}

/** Slides the label out from the unit's middle until it is clear of the unit, and then further. */
function candidates(unit: Labelled, middle: Spot): Spot[] {
  const step = unit.height / 4;
  return WAYS.flatMap(([east, north]) => {
    const at = (far: number): Spot => ({ x: middle.x + east * far, y: middle.y + north * far });
    let far = 0;
    while (unit.ground.some((box) => overlap(box, boxAround(at(far), unit)) > 0)) far += step;
    return RINGS.map((ring) => at(far + ring * unit.height));
  });
}

function nearestIn({ west, south, east, north }: Box, { x, y }: Spot): Spot {
  return { x: clamp(x, west, east), y: clamp(y, south, north) };
}

interface Surroundings {
  table: Box;
  units: Box[];
  labels: Box[];
  lettering: Box[];
}

/** Hiding things is worst; then seeming to name another unit; then being far away. */
function costOf(spot: Spot, unit: Labelled, middle: Spot, near: Surroundings): number {
  const { width, height } = unit;
  const label = boxAround(spot, unit);
  const covered = (boxes: Box[], by = label): number =>
    boxes.reduce((sum, box) => sum + overlap(box, by), 0) / height;
  const anchor = nearestIn(label, middle);
  const aura = boxAround(spot, { ...unit, width: width + height, height: 2 * height });
  const leader = [0.2, 0.4, 0.6].map((share) =>
    boxOf([between(anchor, middle, share)], height / 4),
  );
  const crossed = leader.reduce(
    (sum, part) => sum + covered([...near.units, ...near.labels], part),
    0,
  );
  const hidden = covered(near.units) + covered(near.labels) + width - covered([near.table]);
  return (
    12 * hidden +
    8 * crossed +
    2 * covered(near.lettering) +
    2 * covered(near.units, aura) +
    2.5 * distance(anchor, middle) +
    1.6 * distance(spot, unit.behind)
  );
}

/** Gives each label a place near its unit that covers as little else as it can. */
export function placeLabels(
  units: Labelled[],
  table: Box,
  lettering: Box[] = [],
): Map<number, Spot> {
  const places = new Map<number, Spot>();
  for (const unit of Array.from({ length: PASSES }, () => units).flat()) {
    const middle = middleOf(boxOf(unit.ground.map(middleOf)));
    const isNear = (box: Box): boolean =>
      distance(nearestIn(box, middle), middle) < 2.5 * unit.width;
    const others = units.filter((other) => other !== unit);
    const labels = others.flatMap((other) => {
      const place = places.get(other.id);
      return place ? [boxAround(place, other)] : [];
    });
    const near = {
      table,
      units: others.flatMap(({ ground }) => ground).filter(isNear),
      labels: labels.filter(isNear),
      lettering: lettering.filter(isNear),
    };
    const [best] = candidates(unit, middle)
      .map((spot) => ({ spot, cost: costOf(spot, unit, middle, near) }))
      .sort((a, b) => a.cost - b.cost);
    if (best) places.set(unit.id, best.spot);
  }
  return places;
}
