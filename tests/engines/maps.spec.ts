import { expect } from "@playwright/test";
import { beginCampaign, enlist, invitationOf, MILL_ROAD_TEXT } from "../browser/support/campaign";
import { createCampaign } from "../browser/support/protocol";
import { test } from "./support/fixtures";

const TABLE_WIDTH = 48;
const FAULTS = '[aria-label="Faults"] output[aria-busy="false"]';

/** Runs in the page. It is larger than the server takes. */
async function chooseAGreenPicture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4200, height: 1400 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#00c000";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const chosen = new DataTransfer();
  const png = await new Promise<Blob>((made) => canvas.toBlob(made));
  chosen.items.add(new File([png], "map.png", { type: png.type }));
  const input = document.querySelector<HTMLInputElement>(".picture-input input");
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

test("a march is ordered on the campaign map, and the editors take a wood and a picture", async ({
  arrive,
  ben,
}) => {
  await test.step("the campaign map", async () => {
    const [uma, ann] = [await arrive("Uma"), await arrive("Ann")];
    await uma.page.goto(`/campaigns/${await createCampaign(uma, MILL_ROAD_TEXT)}/umpire`);
    await enlist(ann, await invitationOf(uma, "British"), "British");
    await ben.open(await invitationOf(uma, "American"));
    await ben.type("Your name", "Ben");
    await ben.press("Join the Americans");
    await expect(uma.page.getByRole("main")).toContainText("Ben");
    await beginCampaign(uma);
    await ben.sees("main", "Your orders are due");
    await ben.press(/^Wayne's Brigade, American, 2 companies at Hilltop/);
    await ben.press("March to Mill");
    await ben.photograph("campaign");
    await ben.press("Send orders");
    await ben.sees("main", "Ordered to march to Mill");
  });

  await test.step("the editor", async () => {
    await ben.open("/editor");
    await ben.press(/^The morale game/);
    await ben.sees(FAULTS, "2 faults");
    await ben.press("Wood");
    const corners = [
      [10, 10],
      [10, 20],
      [20, 20],
      [20, 10],
    ];
    for (const spot of [...corners, corners[3]]) await ben.touchTable(TABLE_WIDTH, spot);
    await ben.type("Lettered as", "Crow");
    await ben.sees(".editor-map", /Crow/i);
    await ben.photograph("editor");
    // This drags the outline across itself, which the server finds.
    await ben.touchTable(TABLE_WIDTH, [10, 20], [18, 17], [26, 14]);
    await ben.sees(FAULTS, "3 faults");
    await ben.press("Undo");
    await ben.sees(FAULTS, "2 faults");
  });

  // The server takes only a bare JPEG, and each engine has its own encoder.
  await test.step("a picture under a campaign's map", async () => {
    await ben.open("/campaigns/new");
    await ben.press("Draw your own");
    await ben.press(/^A blank map/);
    await ben.boxes(".picture-input");
    await ben.run(chooseAGreenPicture);
    await ben.sees("main", "Take the picture off");
    const greenPixels = async () =>
      (await ben.pixelsOf(".editor-map .cloth")).filter(([red, green]) => green > red + 60).length;
    await expect.poll(greenPixels).toBeGreaterThan(10_000);
  });
});
