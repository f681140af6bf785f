import { create } from "@bufbuild/protobuf";
import { SeenStepSchema } from "@gen/v1/play_pb";
import { expect, test } from "vitest";
import { Timeline } from "@/battle/review/timeline";
import { stemOf } from "./file-name";
import { frameOfShape, partInSight } from "./frames";
import { MOST_SCENES, scenesOf } from "./scenes";

const TABLE = { west: 0, south: 0, east: 9000, north: 6000 };

test("a long battle is thinned to a GIF's frames, and keeps its first and last steps", () => {
  const steps = Array.from({ length: 501 }, (_, number) =>
    create(SeenStepSchema, { number, view: number % 2 ? undefined : {} }),
  );
  const indexes = scenesOf({ steps }, new Timeline(steps, [])).map(({ index }) => index);
  expect(new Set(indexes).size).toBe(MOST_SCENES);
  expect([indexes[0], indexes.at(-1)]).toEqual([0, 500]);
});

test("the part in sight is cut to the table, and is none if it is all of it or a sliver", () => {
  expect(partInSight({ ...TABLE, west: -500, east: 4000 }, TABLE)).toEqual({
    ...TABLE,
    east: 4000,
  });
  expect(partInSight({ ...TABLE, west: -500 }, TABLE)).toBeUndefined();
  expect(partInSight({ ...TABLE, west: 8900 }, TABLE)).toBeUndefined();
  expect(partInSight({ ...TABLE, west: 9500, east: 9900 }, TABLE)).toBeUndefined();
});

test("a cover has its own shape, and stays on the table", () => {
  const shape = { width: 1200, height: 600 };
  expect(frameOfShape(shape, [{ x: 10, y: 10 }], TABLE)).toEqual({
    west: 0,
    south: 0,
    east: 4800,
    north: 2400,
  });
  expect(frameOfShape(shape, [], TABLE)).toEqual({ ...TABLE, south: 750, north: 5250 });
});

test("a file's name has only plain letters, whatever the title", () => {
  expect(stemOf("../Trois-Ponts: l'été")).toBe("trois-ponts-l-ete");
  expect(stemOf("関ヶ原")).toBe("battle");
  expect(stemOf("a".repeat(80))).toHaveLength(50);
});
