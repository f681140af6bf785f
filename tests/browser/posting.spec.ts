import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { marked } from "marked";
import { archiveBattle } from "./support/archive";
import { test } from "./support/fixtures";
import type { Player } from "./support/player";
import { ask, register } from "./support/protocol";

test.use({ seeded: true });

const TITLE = 'Ann\'s "<b>finest</b>" *hour*';
const COMMENT = "# Rash\n![x](x) <img src=x> {{ a }}";

async function saved(player: Player, button: string) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("a step is saved as a PNG, the battle as a GIF, and the report as Markdown", async ({
  arrive,
}) => {
  const [ann, ben] = [await arrive("Ann", { colorScheme: "dark" }), await arrive("Ben")];
  const { page } = ann;
  await register(ann);
  const battle = { title: TITLE, attacker: ann, defender: ben, resigns: ben, comment: COMMENT };
  const id = await archiveBattle(battle);

  await page.goto(`/games/${id}/replay/1`);
  await ann.press("Post");
  const preview = page.getByRole("img", { name: "This step, as it will be saved" });
  const [red, green, blue] = await preview.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, -image.naturalWidth / 4, -image.naturalHeight / 2);
    return [...pen.getImageData(0, 0, 1, 1).data];
  });
  expect(Math.min(red, green), "the cloth, by daylight").toBeGreaterThan(Math.max(160, blue));
  await ann.expectAccessible("the dialog for posting");
  const png = await saved(ann, "This step, as a PNG");
  expect(png.name).toBe("ann-s-b-finest-b-hour-step-1.png");
  expect(png.bytes.toString("latin1", 1, 4)).toBe("PNG");
  const gif = await saved(ann, "The battle, as a GIF");
  expect(gif.bytes.toString("latin1")).toMatch(/^GIF89a.*NETSCAPE2\.0.*;$/s);

  await page.goto(`/games/${id}/report`);
  await ann.press("For a blog");
  const files = unzipSync((await saved(ann, "Save the Markdown")).bytes);
  const { "ann-s-b-finest-b-hour.md": markdown, ...pictures } = files;
  const shown = await page.evaluate(
    (html) => {
      const { body } = new DOMParser().parseFromString(html, "text/html");
      return {
        title: body.querySelector("h1").textContent,
        comment: body.querySelector("blockquote").textContent.trim(),
        pictures: [...new Set([...body.querySelectorAll("img")].map((i) => i.getAttribute("src")))],
        links: body.querySelectorAll("a").length,
        tables: body.querySelectorAll("table").length,
      };
    },
    await marked(strFromU8(markdown)),
  );
  expect(shown).toMatchObject({ title: TITLE, comment: COMMENT.replace("\n", ""), links: 0 });
  expect(shown.pictures).toEqual(Object.keys(pictures));
  expect(shown.pictures.length).toBeGreaterThan(0);
  expect(shown.tables).toBeGreaterThan(1);
});

test("a public battle gets a cover, and is embedded in another site with no credential", async ({
  arrive,
  browser,
  request,
  server,
}) => {
  const [ann, ben] = [await arrive("Ann"), await arrive("Ben")];
  await register(ann);
  const gameId = await archiveBattle({ title: TITLE, attacker: ann, defender: ben });
  const address = `${server.url}/games/${gameId}/replay`;
  await ann.page.goto(address);
  await ann.choose("Battle");
  await ann.press("Title and sharing");
  await ann.choose("Public by link");
  await ann.press("Save");
  const code = await ann.page.getByLabel("Embed code").inputValue();

  const coverOf = async () =>
    /"og:image" content="([^"]+)"/.exec(await (await request.get(address)).text())?.[1];
  await expect.poll(coverOf).toContain("/api/pictures/");
  const cover = await coverOf();
  await expect(await request.get(cover)).toBeOK();

  // Cookies ignore ports, so this blog's frame is sent Ann's.
  const blog = createServer((_, reply) =>
    reply.setHeader("Content-Type", "text/html").end(`${code}<iframe src="${address}"></iframe>`),
  );
  await once(blog.listen(0, "127.0.0.1"), "listening");
  try {
    const reader = await browser.newContext({
      storageState: await ann.page.context().storageState(),
    });
    const page = await reader.newPage();
    await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
    const embed = page.getByTitle(`Replay of ${TITLE}`).contentFrame();
    await expect(embed.getByRole("contentinfo")).toContainText(TITLE);
    await expect(embed.getByLabel("Whose eyes").getByRole("option")).toHaveText(["As an onlooker"]);
    expect(page.frames().map((frame) => frame.url())).not.toContain(address);
    const [tab] = await Promise.all([
      reader.waitForEvent("page"),
      embed.getByRole("link", { name: "Open in Halfbound" }).click(),
    ]);
    await expect(tab).toHaveURL(new RegExp(`^${address}`));

    await ask(ann, { describeGame: { gameId, title: TITLE, visibility: "VISIBILITY_CLUB" } });
    await page.reload();
    const notice = "There is no public battle at this address.";
    await expect(embed.locator("#app")).toHaveText(notice);
    await page.goto(`${server.url}/embed/0123456789abcdef`);
    await expect(page.locator("#app")).toHaveText(notice);
    expect(await coverOf()).toBeUndefined();
    expect((await request.get(cover)).status()).toBe(404);
  } finally {
    blog.closeAllConnections();
    blog.close();
  }
});
