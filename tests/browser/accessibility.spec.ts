import { expect } from "@playwright/test";
import { CROSSROADS, stake } from "./support/crossroads";
import { PHONE, test } from "./support/fixtures";

test("axe finds no fault on the way to the table", async ({ arrive }) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben", PHONE)];
  const visit = async (player, address, heading) => {
    await player.page.goto(address);
    await expect(player.page.getByRole("heading", { level: 1 })).toContainText(heading);
    await player.expectAccessible();
  };
  await visit(ann, "/", "The table is laid");
  await visit(ann, "/new", /./);
  await visit(ben, "/new?computer=easy", /./);
  await visit(ann, "/rules", "The player's manual");
  await visit(ann, "/nowhere", "There is no such page");
  await ann.begin(CROSSROADS, "Americans");
  await ann.expectAccessible();
  await visit(ben, await ann.invitation(), CROSSROADS);
  await ann.page.goto("/");
  await expect(ann.page.getByRole("link", { name: /The Crossroads/ })).toBeVisible();
  await ann.expectAccessible();
});

test("axe finds no fault at the table", async ({ arrive }) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben", PHONE)];
  await ann.begin(CROSSROADS, "Americans");
  await ben.accept(await ann.invitation());
  await ann.press("To the table");
  await ann.expectAccessible();
  await ann.orders("Wayne's 1st", "Move");
  await ann.expectAccessible();
  await ann.press("Charge");
  await ann.press("Charge Musgrave's 1st");
  await ben.answers("React?", "Fire 100%");
  await expect(ben.page.getByRole("list", { name: "Odds" })).toBeVisible();
  await ben.expectAccessible();
  await ben.press(/^Try with/);
  await ann.isTold("Fire?");
  await ann.expectAccessible();
  await ann.press("Hold fire");
  await stake(ben, 1);
  await expect(ann.panel).toContainText("Staked, face down");
  await ann.expectAccessible();
  await ben.choose("Battle");
  await ben.expectAccessible();
});

test("a move slides, except for someone who asks for reduced motion", async ({ arrive }) => {
  const ann = await arrive("Ann", { animation: "normal" });
  const ben = await arrive("Ben", { animation: "normal", reducedMotion: "reduce" });
  await ann.begin(CROSSROADS, "Americans");
  await ben.accept(await ann.invitation());
  await ann.press("To the table");
  const countPlaces = ({ page }) =>
    page.locator(`[data-company="Wayne's 2nd"] > g:first-child`).evaluateHandle((piece) => {
      const places = new Set([piece.getAttribute("transform")]);
      const note = () => places.add(piece.getAttribute("transform"));
      new MutationObserver(note).observe(piece, { attributes: true });
      return places;
    });
  const [slid, still] = [await countPlaces(ann), await countPlaces(ben)];
  await ann.orders("Wayne's 2nd", "Move");
  await ann.page.getByLabel("Distance").fill("4");
  await ann.press("March");
  await ben.isTold("React?");
  await ann.isTold("Waiting for Ben");
  expect(await slid.evaluate(({ size }) => size)).toBeGreaterThan(2);
  expect(await still.evaluate(({ size }) => size)).toBe(2);
});
