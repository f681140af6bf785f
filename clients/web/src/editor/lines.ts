import { Document, visit } from "yaml";
import type { Item } from "./draft";

/** One line of a scenario file, and what a fault on it is in. */
export interface Line {
  text: string;
  item?: Item;
}

/** A key whose value is undefined is left out. */
export type Keys = Record<string, unknown>;

const WIDTH = 100;
const INDENT = "  ";

/** On one line, quoted only where it must be. */
export function flow(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      if (/\n/.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document
    .toString({
      blockQuote: false,
      collectionStyle: typeof value === "object" ? "flow" : "any",
      flowCollectionPadding: false,
      lineWidth: 0,
      doubleQuotedAsJSON: true,
    })
    .trimEnd();
}

export function pairs(keys: Keys, item?: Item): Line[] {
  return Object.entries(keys)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ text: `${key}: ${flow(value)}`, item }));
}

const indented = (line: Line): Line => ({ ...line, text: line.text && INDENT + line.text });

/** Nothing, if there is nothing under it. */
export function under(key: string, lines: Line[], item?: Item): Line[] {
  return lines.length === 0 ? [] : [{ text: `${key}:`, item }, ...lines.map(indented)];
}

export function listed(lines: Line[]): Line[] {
  return lines.map((line, index) => (index ? indented(line) : { ...line, text: `- ${line.text}` }));
}

/** An entry of a list: in braces if it fits a line, and otherwise a key to a line. */
export function entry(keys: Keys, item?: Item): Line[] {
  const text = flow(keys);
  return listed(text.length > WIDTH ? pairs(keys, item) : [{ text, item }]);
}

/** Folded, with its paragraphs kept. */
export function prose(key: string, words: string, item?: Item): Line[] {
  if (words.trim() === "") return [];
  const document = new Document({ [key]: `${words.trim()}\n` });
  const text = document.toString({ blockQuote: "folded", lineWidth: WIDTH - 2 });
  return text
    .trimEnd()
    .split("\n")
    .map((line) => ({ text: line, item }));
}

export function paragraphs(parts: Line[][]): Line[] {
  return parts
    .filter((part) => part.length > 0)
    .flatMap((part, index) => (index ? [{ text: "" }, ...part] : part));
}
