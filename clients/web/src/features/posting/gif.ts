import { applyPalette, GIFEncoder, type Palette, quantize } from "gifenc";
import type { RuleSets } from "@/kit/rule-sets";
import { release } from "./canvas";
import { CaptionedPicture, type Subject } from "./captioned";
import { type Scene, scenesOf } from "./scenes";
import { TablePainter } from "./table-painter";
import type { Pause } from "./use-making";

const LONGER_SIDE = 900;
const DELAY_MS = { first: 1500, other: 800, last: 4000 };
/** The last place in the palette stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

async function pixelsOf(picture: CaptionedPicture, scene: Scene): Promise<Uint8ClampedArray> {
  await picture.paint(scene);
  const { width, height } = picture.pen.canvas;
  return picture.pen.getImageData(0, 0, width, height).data;
}

/** One palette for all frames, so that the ground does not flicker, and need be stored only once. */
async function paletteFor(picture: CaptionedPicture, scenes: Scene[]): Promise<Palette> {
  const samples: Uint8ClampedArray[] = [];
  for (const scene of new Set([scenes[0], scenes[scenes.length >> 1], scenes.at(-1)]))
    if (scene) samples.push(await pixelsOf(picture, scene));
  return quantize(
    new Uint8ClampedArray(await new Blob(samples as BlobPart[]).arrayBuffer()),
    UNCHANGED,
  );
}

async function film(picture: CaptionedPicture, scenes: Scene[], pause: Pause): Promise<Blob> {
  const { width, height } = picture.pen.canvas;
  const colours = await paletteFor(picture, scenes);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colours[at] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [at, scene] of scenes.entries()) {
    await pause(at / scenes.length);
    const indexed = applyPalette(await pixelsOf(picture, scene), colours);
    const changes = indexed.map((colour, pixel) =>
      colour === before?.[pixel] ? UNCHANGED : colour,
    );
    const place = at === scenes.length - 1 ? "last" : at === 0 ? "first" : "other";
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : palette,
      delay: DELAY_MS[place],
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = indexed;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

export function gifOf(subject: Subject, ruleSets: RuleSets, pause: Pause): Promise<Blob> {
  return TablePainter.with(subject.review, ruleSets, (painter) => {
    const picture = new CaptionedPicture(painter, subject, LONGER_SIDE);
    const scenes = scenesOf(subject.review, picture.timeline);
    return film(picture, scenes, pause).finally(() => release(picture.pen));
  });
}
