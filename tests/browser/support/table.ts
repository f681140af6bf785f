import { on, once } from "node:events";
import { expect } from "@playwright/test";
import WebSocket from "ws";
import type { Player } from "./player";

/** Sends one request over the JSON protocol, as the player, and answers with the reply. */
export async function ask({ page, site }: Player, request: object) {
  const cookies = await page.context().cookies();
  const socket = new WebSocket(`${site.replace("http", "ws")}/ws`, "halfbound.v1.json", {
    headers: { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") },
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ requestId: 1, ...request }));
  for await (const [data] of on(socket, "message")) {
    const reply = JSON.parse(data);
    if (!reply.requestId && !reply.refusal) continue;
    socket.close();
    expect(reply.refusal).toBeUndefined();
    return reply;
  }
}

/** Makes a guest of the player, and opens no page. */
export async function register({ page, name }: Player) {
  expect((await page.request.post("/api/guests", { data: { name } })).ok()).toBe(true);
}

export async function becomeGuest(player: Player) {
  await register(player);
  await player.page.goto("/");
}

/** Lays a table without the new-battle screen, and brings the player to it as the attacker. */
export async function layTable(player: Player, game: object) {
  await register(player);
  const { gameSummary } = await ask(player, { createGame: { sides: ["SIDE_ATTACKER"], ...game } });
  await player.page.goto(`/games/${gameSummary.id}`);
  await player.press("To the table");
  return gameSummary.seats[1].invitationUrl as string;
}

/** Answers with the link to the new seat. */
export async function addTeamMate(chief: Player, ...units: string[]) {
  await chief.choose("Battle");
  await chief.press("Add a team-mate");
  for (const name of units) await chief.page.getByRole("checkbox", { name }).check();
  await chief.press("Add the seat");
  const link = await chief.invitation();
  await chief.press("Done");
  await chief.choose("Play");
  return link;
}

export async function march(player: Player, company: string, inches: number) {
  await player.orders(company, "Move");
  await player.page.getByLabel("Distance").fill(`${inches}`);
  await player.press("March");
  await expect(player.log).toContainText(`${company} moves ${inches}″.`);
}

export const chatOf = ({ page }: Player) =>
  page.getByRole("region", { name: "What has been said" });

export async function say(player: Player, text: string) {
  await player.choose("Chat");
  await player.page.getByRole("textbox", { name: /^Say to/ }).fill(text);
  await player.press("Send");
  await expect(chatOf(player)).toContainText(text);
}
