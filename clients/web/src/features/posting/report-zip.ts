import { strToU8, type Zippable, zipSync } from "fflate?zip";
import { fetchOk } from "@/net/http";
import type { Size } from "@/table/geometry";
import { blankCanvas, encoded, release } from "./canvas";
import { markdownOf } from "./markdown";
import { plainCopyOf } from "./plain-copy";
import { drawSvg, markupOf, pageStyles } from "./rasterise";
import type { Pause } from "./use-making";

const FIGURE_WIDTH = 1200;
/** In pixels on the page. A narrower drawing is a mark in the text, as in a chart's key. */
const WIDEST_MARK = 100;

interface Options {
  /** What the files' names begin with. */
  stem: string;
  /** Whether the links to this site are kept. */
  linked: boolean;
}

interface Illustration {
  name: string;
  make(styles: string): Promise<Blob>;
}

/** A map has too many tints for a PNG to be small. Those with the class `daylight` are maps. */
const isMap = (svg: Element): boolean => svg.matches(".daylight");

function drawing(svg: Element, markup: string, room: Size): Illustration["make"] {
  const scale = room.width > WIDEST_MARK ? FIGURE_WIDTH / room.width : 1;
  const size = { width: Math.round(room.width * scale), height: Math.ceil(room.height * scale) };
  return async (styles) => {
    const pen = blankCanvas(size, "white");
    await drawSvg(pen, markup, styles, size, room);
    return encoded(pen, isMap(svg) ? "image/jpeg" : "image/png").finally(() => release(pen));
  };
}

/** Collects the report's pictures as they are met. Each is taken down at once, and drawn later. */
class Illustrations {
  /** By markup or address, so that a picture which comes twice has one file. */
  readonly all = new Map<string, Illustration>();

  constructor(
    private readonly article: Element,
    private readonly stem: string,
  ) {}

  /** The name of the picture's file. Undefined for an ornament, such as a flag. */
  fileFor(picture: Element): string | undefined {
    if (picture instanceof HTMLImageElement) {
      const { src } = picture;
      return this.add(src, "jpg", async () => (await fetchOk(src, {})).blob());
    }
    const { width, height } = picture.getBoundingClientRect();
    const isOrnament = width <= WIDEST_MARK && (!picture.closest("figure") || width === height);
    if (isOrnament || width < 1 || height < 1) return undefined;
    const markup = markupOf(picture, this.article);
    return this.add(
      markup,
      isMap(picture) ? "jpg" : "png",
      drawing(picture, markup, { width, height }),
    );
  }

  private add(key: string, extension: string, make: Illustration["make"]): string {
    const name = `${this.stem}-${String(this.all.size + 1).padStart(2, "0")}.${extension}`;
    const illustration = this.all.get(key) ?? { name, make };
    this.all.set(key, illustration);
    return illustration.name;
  }
}

/** The report on the page as Markdown, with its pictures. */
export async function zipOf(article: Element, options: Options, pause: Pause): Promise<Blob> {
  const { stem, linked } = options;
  const pictures = new Illustrations(article, stem);
  const copy = plainCopyOf(article, { linked, fileFor: (picture) => pictures.fileFor(picture) });
  const files: Zippable = { [`${stem}.md`]: strToU8(markdownOf(copy)) };
  const styles = await pageStyles();
  for (const [at, { name, make }] of [...pictures.all.values()].entries()) {
    await pause(at / pictures.all.size);
    files[name] = [new Uint8Array(await (await make(styles)).arrayBuffer()), { level: 0 }];
  }
  return new Blob([new Uint8Array(zipSync(files))]);
}
