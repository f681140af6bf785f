import { expect } from "@playwright/test";
import { field, heading, section } from "./support/accounts";
import {
  battleCard,
  confirmDialog,
  MILL_ROAD_TEXT,
  markLoss,
  openTab,
  orderForce,
} from "./support/campaign";
import { test } from "./support/fixtures";
import { ask, createCampaign, register, tokenOf } from "./support/protocol";
import { resign } from "./support/table";

const toDo = (player) => section(player, "What to do now");

/** Uma umpires the Mill Road, begun, with Ann for the Americans and Ben for the British. */
async function beginMillRoad(arrive, turns: number) {
  const file = MILL_ROAD_TEXT.replace("turns: 3", `turns: ${turns}`);
  const [uma, ann, ben] = [await arrive("Uma"), await arrive("Ann"), await arrive("Ben")];
  await register(ann, ben);
  const campaignId = await createCampaign(uma, file);
  const { invitationUrls } = (await ask(uma, { readCampaign: { campaignId } })).campaignRoom;
  for (const [index, member] of [ann, ben].entries()) {
    await ask(member, { joinCampaign: { token: tokenOf(invitationUrls[index]) } });
  }
  await ask(uma, { sendCampaignCommand: { campaignId, commandId: "go", command: { begin: {} } } });
  await uma.page.goto(`/campaigns/${campaignId}/umpire`);
  for (const { page } of [ann, ben]) await page.goto(`/campaigns/${campaignId}`);
  return [uma, ann, ben];
}

test("a member is replaced in mid-battle, another leaves, and the umpire hands over", async ({
  arrive,
}) => {
  const [uma, ann, ben] = await beginMillRoad(arrive, 3);
  const cy = await arrive("Cy");
  await orderForce(ann, "Wayne's Brigade", "Mill");
  await orderForce(ben, "Musgrave's Picket");
  await expect(toDo(ann)).toContainText("A battle awaits you");

  await test.step("her successor has her seat", async () => {
    await uma.press("Replace Ann");
    await confirmDialog(uma, "Replace");
    await expect(heading(ann)).toHaveText("This campaign is no longer open to you");
    const link = await uma.page.getByLabel(/^Link for .*successor/).inputValue();
    await uma.expectAccessible("a campaign's umpire, with a vacant place");
    await cy.page.goto(link);
    await expect(cy.page.getByRole("main")).toContainText("You take over a member's place");
    await cy.giveName();
    await cy.press("Join the Americans");
    await cy.follow("Go to the battle");
    await cy.press("To the table");
    await resign(cy);
    await ann.page.goto(link);
    await expect(heading(ann)).toHaveText("This invitation cannot be used");
  });

  await test.step("a force that is left waits for the umpire, and not for the computer", async () => {
    await expect(toDo(ben)).toContainText("Your orders are due");
    await ben.press("Leave the campaign");
    await ben.press("Leave it");
    await expect(toDo(uma)).toContainText("No commander can order Musgrave's Picket.");
    await expect(section(uma, "British")).toContainText("Nobody is left.");
    await uma.expectAccessible("a campaign's umpire, with a faction that has nobody");
  });

  await test.step("the new umpire is told so in her lobby", async () => {
    await uma.press("Hand over the chair");
    await ann.page.goto(await field(uma, "Link for the new umpire").inputValue());
    await ann.press("Be its umpire");
    await expect(heading(uma)).toHaveText("This campaign is no longer open to you");
    await ann.follow("My battles");
    await expect(ann.page.getByText("The Mill Road has a force with no commander.")).toBeVisible();
  });
});

test("a mistyped last result is corrected everywhere, before any secret is opened", async ({
  arrive,
}) => {
  const [uma, ann, ben] = await beginMillRoad(arrive, 1);
  await orderForce(ann, "Wayne's Brigade", "Mill");
  await orderForce(ben, "Musgrave's Picket");
  await ann.follow("Go to the battle");
  await ann.press("To the table");
  await uma.follow("Settle a battle");
  await uma.press("Fight it on a real table");
  await confirmDialog(uma, "Fight it on a real table");

  await test.step("what is half typed outlasts a reload, and its end stays sealed", async () => {
    await uma.press("Type in its result");
    await uma.choose("British");
    await markLoss(uma, "Wayne's 1st", "Removed");
    await uma.page.reload();
    await uma.press("Type in its result");
    await markLoss(uma, "Wayne's 2nd", "Removed");
    await confirmDialog(uma, "Record the result");
    await ann.isTold("The British win. It was fought on the club's table.");
    await expect(toDo(ben)).toContainText("Its secrets stay sealed until the umpire closes it.");
    await expect(field(ben, "Show")).toHaveCount(0);
  });

  await test.step("the correction reaches the card, the open table, the report and the lobby", async () => {
    const correction =
      "The umpire has corrected the result, which was a win for the British. Reason: “Sides swapped.”";
    await uma.press("Change its result");
    await uma.choose("Americans");
    await markLoss(uma, "Wayne's 1st", "2");
    await markLoss(uma, "Wayne's 2nd", "0");
    for (const unit of ["1st", "2nd", "3rd"]) await markLoss(uma, `Musgrave's ${unit}`, "Removed");
    await field(uma, "Reason").fill("Sides swapped.");
    await confirmDialog(uma, "Change the result");
    await expect(battleCard(uma, "Mill, turn 1")).toContainText(correction);
    await uma.expectAccessible("a campaign's battles, with a corrected result");
    await ann.isTold("The Americans win.");
    for (const part of [ann.panel, ann.log]) await expect(part).toContainText(correction);
    await ann.expectAccessible("the outcome of a battle that was typed in");
    await ann.follow("Report");
    const report = ann.page.getByRole("article");
    await expect(report).toContainText(correction);
    await expect(report).toContainText(
      "Americans lost two men, and the British lost three companies.",
    );
    await expect(report.getByRole("figure").or(section(ann, "The rolls"))).toHaveCount(0);
    await ann.expectAccessible("the report of a battle that was typed in");
    await ann.follow("My battles");
    await expect(section(ann, "Fought out")).toContainText(correction);
  });

  await test.step("closing it opens the secrets", async () => {
    await openTab(uma, "Umpire");
    await uma.press("Close the campaign");
    await uma.expectAccessible("the dialog that closes a campaign");
    await confirmDialog(uma, "Close it");
    await expect(toDo(ben)).toContainText("now open to all");
    await expect(field(ben, "Show")).toBeVisible();
  });
});
