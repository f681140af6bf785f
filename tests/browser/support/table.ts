import { expect } from "@playwright/test";
import type { Player } from "./player";

/** Sends one request over the JSON protocol, as the player, and answers with the reply. */
export async function ask({ page }: Player, request: object) {
  const reply = await page.evaluate(
    (message) =>
      new Promise((answered) => {
        const socket = new WebSocket(`ws://${location.host}/ws`, "halfbound.v1.json");
        socket.onopen = () => socket.send(JSON.stringify({ requestId: 1, ...message }));
        socket.onmessage = ({ data }) => {
          const heard = JSON.parse(data);
          if (!heard.requestId && !heard.refusal) return;
          socket.close();
          answered(heard);
        };
      }),
    request,
  );
  expect(reply.refusal).toBeUndefined();
  return reply;
}

export async function becomeGuest({ page, name }: Player) {
  expect((await page.request.post("/api/guests", { data: { name } })).ok()).toBe(true);
  await page.goto("/");
}

/** Lays a table without the new-battle screen, and brings the player to it as the attacker. */
export async function layTable(player: Player, game: object) {
  await becomeGuest(player);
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
