import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Player } from "./player";
import { ask, register } from "./table";

const FOLDER = new URL("../scenarios/", import.meta.url);

const SCENARIOS = readdirSync(FOLDER).map((file) => ({
  ...parse(readFileSync(new URL(file, FOLDER), "utf8")),
  scenario: file.replace(".yaml", ""),
}));

/**
 * Brings a player to one of the tests' own battles with the named army, and her opponent if she has
 * one. It is for tests of what happens there, and so passes over the screens on the way.
 */
export async function seat(battle: string, army: string, player: Player, opponent?: Player) {
  const { scenario, attacker } = SCENARIOS.find(({ title }) => title === battle);
  const sides = [attacker.name === army ? "SIDE_ATTACKER" : "SIDE_DEFENDER"];
  await register(player);
  const { id, seats } = (await ask(player, { createGame: { scenario, sides } })).gameSummary;
  if (opponent) {
    const { invitationUrl } = seats.find((each: { invitationUrl?: string }) => each.invitationUrl);
    await register(opponent);
    await ask(opponent, { acceptInvitation: { token: invitationUrl.split("/").at(-1) } });
  }
  await Promise.all(
    (opponent ? [player, opponent] : [player]).map(async (each) => {
      await each.page.goto(`/games/${id}`);
      await each.press("To the table");
    }),
  );
}
