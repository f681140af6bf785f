import { count } from "@/words";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: [number, string][] = [
  [DAY, "day"],
  [HOUR, "hour"],
  [MINUTE, "minute"],
  [1, "second"],
];

/** In its two largest units, rounded down: "2 days 3 hours". */
export function duration(seconds: number): string {
  const largest = UNITS.findIndex(([size]) => seconds >= size);
  if (largest < 0) return "no time";
  let rest = seconds;
  const parts = UNITS.slice(largest, largest + 2).map(([size, name]) => {
    const number = Math.floor(rest / size);
    rest -= number * size;
    return number > 0 ? count(number, name) : "";
  });
  return parts.join(" ").trim();
}

/** The words around a date are English, but a reader of English keeps her own way with dates. */
function written(ms: number, options: Intl.DateTimeFormatOptions): string {
  const locale = /^en(-[A-Z]{2})?$/.test(navigator.language) ? navigator.language : "en-GB";
  return new Intl.DateTimeFormat(locale, options).format(ms);
}

export function localDate(ms: number): string {
  return written(ms, { dateStyle: "medium" });
}

export function localTime(ms: number): string {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  return written(ms, { ...day, hour: "numeric", minute: "2-digit" });
}
