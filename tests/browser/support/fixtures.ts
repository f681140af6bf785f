import { type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { seat } from "./seating";
import { Server } from "./server";

interface Seating extends BrowserContextOptions {
  /** Off unless asked for, so that a test need not wait for the dice to settle. */
  animation?: "normal" | "off";
}

interface Fixtures {
  serverFlags: Record<string, string>;
  server: Server;
  /** Opens a browser of its own for a person. */
  arrive: (name: string, seating?: Seating) => Promise<Player>;
  /** Ann with the Americans and Ben with the British, both at the table. */
  duel: (battle: string, seating?: Seating) => Promise<[Player, Player]>;
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend<Fixtures>({
  serverFlags: [{}, { option: true }],

  server: async ({ serverFlags }, use) => {
    const server = new Server(serverFlags);
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Every test also fails on a script error, a breach of the content policy or a foreign request. */
  arrive: async ({ browser, server }, use) => {
    const faults = [];
    await use(async (name, { animation = "off", baseURL = server.url, ...options } = {}) => {
      const localStorage = [{ name: "halfbound.pace", value: animation }];
      const storageState = { cookies: [], origins: [{ origin: baseURL, localStorage }] };
      const context = await browser.newContext({ baseURL, storageState, ...options });
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "console",
        (note) => /Content Security/.test(note.text()) && faults.push(note.text()),
      );
      context.on("request", (sent) => sent.url().startsWith(baseURL) || faults.push(sent.url()));
      return new Player(await context.newPage(), name, baseURL);
    });
    for (const context of browser.contexts()) await context.close();
    expect(faults).toEqual([]);
  },

  duel: async ({ arrive }, use) => {
    await use(async (battle, seating) => {
      const [ann, ben] = await Promise.all([arrive("Ann", seating), arrive("Ben", seating)]);
      await seat(battle, "Americans", ann, ben);
      return [ann, ben];
    });
  },
});
