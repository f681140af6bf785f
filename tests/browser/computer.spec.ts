import { expect } from "@playwright/test";
import { coachOf } from "./support/coach";
import { idleUntil } from "./support/computer";
import { seededTest, test } from "./support/fixtures";
import { upload } from "./support/protocol";
import { joinBattle, startBattle } from "./support/seating";
import { endHalf, resign } from "./support/table";

const EASY = "COMPUTER_LEVEL_EASY";

seededTest(
  "two clicks lead from arrival to a battle in which the computer answers",
  async ({ arrive }) => {
    const ann = await arrive("Ann");
    await ann.page.goto("/");
    await ann.follow(/^Play the computer/);
    await ann.press("Begin the battle");
    await expect(ann.page).toHaveURL(/\/games\//);
    await expect(ann.page.getByLabel("Invitation link")).toHaveCount(0);

    await ann.press("To the table");
    await idleUntil(ann, "Turn 2, American half");
    await expect(ann.log).toContainText("Turn 1, British half");
    await ann.choose("Battle");
    await expect(ann.page.getByRole("list", { name: "Players" })).toContainText(
      "The computer (easy)",
    );
    await expect(ann.button("Dismiss the computer")).toHaveCount(0);
    await ann.follow("My battles");
    await expect(
      ann.page.getByText("You lead the Americans against the computer (easy)"),
    ).toBeVisible();
  },
);

const anyDiceTest = test.extend({ anyDice: true });

anyDiceTest("a whole battle is fought against the computer", async ({ arrive }) => {
  const ann = await arrive("Ann");
  await ann.page.goto(`/new?battle=${await upload(ann, "crossroads")}&computer=easy`);
  await ann.choose("Computer standard");
  await ann.choose(/^British/);
  await ann.press("Begin the battle");
  await ann.press("To the table");
  await idleUntil(ann);
  await ann.isTold(/The \w+ win\./);
  await expect(ann.panel).toContainText("the computer (standard)");
  await expect(ann.panel).toContainText("The dice check out");
});

for (const { scenario, half } of [
  { scenario: "approach", half: "Turn 1, British half" },
  { scenario: "signal-mast", half: "Bound 1, Guarding half" },
]) {
  seededTest(`the computer attacks in ${scenario}`, async ({ arrive }) => {
    const ann = await arrive("Ann");
    await startBattle(ann, { scenario, sides: ["SIDE_DEFENDER"], computer: "COMPUTER_LEVEL_FULL" });
    await idleUntil(ann, half);
    await expect(ann.log).toContainText(half);
    await ann.isTold("Give your orders");
    await expect(coachOf(ann)).toHaveCount(0);
  });
}

seededTest("a finished battle is offered again, with its house rules", async ({ arrive }) => {
  const ann = await arrive("Ann");
  const briefing = ann.page.getByRole("dialog");
  await ann.page.goto("/new?battle=approach&computer=easy");
  await ann.press("Change the rules");
  await ann.page.getByRole("textbox", { name: "Search the settings" }).fill("One move on foot");
  await ann.page.getByRole("textbox", { name: "One move on foot" }).fill("7");
  await ann.press("Done");
  await ann.press("Begin the battle");
  await ann.press("To the table");
  await resign(ann);
  await expect(ann.panel).toContainText("You lost to the computer (easy).");
  await ann.expectAccessible("the outcome against the computer");

  for (const [offer, army, level] of [
    ["Play again", "Americans", "easy"],
    ["Swap sides", "British", "easy"],
    ["Step up to standard", "British", "standard"],
    ["Step up to expert", "British", "expert"],
  ]) {
    await ann.press(offer);
    await expect(briefing).toContainText(`You lead the ${army}`);
    await expect(briefing).toContainText("One move on foot 7″");
    await ann.press("To the table");
    if (army === "British") await idleUntil(ann, "Turn 1, British half");
    await resign(ann);
    await expect(ann.panel).toContainText(`You lost to the computer (${level}).`);
  }
  await expect(ann.page.getByRole("button", { name: /^Step up/ })).toHaveCount(0);
});

seededTest("a player hands her seat over, and takes it back", async ({ duel }) => {
  const [ann, ben] = await duel("approach");
  await ann.choose("Battle");
  await ann.press("Let the computer play for me");
  await expect(ann.panel).toContainText("The computer is playing for you");
  await idleUntil(ben, "Turn 1, British half");
  await ann.page.reload();
  await ann.isTold("The computer is playing for you.");
  await expect(ann.page.getByRole("region", { name: "Your companies" })).toHaveCount(0);
  await ann.expectAccessible("a seat that the computer plays");
  await ben.choose("Battle");
  await expect(ben.page.getByRole("list", { name: "Players" })).toContainText(
    "The computer (for Ann)",
  );

  await ann.press("Take back my seat");
  await ann.isTold("Waiting for Ben");
  await ben.choose("Play");
  await idleUntil(ben, "Turn 2, American half");
  await ann.isTold("Turn 2, American half. Give your orders.");
});

seededTest("the computer keeps an empty seat until the friend comes", async ({ arrive }) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben")];
  const invitation = await startBattle(ann, { scenario: "approach", sides: ["SIDE_DEFENDER"] });
  await ann.isTold("Waiting for someone to take the Americans.");
  await ann.press("Easy");
  await idleUntil(ann, "Turn 1, British half");
  await joinBattle(ben, invitation);
  await ben.isTold("Waiting for Ann");
  await idleUntil(ann, "Turn 2, American half");
  await ann.isTold("Waiting for Ben to give orders.");
});

