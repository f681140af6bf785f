import type { Box, Spot, Stance } from "./geometry";

/** The corner that an edge is measured from, facing into the table, and the edge's length. */
export function edgeOf(
  { x, y }: Spot,
  { east, north }: Box,
): Stance & { length: number; at: number } {
  if (y >= north) return { x: east, y: north, facing: 180, length: east, at: east - x };
  if (y <= 0) return { x: 0, y: 0, facing: 0, length: east, at: x };
  if (x <= 0) return { x: 0, y: north, facing: 90, length: north, at: north - y };
  return { x: east, y: 0, facing: 270, length: north, at: y };
}
