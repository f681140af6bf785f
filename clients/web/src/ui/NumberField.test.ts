import { expect, test } from "vitest";
import { parseNumber } from "./NumberField";

test.each(["4.5", "4,5", '4.5"', " 4.5 in ", "4.50″"])("%s is four and a half", (text) => {
  expect(parseNumber(text)).toBe(4.5);
});

test.each(["", "-3", "1e9", "4.5.1", "six", "99999999999"])("%j is not a distance", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});