test.describe("with no wait for an absentee", () => {
  test.use({ serverFlags: { "--stand-in-after": "0" } });

  seededTest("the computer stands in for someone only once she has left", async ({ duel }) => {
    const [ann, ben] = await duel("approach");
    const table = ann.page.url();
    const standIn = "Let the computer stand in for Ann";
    await ben.press(standIn);
    await expect(ben.panel.getByRole("alert")).toBeVisible();
    await ben.expectAccessible("an absent opponent");
    await ann.isTold("Give your orders.");

    await ann.page.goto("about:blank");
    await ben.choose("Battle");
    await expect(ben.page.getByRole("list", { name: "Players" })).toContainText("Ann not here");
    await ben.choose("Play");
    await ben.press(standIn);
    await idleUntil(ben, "Turn 1, British half");

    await ann.page.goto(table);
    await ben.choose("Battle");
    await expect(ben.page.getByRole("list", { name: "Players" })).toContainText("(for Ann)");
    await expect(ben.button("Dismiss the computer")).toHaveCount(0);
    await ann.press("Take back my seat");
    await ann.isTold("Waiting for Ben");
  });
});

test.describe("with a computer that thinks for an hour", () => {
  test.use({ serverFlags: { "--pace": "3600000" } });

  seededTest(
    "it carries on after the server is killed while it thinks",
    async ({ arrive, server }) => {
      const ann = await arrive("Ann");
      await startBattle(ann, { scenario: "approach", computer: EASY });
      await endHalf(ann);
      await ann.isTold("Turn 1, British half. The computer is thinking…");
      await server.kill();
      await expect(ann.connection).toHaveText("Reconnecting…");
      await server.start({ "--pace": "0" });
      await idleUntil(ann, "Turn 2, American half");
      await ann.isTold("Turn 2, American half. Give your orders.");
    },
  );
});

test.describe("with a computer that pauses between its orders", () => {
  test.use({ serverFlags: { "--pace": "700" } });

  seededTest("one press skips all that it does before the next question", async ({ arrive }) => {
    const ann = await arrive("Ann", { animation: "normal" });
    await ann.page.clock.install();
    await startBattle(ann, { scenario: "approach", computer: EASY });
    await ann.press("End the half");
    await ann.pauseClock();
    await ann.press("End it");
    await ann.runClockUntil(ann.page.locator(".caption").getByText("Turn 1, British half"));
    await ann.press("Skip");
    const captions = await ann.page.locator(".stage").evaluateHandle((stage) => {
      const seen = new Set();
      const note = () => seen.add(stage.querySelector(".caption")?.textContent);
      new MutationObserver(note).observe(stage, { childList: true });
      return seen;
    });
    await ann.page.clock.resume();
    await expect(ann.page.locator(".status-bar.mine")).toBeVisible();
    expect(await captions.evaluate((seen) => [...seen].filter(Boolean))).toEqual([]);
  });
});
