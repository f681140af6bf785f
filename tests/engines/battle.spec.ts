import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { declareFire, FIRE_WINDOW } from "../browser/support/crossroads";
import { startBattle } from "../browser/support/seating";
import { endHalf, resign } from "../browser/support/table";
import { test } from "./support/fixtures";

const TABLE_WIDTH = 40;
const LOG = '[role="log"]';
const STEP = '[aria-label="This step"][aria-busy="false"]';

const shareOf = (pixels: number[][], counts: (pixel: number[]) => boolean) =>
  pixels.filter(counts).length / pixels.length;

test("a battle is joined, fought, replayed and reported", async ({ arrive, ben }, info) => {
  const ann = await arrive("Ann");
  const invitation = await startBattle(ann, { scenario: "crossroads" });
  const gameId = ann.idInAddress;

  await test.step("he joins by invitation", async () => {
    await ben.open(invitation);
    await ben.type("Your name", "Ben");
    await ben.photograph("invitation");
    await ben.press("Take the seat");
    await ben.sees("dialog", "Hold the road.");
    await ben.photograph("briefing");
    await ben.press("To the table");
    await ann.isTold("Give your orders.");
    await ben.isTold("Waiting for Ann to give orders.");
  });

  // Figures are SVG markers, which have no box, so only their pixels show them.
  await test.step("the figures are painted", async () => {
    const redcoats = await ben.pixelsOf(`[data-company="Musgrave's 1st"] .touch`);
    expect(shareOf(redcoats, ([red, green]) => red > 2 * green)).toBeGreaterThan(0.1);
  });

  await test.step("he reacts", async () => {
    await declareFire(ann);
    await ben.isTold(`${FIRE_WINDOW} React?`);
    await ben.photograph("reaction");
    await ben.press(/^Fire\s*100%/);
    await ben.press("Try with Musgrave's 1st: 100%");
    await ann.answers("Fire?", "Hold fire");
    await ben.isTold("Fire?");
    await ben.press("Hold fire");
    await ben.sees(LOG, "Musgrave's 1st reacts by firing on Wayne's 1st");
  });

  await test.step("he drags a company, and marches", async () => {
    await endHalf(ann);
    await ben.isTold("British half. Give your orders.");
    await ben.touchTable(TABLE_WIDTH, [28, 8], [28, 6], [28, 4]);
    await ben.sees(".play", /(3\.9|4|4\.1)″ of 12″/);
    await ben.photograph("move");
    await ben.press("March");
    await expect(ann.log).toContainText(/Musgrave's 2nd moves (3\.9|4|4\.1)″/);
    await ann.answers("React?", "Pass");
    await ben.isTold("Give your orders.");
  });

  await test.step("a dialog is only as tall as what it holds", async () => {
    await ben.press("End the half");
    await ben.photograph("dialog", async () => {
      const [dialog] = await ben.boxes("dialog[open]");
      expect(dialog.height).toBeLessThan(320);
      for (const { height } of await ben.boxes("dialog[open] button"))
        expect(height).toBeLessThan(60);
    });
    await ben.press("End it");
    await ann.isTold("Turn 2");
  });

  await test.step("he steps through the replay", async () => {
    await resign(ann);
    await ben.isTold("The British win.");
    await ben.press("Replay");
    await ben.sees(STEP, "Turn 1, American half.");
    await ben.press("Forward a half");
    await ben.sees(STEP, "Turn 1, British half.");
    await ben.photograph("replay");
  });

  // Nothing is saved, since WebKit's bar of downloads would change the size of the page.
  await test.step("he draws the step as a picture", async () => {
    await ben.press("Post");
    const picture = await ben.pixelsOf(".posting-preview img");
    expect(shareOf(picture, ([red, green]) => red > 2 * green)).toBeGreaterThan(0);
    const png = await ben.run(() => document.querySelector(".posting-preview img").src);
    writeFileSync(info.outputPath("posted.png"), png.split(",")[1], "base64");
  });

  await test.step("the exported report opens from disk", async () => {
    const file = info.outputPath("report.html");
    writeFileSync(file, await (await ann.page.request.get(`/api/records/${gameId}.html`)).body());
    await ben.open(pathToFileURL(file).href);
    await ben.sees("article", "The British won in turn 2, when the Americans resigned.");
    await ben.sees("article", "The dice check out");
    for (const { height } of await ben.boxes('[aria-label^="Map: "]'))
      expect(height).toBeGreaterThan(100);
    await ben.photograph("report");
  });
});
