import { expect } from "@playwright/test";
import { field, heading, section } from "./support/accounts";
import { archiveBattle, card, expectResults } from "./support/archive";
import { ALDER_CROSS, CROSSROADS } from "./support/crossroads";
import { PHONE, seededTest, test, withMarkup } from "./support/fixtures";
import { ask, createGame, register } from "./support/protocol";

const WORDS = "Words in titles and comments";
const [FOG, MAST, SECRET, OPEN] = [
  "Fog at dawn",
  withMarkup("Mast"),
  "A private fog",
  "Still at it",
];
const DAY = 86_400;

/** The battles are a day apart, from the first of January. */
async function archiveFourBattles(server, ann, ben) {
  const battles = [
    { title: FOG, attacker: ann, defender: ben, resigns: ben, campaign: "Winter league" },
    {
      title: MAST,
      attacker: ben,
      defender: ann,
      resigns: ann,
      scenario: "signal-mast",
      comment: withMarkup(" Lost in the fog, 100%41 sure"),
    },
    { title: SECRET, attacker: ann, defender: ben, resigns: ben, visibility: 0 },
    { title: OPEN, attacker: ann, defender: ben },
  ];
  for (const battle of battles) {
    await archiveBattle(battle);
    server.skip(DAY);
  }
}

seededTest(
  "battles are found by words and filters, which the address keeps",
  async ({ arrive, server }) => {
    const [ann, ben] = [await arrive("Ann", { timezoneId: "UTC" }), await arrive("Ben")];
    const cat = await arrive("Cat", PHONE);
    await register(ann, ben, cat);
    await archiveFourBattles(server, ann, ben);
    await ann.page.goto("/");
    await ann.page.getByRole("link", { name: "Archive", exact: true }).click();
    await expectResults(ann, OPEN, SECRET, MAST, FOG);
    await expect(card(ann, FOG)).toContainText("The Americans win. The British have resigned.");
    await expect(card(ann, OPEN).getByRole("link", { name: "Table" })).toBeVisible();

    await test.step("words, in a title and in a comment", async () => {
      await field(ann, WORDS).pressSequentially("FOG");
      await expectResults(ann, SECRET, MAST, FOG);
      await expect(card(ann, MAST).locator("mark")).toHaveText(["fog"]);
      await expect(card(ann, MAST)).toContainText("1 comment");
      await ann.expectAccessible("the archive");
      await field(ann, WORDS).fill("100%41");
      await expectResults(ann, MAST);
      await expect(field(ann, WORDS)).toHaveValue("100%41");
      await field(ann, WORDS).fill("cavalry");
      await expectResults(ann);
      await ann.page.goBack();
      await expectResults(ann, OPEN, SECRET, MAST, FOG);
      await expect(field(ann, WORDS)).toHaveValue("");
    });

    await test.step("result, player and side, through a reload and Back", async () => {
      await field(ann, "Result").selectOption("Won");
      await field(ann, "Player").fill("be");
      await expectResults(ann, MAST);
      await field(ann, "Side").selectOption("Defender");
      await expectResults(ann);
      await expect(ann.page).toHaveURL("/archive?name=be&side=defender&result=won");
      await ann.page.reload();
      await ann.page.goBack();
      await expectResults(ann, MAST);
      await expect(field(ann, "Player")).toHaveValue("be");
      await ann.press("Clear the filters");
    });

    await test.step("dates, scenario and campaign", async () => {
      await field(ann, "Played from").fill("2026-01-02");
      await field(ann, "Played to").fill("2026-01-03");
      await expectResults(ann, SECRET, MAST);
      await field(ann, "Scenario").selectOption(CROSSROADS);
      await expectResults(ann, SECRET);
      await ann.press("Clear the filters");
      await field(ann, "Campaign").selectOption("Winter league");
      await expectResults(ann, FOG);
    });

    await test.step("a private battle is hidden from a third member until it is shared", async () => {
      await cat.page.goto("/archive?words=fog&name=Ann");
      await expectResults(cat, MAST, FOG);
      await expect(field(cat, "Player")).toBeHidden();
      await ann.press("Clear the filters");
      await card(ann, SECRET).getByRole("button", { name: "More" }).click();
      await ann.press("Title and sharing");
      await field(ann, "Title").fill("A famous fog");
      await ann.choose("Public by link");
      await ann.press("Save");
      await expect(field(ann, "Public link")).toHaveValue(/^http:.*\/games\/[\w-]+\/replay$/);
      await ann.expectAccessible("the dialog for a title and sharing");
      await ann.press("Close");
      await expect(card(ann, "A famous fog")).toContainText("Public by link");
      await cat.press("Remove the filter: Ann");
      await expectResults(cat, "A famous fog", MAST, FOG);
      await cat.press("Filters");
      await field(cat, "Scenario").selectOption("The Signal Mast");
      await expectResults(cat, MAST);
      await cat.expectAccessible("the archive's filters on a phone");
    });
  },
);

seededTest(
  "a player's record tells play from luck, and each figure lists the battles that it counts",
  async ({ arrive, server }) => {
    const [ann, ben] = [await arrive(withMarkup("Ann")), await arrive("Ben")];
    await register(ann, ben);
    await archiveFourBattles(server, ann, ben);
    await ben.page.goto("/");
    await ben.follow("Replay and search");
    await card(ben, FOG).getByRole("link", { name: ann.name }).click();
    await expect(heading(ben)).toHaveText(`${ann.name}'s record`);
    const scores = ben.page.getByRole("table").first();
    const figures = (name) => scores.getByRole("row", { name }).getByRole("cell");
    await expect(figures(CROSSROADS)).toHaveText(["2", "2", "0", "0"]);
    await expect(figures("When defending")).toHaveText(["1", "0", "1", "0"]);
    await expect(figures("In all")).toHaveText(["3", "2", "1", "0"]);
    const played = section(ben, "Play and luck");
    await played.getByRole("button", { name: "Analyse them" }).click();
    const chart = played.getByRole("img", { name: /^Over 3 battles, play adds up to/ });
    await expect(chart).toBeVisible({ timeout: 60_000 });
    await expect(played.getByRole("row", { name: FOG })).toContainText("Won");
    await ben.expectAccessible("a player's record");

    await ben.follow(`2 won, ${CROSSROADS}, attacking`);
    await expectResults(ben, SECRET, FOG);
    await expect(field(ben, "Player")).toHaveValue(ann.name);
    await ben.page.goBack();
    await ben.follow("3 fought, in all");
    await expectResults(ben, SECRET, MAST, FOG);
    await ben.page.goto("/players/nobody");
    await expect(heading(ben)).toHaveText("This record cannot be shown");
  },
);

test("results come in pages", async ({ arrive }) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben")];
  await register(ann, ben);
  const { pageSize } = (await ask(ann, { searchGames: {} })).searchResults;
  for (let made = 0; made <= pageSize; made++) {
    // One player may not start so many at once.
    await createGame(made % 2 === 0 ? ann : ben, { scenario: "first-battle", open: true });
  }
  const found = section(ann, "Battles found");
  await ann.page.goto("/archive");
  await expect(found).toContainText(`1 to ${pageSize} of ${pageSize + 1} battles`);
  await ann.follow("Older");
  await expectResults(ann, ALDER_CROSS);
  await expect(ann.page).toHaveURL("/archive?page=2");

  await test.step("deleting all of the last page leads to the one before", async () => {
    await ann.press("More");
    await ann.press(`Delete ${ALDER_CROSS}`);
    await ann.press("Delete it");
    await expect(found.getByRole("article")).toHaveCount(pageSize);
    await expect(ann.page).toHaveURL("/archive");
  });
});
