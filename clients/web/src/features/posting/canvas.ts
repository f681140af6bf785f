import type { Size } from "@/table/geometry";

export type Pen = CanvasRenderingContext2D;

const NO_MEMORY = "This browser has no memory left for the picture.";

/** A new canvas of one colour, which is given as in CSS. */
export function blankCanvas(size: Size, colour: string): Pen {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error(NO_MEMORY);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, size.width, size.height);
  return pen;
}

/** Safari limits the memory of all canvases, and is slow to free it unasked. */
export function release({ canvas }: Pen): void {
  canvas.width = 0;
}

export async function encoded({ canvas }: Pen, type: "image/png" | "image/jpeg"): Promise<Blob> {
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, type, 0.88));
  if (!blob) throw new Error(NO_MEMORY);
  return blob;
}

/** The content policy allows a picture at a `data:` address, and not at a `blob:`. */
export function dataAddressOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(NO_MEMORY));
    reader.readAsDataURL(blob);
  });
}

/** The value of one of the design tokens that are the same in both themes: "--walnut". */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim();
