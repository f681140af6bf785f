import { capitalised } from "@/lib/words";
import type { Sentence } from "./report-adapter";

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export const inWords = (number: number): string => NUMBERS[number] ?? String(number);

/** "no men", "a man", "three men" */
export function some(number: number, one: string, many = `${one}s`): string {
  if (number !== 1) return `${inWords(number)} ${many}`;
  return `${/^[aeiou]/.test(one) ? "an" : "a"} ${one}`;
}

/** "once", "twice", "three times" */
export const times = (number: number): string =>
  ["once", "twice"][number - 1] ?? `${inWords(number)} times`;

export const asSentence = (clause: string): string => `${capitalised(clause)}.`;

export const say = (clause: string): Sentence => ({ text: asSentence(clause) });

export const mention = (clause: string): Sentence => ({ ...say(clause), minor: true });

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const distinct = <T>(items: T[]): T[] => [...new Set(items)];

/** The items that share a key, in the order in which each key was first met. */
export function gathered<T>(items: T[], keyOf: (item: T) => string | number): [T, ...T[]][] {
  const groups = new Map<string | number, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** The weightiest few and the rest, each in their first order. */
export function foremost<T>(items: T[], most: number, weight: (item: T) => number): [T[], T[]] {
  const chosen = new Set([...items].sort((a, b) => weight(b) - weight(a)).slice(0, most));
  return [items.filter((item) => chosen.has(item)), items.filter((item) => !chosen.has(item))];
}

/** Clauses that may have an "and" of their own: "A and B did this, and C that". */
export function inSeries(clauses: string[]): string {
  const [last = "", ...rest] = [...clauses].reverse();
  if (rest.length === 0) return last;
  const comma = clauses.some((clause) => clause.includes(",")) ? ";" : ",";
  return `${rest.reverse().join(`${comma} `)}${comma} and ${last}`;
}
