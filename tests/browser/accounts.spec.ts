import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import {
  expectSound,
  field,
  heading,
  marked,
  PASSWORD,
  section,
  signIn,
  signUp,
} from "./support/accounts";
import { CROSSROADS, declareFire } from "./support/crossroads";
import { PHONE, test } from "./support/fixtures";

test("a guest adds a password, plays on a second device, and signs out everywhere", async ({
  arrive,
}) => {
  const name = marked("Ann");
  const [ann, phone, ben] = [await arrive(name), await arrive(name, PHONE), await arrive("Ben")];
  await ann.begin(CROSSROADS, "Americans");
  await ben.accept(await ann.invitation());
  const table = ann.page.url();

  await test.step("the front page suggests a password", async () => {
    await ann.page.goto("/");
    await ann.follow("Add a password");
    await expect(field(ann, "You play as")).toHaveValue(name);
    await expect(section(ann, "Notifications")).toContainText("sends no mail and no webhooks");
    await expectSound(ann);
    await field(ann, "Choose a password").fill(PASSWORD);
    await ann.press("Add the password");
    await expect(section(ann, "Password")).toContainText("Your password is set.");
  });

  await test.step("signing in leads back to the battle, and a slip loses nothing", async () => {
    await phone.page.goto(table);
    await phone.follow(/^Sign in$/);
    await signIn(phone, "powder and shoe");
    await expect(phone.page.getByRole("alert")).toContainText(/password/i);
    await expect(field(phone, "Your name")).toHaveValue(name);
    await expectSound(phone);
    await signIn(phone);
    await expect(phone.page).toHaveURL(table);
    await phone.press("To the table");
    await declareFire(phone);
    await ben.isTold("React?");
  });

  await test.step("signing out everywhere takes the table from the other device", async () => {
    await ann.press("Sign out everywhere");
    await expect(heading(ann)).toHaveText("Sign in");
    await phone.follow(/^Sign in$/);
    await expect(heading(phone)).toHaveText("Sign in");
  });

  await test.step("a changed password replaces the old one", async () => {
    await signIn(ann);
    await ann.press("Choose a new password");
    await field(ann, "Current password").fill(PASSWORD);
    await field(ann, "New password").fill("fife and drum");
    await ann.press("Change the password");
    await expect(section(ann, "Password")).toContainText("Your password is changed");
    await signIn(phone);
    await expect(phone.page.getByRole("alert")).toBeVisible();
    await signIn(phone, "fife and drum");
    await expect(phone.page).toHaveURL(table);
  });
});

const hooked = test.extend<{ hook: { origin: string; posts: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  hook: async ({}, use) => {
    const posts = [];
    const listener = createServer(async (request, response) => {
      posts.push(`${request.url} ${await text(request)}`);
      response.writeHead(request.url === "/gone" ? 404 : 200).end();
    }).listen(0, "127.0.0.1");
    await once(listener, "listening");
    await use({ origin: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`, posts });
    listener.close();
  },
  serverFlags: ({ hook }, use) => use({ "--allow-webhook": hook.origin }),
});

hooked(
  "a webhook is chosen and tried, and its fault is shown",
  async ({ arrive, hook, server }) => {
    const ann = await arrive("Ann");
    const notifications = section(ann, "Notifications");
    const tryAddress = async (address) => {
      await field(ann, "Webhook address").fill(address);
      await ann.press("Save and send a test");
    };
    await signUp(ann);
    await ann.follow("Account");
    await expect(notifications).toContainText("Nothing is sent to you yet.");
    await field(ann, "A battle is over").uncheck();
    await ann.choose("Discord");
    await expect(notifications).toContainText(`This server sends only to ${hook.origin}.`);

    await tryAddress(`${hook.origin.replace("http:", "https:")}/mine`);
    await expect(notifications.getByRole("alert")).toContainText(/webhook/i);
    await tryAddress(`${hook.origin}/mine`);
    await expect.poll(() => hook.posts).toEqual([expect.stringMatching(/^\/mine .*"content"/)]);

    await ann.page.reload();
    await expect(field(ann, "A battle is over")).not.toBeChecked();
    await expect(notifications).not.toContainText("Nothing is sent");
    await expect(field(ann, "It is my turn")).toBeChecked();
    await expect(field(ann, "Webhook address")).toHaveValue(`${hook.origin}/mine`);
    // The server leaves a gap between two posts to Discord.
    server.skip(5);
    await tryAddress(`${hook.origin}/gone`);
    await expect(notifications.getByRole("alert")).toContainText("The webhook is turned off.");
    await ann.expectAccessible();
  },
);

test("a link that is no good says so only when its button is pressed", async ({ arrive }) => {
  const ann = await arrive("Ann", PHONE);
  const buttons = {
    claim: "Become the administrator",
    reset: "Set the password",
    confirm: "Confirm the address",
  };
  for (const [kind, button] of Object.entries(buttons)) {
    await ann.page.goto(`/${kind}/stale`);
    await expect(ann.button(button)).toBeVisible();
    await expect(ann.page.getByRole("alert")).toHaveCount(0);
    for (const box of await ann.page.getByRole("textbox").all()) await box.fill(PASSWORD);
    await ann.press(button);
    await expect(ann.page.getByRole("alert")).toContainText(/link/i);
    await ann.expectAccessible();
  }
});
