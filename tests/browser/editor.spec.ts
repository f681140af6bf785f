import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Draughtsman } from "./support/editor";
import { test } from "./support/fixtures";
import type { Player } from "./support/player";
import { register } from "./support/table";

const SHIPPED = new URL("../../rules/scenarios/", import.meta.url);

/** What no shipped scenario has. */
const ODDMENTS = `title: "No: 1, #2"
rules: time increments
summary: "One line.\\nAnother.\\n\\nA paragraph."
settings: {multiple_stress: on, move_per_ti: 4.25}
table: {width: 40.5, depth: 30}
terrain:
  - {kind: wood, name: Overhang, at: [1, 1], size: [7.33, 4], facing: 17}
  - {kind: house, name: "null", at: [14, 12], size: 3.5}
  - {kind: house, name: "[Inn]", outline: [[30, 10], [34, 10], [32, 14]]}
  - {kind: town, at: [20, 20], size: 5}
attacker:
  edge: north
  holds: [Overhang]
  companies:
    - name: Red
      troops: rifles
      arrives: {turn: 2, at: [40.5, 7]}
      stands: [Red 1, {name: Red 2, group: Odd}, {name: "---", troops: tanks, arrives: {edge: west}}]
    - {name: Blue, troops: rifles, group: Odd, stands: [{name: "yes", at: [9, 25], permanent_lp: 3}]}
defender:
  edge: south
  holds: ["null"]
  hides_in: ["[Inn]"]
  companies: [{name: Guard, troops: anti-tank, hidden: yes, stands: [Gun]}]
victory:
  - break_point: {lost: 100%}
  - hold_places: {side: attacker, any_of: ["[Inn]", "null"]}
  - turn_limit: {turns: 3, winner: draw}
`;

/** Waits its turn, since the server limits how often a user may ask. */
async function meaningOf({ page }: Player, data: string) {
  let answer: { scenario?: object };
  await expect(async () => {
    const response = await page.request.post("/api/scenario-checks", { data });
    expect(response.status()).toBe(200);
    answer = await response.json();
  }).toPass();
  expect(answer).toHaveProperty("scenario");
  return answer;
}

test("every scenario goes through the editor with its meaning unchanged", async ({ arrive }) => {
  const ann = await arrive("Ann");
  const pen = new Draughtsman(ann);
  await register(ann);
  await expect(
    await ann.page.request.put("/api/scenarios/oddments.yaml", { data: ODDMENTS }),
  ).toBeOK();
  const shipped = readdirSync(SHIPPED).map((file) => [
    file.replace(".yaml", ""),
    readFileSync(new URL(file, SHIPPED), "utf8"),
  ]);
  for (const [name, file] of [...shipped, ["own/oddments", ODDMENTS]]) {
    await test.step(name, async () => {
      await ann.page.goto(`/editor?from=${encodeURIComponent(name)}`);
      await pen.isTold("No faults");
      const written = await pen.download();
      expect(await meaningOf(ann, written)).toEqual(await meaningOf(ann, file));
      expect(written.match(/^#.*/gm)).toEqual(file.match(/^#.*/gm));
    });
  }
});

test("a battle is drawn from nothing, mended, tried and umpired", async ({ arrive }) => {
  const una = await arrive("Una");
  const { page } = una;
  const pen = new Draughtsman(una);
  await register(una);
  await page.goto("/editor");
  await una.press(/^The morale game/);
  await pen.draw("River", "", [0, 30], [48, 30]);
  await pen.draw("Town", "Hamlet", [24, 20]);
  await una.choose("Battle");
  await page.getByLabel("Title").fill("The Hamlet");

  await una.choose("Forces");
  await una.press("Add a battalion");
  await una.press(/^Move the entry point/);
  await pen.tap([20, 2]);
  await una.choose(/^Defenders/);
  await una.press("Add a battalion");
  await una.choose("On the table");
  await pen.tap([24, 18], [10, 18], [38, 29]);

  await test.step("a company in the river is a fault until it is dragged out", async () => {
    await pen.isTold("1 fault");
    await expect(pen.faults).toContainText(
      "3rd Continentals It cannot start there: it is in the river",
    );
    await expect(page.locator(".draft-faults text")).toHaveText("1");
    await pen.drag([38, 29.5], [38, 18.5]);
    await pen.isAt([38, 18]);
    await pen.isTold("No faults");
  });

  await una.choose("Victory");
  await page.getByLabel("Turns to be played").fill("2");
  await una.press("Add places to take");
  await expect(page.locator(".draft-map .objective")).toHaveCount(1);

  await una.choose("Is it fair?");
  await page.getByRole("radio", { name: "10", exact: true }).check();
  await una.press("Run the trial");
  await expect(page.getByText("From 10 games.")).toBeVisible({ timeout: 60_000 });

  await una.press("Play it");
  await una.press("Save it and play");
  await expect(page.getByRole("radio", { name: "The Hamlet" })).toBeChecked();
  await una.choose(/^I will umpire/);
  await una.press("Begin the battle");
  await una.press(/^3rd Continentals, /);
  await page.getByLabel("North", { exact: true }).fill("12");
  await page.getByLabel("Reason (optional)").fill("Too far back");
  await una.press("Move it");
  await expect(una.log).toContainText("places 3rd Continentals. Reason: “Too far back”");
});
