import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

declare const axe: typeof Axe;

/**
 * What every rule of axe finds wrong with a page. Deque's wrapper for Playwright compiles axe twice
 * and opens a second tab for each run, for the sake of frames, and the client has none.
 */
export async function violationsOn(page: Page): Promise<string[]> {
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(SOURCE);
  return page.evaluate(async () => {
    const { violations } = await axe.run(document, { resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  });
}
