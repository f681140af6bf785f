import { expect } from "@playwright/test";
import type { Player } from "./player";

export const coachOf = ({ page }: Player) => page.getByRole("region", { name: "Coach" });

export async function beginLearning(player: Player) {
  await player.page.goto("/");
  await player.press(/^Learn to play/);
  await player.press("To the table");
}

/** Presses what the coach points at, and nothing else, until the battle ends or `isEnough`. */
export async function followCoach(player: Player, isEnough: (lesson: string) => Promise<boolean>) {
  const coach = coachOf(player);
  const next = coach.getByRole("link", { name: /^Next: / });
  const pointed = player.page.locator("[data-pointed-at], .coach-ring");
  for (;;) {
    await expect(pointed.or(next)).toBeVisible();
    if (await next.isVisible()) return;
    if (await isEnough(await coach.getByRole("heading").innerText())) return;
    // The table may have moved on meanwhile, and then the next round finds the next thing.
    await pointed.click({ timeout: 2000 }).catch(() => {});
  }
}
