import { expect } from "@playwright/test";
import { idleUntil } from "./support/computer";
import { test } from "./support/fixtures";

const APPROACH = "The Approach";

test("two clicks lead from arrival to a battle in which the computer answers", async ({
  arrive,
}) => {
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
});

for (const { battle, side, half } of [
  { battle: APPROACH, side: "British", half: "Turn 1, British half" },
  { battle: "The Signal Mast", side: "Guards", half: "Bound 1, Guarding half" },
]) {
  test(`the computer attacks in ${battle}`, async ({ arrive }) => {
    const ann = await arrive("Ann");
    await ann.challengeComputer(battle, side, "full strength");
    await idleUntil(ann, half);
    await expect(ann.log).toContainText(half);
    await ann.isTold("Give your orders");
  });
}

test("a finished battle is offered again, with its house rules", async ({ arrive }) => {
  const ann = await arrive("Ann");
  const resign = async () => {
    await ann.choose("Battle");
    await ann.press("Resign");
    await ann.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  };
  const briefing = ann.page.getByRole("dialog");
  await ann.page.goto("/new?battle=approach&computer=easy");
  await ann.press("Change the rules");
  await ann.page.getByRole("textbox", { name: "Search the settings" }).fill("One move on foot");
  await ann.page.getByRole("textbox", { name: "One move on foot" }).fill("7");
  await ann.press("Done");
  await ann.press("Begin the battle");
  await ann.press("To the table");
  await resign();
  await expect(ann.panel).toContainText("You lost to the computer (easy).");
  await ann.expectAccessible();

  for (const [offer, army, level] of [
    ["Play again", "Americans", "easy"],
    ["Swap sides", "British", "easy"],
    ["Step up to full strength", "British", "full strength"],
  ]) {
    await ann.press(offer);
    await expect(briefing).toContainText(`You lead the ${army}`);
    await expect(briefing).toContainText("One move on foot 7″");
    await ann.press("To the table");
    if (army === "British") await idleUntil(ann, "Turn 1, British half");
    await resign();
    await expect(ann.panel).toContainText(`You lost to the computer (${level}).`);
  }
  await expect(ann.button("Step up to full strength")).toHaveCount(0);
});

test("a player hands her seat over, and takes it back", async ({ duel }) => {
  const [ann, ben] = await duel(APPROACH);
  await ann.choose("Battle");
  await ann.expectAccessible();
  await ann.press("Let the computer play for me");
  await expect(ann.panel).toContainText("The computer is playing for you");
  await idleUntil(ben, "Turn 1, British half");
  await ann.page.reload();
  await ann.isTold("The computer is playing for you.");
  await expect(ann.page.getByRole("region", { name: "Your companies" })).toHaveCount(0);
  await ann.expectAccessible();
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

test("the computer keeps an empty seat until the friend comes", async ({ arrive }) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben")];
  await ann.begin(APPROACH, "British");
  const invitation = await ann.invitation();
  await ann.press("To the table");
  await ann.isTold("Waiting for someone to take the Americans.");
  await ann.press("Easy");
  await idleUntil(ann, "Turn 1, British half");
  await ben.accept(invitation);
  await ben.isTold("Waiting for Ann");
  await idleUntil(ann, "Turn 2, American half");
  await ann.isTold("Waiting for Ben to give orders.");
});

test.describe("with no wait for an absentee", () => {
  test.use({ serverFlags: { "--stand-in-after": "0" } });

  test("the computer stands in for someone only once she has left", async ({ duel }) => {
    const [ann, ben] = await duel(APPROACH);
    const table = ann.page.url();
    const standIn = "Let the computer stand in for Ann";
    await ben.press(standIn);
    await expect(ben.panel.getByRole("alert")).toBeVisible();
    await ben.expectAccessible();
    await ann.isTold("Give your orders.");

    await ann.page.goto("about:blank");
    // The server hears of the closed socket a moment later.
    await expect(async () => {
      await ben.press(standIn);
      await expect(ben.button(standIn)).toHaveCount(0, { timeout: 1000 });
    }).toPass();
    await idleUntil(ben, "Turn 1, British half");

    await ann.page.goto(table);
    await ben.choose("Battle");
    await expect(ben.page.getByRole("list", { name: "Players" })).toContainText("(for Ann)");
    await expect(ben.button("Dismiss the computer")).toHaveCount(0);
    await ann.press("Take back my seat");
    await ann.isTold("Waiting for Ben");
  });
});

test.describe("with a computer that takes its time", () => {
  test.use({ serverFlags: { "--pace": "1500" } });

  test("it carries on after the server is killed while it thinks", async ({ arrive, server }) => {
    const ann = await arrive("Ann");
    await ann.challengeComputer(APPROACH, "Americans");
    await ann.press("End the half");
    await ann.press("End it");
    await ann.isTold("Turn 1, British half. The computer is thinking…");
    await server.kill();
    await expect(ann.connection).toHaveText("Reconnecting…");
    await server.start();
    await idleUntil(ann, "Turn 2, American half");
    await ann.isTold("Turn 2, American half. Give your orders.");
  });

  test("one press skips all that it does before the next question", async ({ arrive }) => {
    const ann = await arrive("Ann", { animation: "normal" });
    await ann.challengeComputer(APPROACH, "Americans");
    await ann.press("End the half");
    await ann.press("End it");
    await expect(ann.page.locator(".caption")).toHaveText("Turn 1, British half");
    await ann.press("Skip");
    const captions = await ann.page.locator(".stage").evaluateHandle((stage) => {
      const seen = new Set();
      const note = () => seen.add(stage.querySelector(".caption")?.textContent);
      new MutationObserver(note).observe(stage, { childList: true });
      return seen;
    });
    await expect(ann.page.locator(".status-bar.mine")).toBeVisible();
    expect(await captions.evaluate((seen) => [...seen].filter(Boolean))).toEqual([]);
  });
});
