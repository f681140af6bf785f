import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { declareFire } from "./support/crossroads";
import { test } from "./support/fixtures";
import { ask } from "./support/protocol";
import { seat } from "./support/seating";
import { resign } from "./support/table";

test.use({ seeded: true });

const TITLE = "Ann's </script><b>finest</b> hour";
const COMMENT = "He should have </script><b>charged</b>.";

const ACCOUNT = "I <b>meant</b> it.";

const storyOf = (page: Page) => page.getByRole("region", { name: "The battle", exact: true });

async function expectWordsAsText(page: Page) {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await expect(page).toHaveTitle(/^Ann's <\/script><b>finest/);
  await expect(page.getByRole("blockquote")).toHaveText(COMMENT);
}

test("a battle's report is a page, and the same as a file that needs no network", async ({
  arrive,
  browser,
}, info) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben")];
  const { page } = ann;
  const report = page.getByRole("article");
  await seat("crossroads", ann, ben);
  const gameId = ann.idInAddress;
  await declareFire(ann);
  await ben.answers("React?", "Fire 100%");
  await ben.press("Try with Musgrave's 1st: 100%");
  await ann.answers("Fire?", "Hold fire");
  await ben.answers("Fire?", "Hold fire");
  await ann.isTold("Give your orders.");
  const arrows = [{ from: { x: 1200, y: 1500 }, to: { x: 1200, y: 1900 } }];
  await ask(ann, { describeGame: { gameId, title: TITLE } });
  await ask(ben, { annotate: { gameId, annotation: { id: "a", step: 2, text: COMMENT, arrows } } });
  await ask(ann, {
    annotate: { gameId, annotation: { id: "b", step: 2, text: "My place", bookmark: true } },
  });

  await test.step("an unfinished battle is told as far as one's own side knows it", async () => {
    await page.goto(`/games/${gameId}/report`);
    await expect(report).toContainText("Told as the Americans know it");
    await expect(report).toContainText("it stands in the American half of turn 1");
    await expect(report).toContainText("The dice are sealed");
    await expect(report).not.toContainText("Dice or generalship");
    await expect(page.getByRole("button", { name: "Add your story" })).toHaveCount(0);
    await expect(storyOf(page)).toContainText("Wayne's 1st fired on Musgrave's 1st to no effect.");
  });

  await test.step("a finished one has its result, card, comments and dice", async () => {
    await resign(ben);
    await ben.isTold("The Americans win.");
    await page.reload();
    await expect(report).toContainText("The Americans won in turn 1, when the British resigned.");
    await expect(report).toContainText("The dice check out");
    const card = page.getByRole("table", { name: "The Reaction Card" });
    await expect(card.getByRole("row", { name: /^Fire/ }).getByRole("cell")).toHaveText([
      "0",
      "0",
      "0.0",
      "1",
      "1",
      "1.0",
    ]);
    await expectWordsAsText(page);
    await expect(report).not.toContainText("My place");
    const findings = page.getByRole("region", { name: "Dice or generalship" });
    await expect(findings.getByRole("img", { name: /^The American chance/ })).toBeVisible();
    await expect(findings).toContainText("= 100");
    await expect(report).toContainText(/The British had an? \d+% chance left at the end/);
    await ann.expectAccessible("the report");
  });

  await test.step("her own account outlives a reload, and replaces no other unseen", async () => {
    const field = page.getByLabel("What you planned");
    const accounts = page.getByRole("region", { name: "In their own words" });
    await ann.press("Add your story");
    await field.fill(ACCOUNT);
    await page.reload();
    await ann.press("Add your story");
    await expect(field).toHaveValue(ACCOUNT);
    await ask(ann, { writeMemoir: { gameId, text: "From my phone." } });
    await ann.press("Save your story");
    await expect(page.getByRole("dialog")).toContainText("From my phone.");
    await ann.expectAccessible("writing an account");
    await ann.press("Save your story");
    await expect(accounts).toContainText(`Ann, for the Americans${ACCOUNT}`);
  });

  await test.step("the exported file tells the same story from disk", async () => {
    await ann.press("Export");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      ann.follow(/^Report \.html/),
    ]);
    await download.saveAs(info.outputPath("report.html"));
    await ann.press("Close");
    const address = pathToFileURL(info.outputPath("report.html")).href;
    const file = await (await browser.newContext({ offline: true })).newPage();
    const faults = [];
    file.on("request", (sent) => sent.url() === address || faults.push(sent.url()));
    file.on("console", (note) => faults.push(note.text()));
    file.on("pageerror", (error) => faults.push(error.message));
    await file.goto(address);
    await expect(file.getByRole("article")).toHaveText(await report.textContent());
    await expectWordsAsText(file);
    await expect(file.getByRole("img", { name: /^Map: / })).toHaveCount(3);
    expect(faults).toEqual([]);
  });

  await test.step("she deletes her account", async () => {
    await ann.press("Edit your story");
    await ann.press("Delete your story");
    await ann.press("Delete it");
    await expect(report).not.toContainText(ACCOUNT);
    await ann.press("Close");
  });

  await test.step("other eyes have their own address, and a map leads to the replay", async () => {
    await page.getByLabel("Whose eyes").selectOption("As the British");
    await expect(report).toContainText("Told as the British knew it");
    await expect(page).toHaveURL(/\/report\?as=defender$/);
    await ann.follow("Map: Turn 1, American half");
    await expect(page).toHaveURL(/\/replay\/2\?as=defender$/);
  });
});
