import { expect } from "@playwright/test";
import { seededTest } from "./support/fixtures";
import type { Player } from "./support/player";
import { endHalf, resign } from "./support/table";

const adviceOf = ({ page }: Player) => page.getByRole("status", { name: "The computer's advice" });
const marksOf = ({ page }: Player) => page.locator(".advice-marks");

seededTest("a decision is advised on, tried again, and hinted at", async ({ duel }) => {
  const [ann, ben] = await duel("crossroads");
  const { page } = ann;
  await ann.isTold("Give your orders.");
  await expect(ann.button("Hint")).toHaveCount(0);
  await endHalf(ann);
  await endHalf(ben);
  await ann.isTold("Turn 2, American half. Give your orders.");
  await ann.orders("Wayne's 1st", "Charge");
  await ann.press("Charge Musgrave's 1st");
  await ben.isTold("React?");
  await resign(ann);

  await page.goto(`${page.url()}/replay`);
  const graph = page.getByRole("img", { name: /^The chance of winning/ });
  await expect(graph).toBeVisible({ timeout: 30_000 });
  const chances = page.getByRole("region", { name: "The chance of winning" });
  await expect(chances).toContainText(/chance of winning: \d+%/);
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: 0.75 * width + 15, y: 20 } });
  await expect(page).toHaveURL(/replay\/4/);

  await ann.press("What would the computer do?");
  await expect(adviceOf(ann)).toContainText("For the British:");
  await expect(marksOf(ann)).toBeVisible();
  await ann.expectAccessible("advice in a replay");

  await ann.press("Try it yourself");
  await ann.press("Begin the refight");
  await expect(page.getByRole("dialog")).toContainText("from step 4, in Turn 2, American half");
  await expect(page.getByRole("dialog")).toContainText("You lead the British");
  await ann.press("To the table");
  await ann.isTold("React?");
  await ann.press("Hint");
  await expect(adviceOf(ann)).toContainText("Hint:");
  await expect(marksOf(ann)).toBeVisible();
  await ann.answers("React?", "Pass");
  await expect(adviceOf(ann)).toHaveCount(0);
  await expect(marksOf(ann)).toHaveCount(0);
});
