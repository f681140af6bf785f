import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM || onPath.find(existsSync);
  if (!found) throw new Error("Install chromium, or set CHROMIUM to a Chromium-based browser.");
  return found;
}

export default defineConfig({
  outputDir: process.env.HALFBOUND_TEST_RESULTS ?? "../../test-results",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  // Generous, because the server may be a sanitizer build on a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium(), args: ["--disable-gpu"] },
  },
});
