import { type Box, boxOf, distance, middleOf, overlap, type Spot } from "./geometry";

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
] as const;
const RINGS = [0.15, 1.2, 2.3];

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

/** Gives each label a place near its unit that covers as little else as it can. */
export function placeLabels(
  units: Labelled[],
  table: Box,
  lettering: Box[] = [],
): Map<number, Spot> {
  const taken = units.flatMap((unit) => unit.ground);
  const places = new Map<number, Spot>();
  for (const unit of units) {
    const middle = middleOf(boxOf(unit.ground.map(middleOf)));
    const isNear = (box: Box): boolean =>
      distance(middleOf(box), middle) < 3 * unit.width + box.east - box.west;
    const [pieces, letters] = [taken.filter(isNear), lettering.filter(isNear)];
    const cost = (spot: Spot): number => {
      const label = boxAround(spot, unit);
      const covered = (boxes: Box[]): number =>
        boxes.reduce((sum, box) => sum + overlap(box, label), 0);
      const outside = unit.width * unit.height - overlap(table, label);
      const hidden = 10 * (covered(pieces) + outside) + 4 * covered(letters);
      return hidden / unit.height + distance(spot, middle) + distance(spot, unit.behind) / 2;
    };
    const [best] = candidates(unit, middle)
      .map((spot) => ({ spot, cost: cost(spot) }))
      .sort((a, b) => a.cost - b.cost);
    if (!best) continue;
    places.set(unit.id, best.spot);
    taken.push(boxAround(best.spot, unit));
  }
  return places;
}
