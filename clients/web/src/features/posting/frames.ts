import type { Terrain } from "@gen/core/v1/terrain_pb";
import { type Box, boxOf, INCH, rectOf, type Size, type Spot } from "@/table/geometry";
import { tableBox } from "@/table/terrain/Ground";

/** The table with its border. */
export const wholeTable = (terrain: Terrain | undefined): Box => tableBox(terrain, 60);

/** The part of the table that is in sight. Undefined if that is nearly all of it, or a sliver. */
export function partInSight(sight: Box, table: Box): Box | undefined {
  const part = {
    west: Math.max(sight.west, table.west),
    south: Math.max(sight.south, table.south),
    east: Math.min(sight.east, table.east),
    north: Math.min(sight.north, table.north),
  };
  const [{ width, height }, whole] = [rectOf(part), rectOf(table)];
  const isSliver = Math.min(width, height) <= Math.max(width / 4, height / 4, 0);
  return isSliver || width * height > 0.9 * whole.width * whole.height ? undefined : part;
}

/** The frame in whole pixels, with its longer side as given. */
export function sizeOf(frame: Box, longerSide: number): Size {
  const { width, height } = rectOf(frame);
  const scale = longerSide / Math.max(width, height);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

/** A span of that length about `middle`, slid on to the table, or centred on it if it is longer. */
function span(middle: number, length: number, from: number, to: number): [number, number] {
  const slack = to - from - length;
  const start =
    from + (slack < 0 ? slack / 2 : Math.min(slack, Math.max(0, middle - length / 2 - from)));
  return [start, start + length];
}

/** A frame of the picture's shape about the spots. It is never wider than the table. */
export function frameOfShape({ width, height }: Size, spots: Spot[], table: Box): Box {
  const box = spots.length > 0 ? boxOf(spots, 5 * INCH) : table;
  const wanted = Math.max(
    48 * INCH,
    box.east - box.west,
    ((box.north - box.south) * width) / height,
  );
  const across = Math.min(wanted, table.east - table.west);
  const meanY = spots.reduce((sum, spot) => sum + spot.y, 0) / spots.length;
  // If they do not all fit, it goes where they are thickest.
  const y = wanted > across && spots.length > 0 ? meanY : (box.south + box.north) / 2;
  const [west, east] = span((box.west + box.east) / 2, across, table.west, table.east);
  const [south, north] = span(y, (across * height) / width, table.south, table.north);
  return { west, south, east, north };
}
