import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Player } from "./player";
import { ask, register } from "./table";

const FOLDER = new URL("../scenarios/", import.meta.url);

const SCENARIOS = readdirSync(FOLDER).map((file) => ({
  ...parse(readFileSync(new URL(file, FOLDER), "utf8")),
  scenario: file.replace(".yaml", ""),
}));

async function takeSeat(player: Player, invitation: string): Promise<string> {
  await register(player);
  const token = invitation.split("/").at(-1);
  return (await ask(player, { acceptInvitation: { token } })).gameSummary.id;
}

async function comeToTable(player: Player, id: string) {
  await player.page.goto(`/games/${id}`);
  await player.press("To the table");
}

/** Brings an opponent to the table without the invitation's screen. */
export async function acceptUnseen(player: Player, invitation: string) {
  await comeToTable(player, await takeSeat(player, invitation));
}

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
    await takeSeat(opponent, invitationUrl);
  }
  await Promise.all(
    (opponent ? [player, opponent] : [player]).map((each) => comeToTable(each, id)),
  );
}
