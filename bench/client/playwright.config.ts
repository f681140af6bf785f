import { defineConfig } from "@playwright/test";
import tests from "../../tests/browser/playwright.config";

export default defineConfig({ ...tests, reporter: "dot", timeout: 600_000 });
