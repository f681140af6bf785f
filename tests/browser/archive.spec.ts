import { expect } from "@playwright/test";
import { expectSound, field, heading, marked, section } from "./support/accounts";
import { card, finds, store } from "./support/archive";
import { CROSSROADS } from "./support/crossroads";
import { PHONE, test } from "./support/fixtures";
import { ask, becomeGuest, register } from "./support/table";

const WORDS = "Words in titles and comments";
const [FOG, MAST, SECRET, OPEN] = ["Fog at dawn", marked("Mast"), "A private fog", "Still at it"];
const DAY = 86_400;

/** Four battles of Ann and Ben, a day apart from the first of January. */
async function season(server, ann, ben) {
  const battles = [
    { title: FOG, attacker: ann, defender: ben, resigns: ben, campaign: "Winter league" },
    {
      title: MAST,
      attacker: ben,
      defender: ann,
      resigns: ann,
      scenario: "signal-mast",
      comment: marked(" Lost in the fog, 100%41 sure"),
    },
    { title: SECRET, attacker: ann, defender: ben, resigns: ben, visibility: 0 },
    { title: OPEN, attacker: ann, defender: ben },
  ];
  for (const battle of battles) {
    await store(battle);
    server.skip(DAY);
  }
}

test("battles are found by words and filters, which the address keeps", async ({
  arrive,
  server,
}) => {
  const [ann, ben] = [await arrive("Ann", { timezoneId: "UTC" }), await arrive("Ben")];
  const cat = await arrive("Cat", PHONE);
  for (const player of [ann, ben, cat]) await becomeGuest(player);
  await season(server, ann, ben);
  await ann.page.getByRole("link", { name: "Archive", exact: true }).click();
  await finds(ann, OPEN, SECRET, MAST, FOG);
  await expect(card(ann, FOG)).toContainText("The Americans win. The British have resigned.");
  await expect(card(ann, OPEN).getByRole("link", { name: "Table" })).toBeVisible();

  await test.step("words, in a title and in a comment", async () => {
    await field(ann, WORDS).pressSequentially("FOG");
    await finds(ann, SECRET, MAST, FOG);
    await expect(card(ann, MAST).locator("mark")).toHaveText(["fog"]);
    await expect(card(ann, MAST)).toContainText("1 comment");
    await expectSound(ann);
    await field(ann, WORDS).fill("100%41");
    await finds(ann, MAST);
    await expect(field(ann, WORDS)).toHaveValue("100%41");
    await field(ann, WORDS).fill("cavalry");
    await finds(ann);
    await ann.page.goBack();
    await finds(ann, OPEN, SECRET, MAST, FOG);
    await expect(field(ann, WORDS)).toHaveValue("");
  });

  await test.step("result, player and side, through a reload and Back", async () => {
    await field(ann, "Result").selectOption("Won");
    await expect(ann.page.getByRole("search")).toContainText("By whom?");
    await field(ann, "Player").fill("be");
    await finds(ann, MAST);
    await field(ann, "Side").selectOption("Defender");
    await finds(ann);
    await expect(ann.page).toHaveURL("/archive?name=be&side=defender&result=won");
    await ann.page.reload();
    await ann.page.goBack();
    await finds(ann, MAST);
    await expect(field(ann, "Player")).toHaveValue("be");
    await ann.press("Clear the filters");
  });

  await test.step("dates, scenario and campaign", async () => {
    await field(ann, "Played from").fill("2026-01-02");
    await field(ann, "Played to").fill("2026-01-03");
    await finds(ann, SECRET, MAST);
    await field(ann, "Scenario").selectOption(CROSSROADS);
    await finds(ann, SECRET);
    await ann.press("Clear the filters");
    await field(ann, "Campaign").selectOption("Winter league");
    await finds(ann, FOG);
  });

  await test.step("a private battle is hidden from a third member until it is shared", async () => {
    await cat.page.goto("/archive?words=fog&name=Ann");
    await finds(cat, MAST, FOG);
    await expect(field(cat, "Player")).toBeHidden();
    await ann.press("Clear the filters");
    await card(ann, SECRET).getByRole("button", { name: "More" }).click();
    await ann.press("Title and sharing");
    await field(ann, "Title").fill("A famous fog");
    await ann.choose("Public by link");
    await ann.press("Save");
    await expect(field(ann, "Public link")).toHaveValue(/^http:.*\/games\/[\w-]+\/replay$/);
    await ann.expectAccessible();
    await ann.press("Close");
    await expect(card(ann, "A famous fog")).toContainText("Public by link");
    await cat.press("Remove the filter: Ann");
    await finds(cat, "A famous fog", MAST, FOG);
    await cat.press("Filters");
    await field(cat, "Scenario").selectOption("The Signal Mast");
    await finds(cat, MAST);
    await expectSound(cat);
  });
});

test("each figure of a player's record lists the battles that it counts", async ({
  arrive,
  server,
}) => {
  const [ann, ben] = [await arrive(marked("Ann")), await arrive("Ben")];
  for (const player of [ann, ben]) await becomeGuest(player);
  await season(server, ann, ben);
  await ben.follow("Replay and search");
  await card(ben, FOG).getByRole("link", { name: ann.name }).click();
  await expect(heading(ben)).toHaveText(`${ann.name}'s record`);
  const figures = (name) => ben.page.getByRole("row", { name }).getByRole("cell");
  await expect(figures(CROSSROADS)).toHaveText(["2", "2", "0", "0"]);
  await expect(figures("When defending")).toHaveText(["1", "0", "1", "0"]);
  await expect(figures("In all")).toHaveText(["3", "2", "1", "0"]);
  await expectSound(ben);

  await ben.follow(`2 won, ${CROSSROADS}, attacking`);
  await finds(ben, SECRET, FOG);
  await expect(field(ben, "Player")).toHaveValue(ann.name);
  await ben.page.goBack();
  await ben.follow("3 fought, in all");
  await finds(ben, SECRET, MAST, FOG);
  await ben.page.goto("/players/nobody");
  await expect(heading(ben)).toHaveText("This record cannot be shown");
});

test("results come in pages", async ({ arrive }) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben")];
  for (const player of [ann, ben]) await register(player);
  const { pageSize } = (await ask(ann, { searchGames: {} })).searchResults;
  const createGame = { scenario: "crossroads", sides: ["SIDE_ATTACKER"], open: true };
  for (let made = 0; made <= pageSize; made++) {
    // One player may not start so many at once.
    await ask(made % 2 === 0 ? ann : ben, { createGame });
  }
  const found = section(ann, "Battles found");
  await ann.page.goto("/archive");
  await expect(found).toContainText(`1 to ${pageSize} of ${pageSize + 1} battles`);
  await ann.follow("Older");
  await finds(ann, CROSSROADS);
  await expect(ann.page).toHaveURL("/archive?page=2");

  await test.step("deleting all of the last page leads to the one before", async () => {
    await ann.press("More");
    await ann.press(`Delete ${CROSSROADS}`);
    await ann.press("Delete it");
    await expect(found.getByRole("article")).toHaveCount(pageSize);
    await expect(ann.page).toHaveURL("/archive");
  });
});
