const DATE_AND_TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export const dateOf = (ms: bigint): string => DATE.format(Number(ms));

export const savedAt = (ms: bigint): string => DATE_AND_TIME.format(Number(ms));
