import { fetchOk } from "@/net/http";
import type { Size } from "@/table/geometry";
import { dataAddressOf, type Pen } from "./canvas";

const FONT_ADDRESS = /url\(["']?([^"')]+\.woff2?)["']?\)/g;
/** What a scenario's text may have, and XML may not. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** A picture would catch an animation at its first instant. The canvas has its own paper. */
const STILL = "*{animation:none!important;transition:none!important}:root{background:none}";

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A sheet's own text. Its rules, written out again, would lose each shorthand that has a var(). */
async function textOf({ href, ownerNode }: CSSStyleSheet): Promise<string> {
  return href ? (await fetchOk(href, {})).text() : (ownerNode?.textContent ?? "");
}

/** The page's styles, with its fonts inside them, since an SVG picture can fetch nothing. */
export async function pageStyles(): Promise<string> {
  const css = (await Promise.all([...document.styleSheets].map(textOf))).join("\n");
  const fonts = await Promise.all(
    [...css.matchAll(FONT_ADDRESS)].map(async ([, address = ""]): Promise<[string, string]> => {
      const font = await (await fetchOk(address, {})).blob();
      return [address, await dataAddressOf(font)];
    }),
  );
  const carried = new Map(fonts);
  return css.replace(FONT_ADDRESS, (_, address: string) => `url(${carried.get(address)})`) + STILL;
}

/** An SVG element as XML, inside groups that have its ancestors' classes, for styles to match. */
export function markupOf(svg: Element, within?: Element): string {
  let markup = new XMLSerializer().serializeToString(svg);
  for (let at = svg.parentElement; at && within?.contains(at); at = at.parentElement)
    markup = `<g class="${escaped(at.className)}">${markup}</g>`;
  return markup.replace(NOT_XML, "");
}

/**
 * Draws SVG markup at the canvas's top left. `room` is the size that it is laid out at, if that is
 * not the size that it is drawn. A picture's root has no theme, so it is always in daylight.
 */
export async function drawSvg(
  pen: Pen,
  markup: string,
  styles: string,
  { width, height }: Size,
  room: Size = { width, height },
): Promise<void> {
  const root = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${room.width} ${room.height}"`;
  const svg = `<svg ${root}><style>${escaped(styles)}</style>${markup}</svg>`;
  const image = new Image();
  image.src = await dataAddressOf(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().catch(() => {
    throw new Error("This browser could not draw the picture.");
  });
  pen.drawImage(image, 0, 0, width, height);
}
