import { ChangeNameRequestSchema, NewGuestRequestSchema } from "@gen/v1/account_pb";
import { connection } from "./connection";
import { submit } from "./http";

/** What someone is called who has only ever played the computer. */
const UNNAMED = "Guest";

/** Reconnects, since a socket knows its user only by the cookie with which it was opened. */
export async function presentCookie(): Promise<void> {
  await connection.reopen();
  if (!connection.user.peek()) {
    throw new Error("Halfbound remembers you by a cookie. Allow cookies here, and try again.");
  }
}

export function hasName(): boolean {
  return (connection.user.value?.name ?? UNNAMED) !== UNNAMED;
}

/** Makes a guest of a newcomer. The credential is a cookie, which scripts on the page never see. */
export async function takeName(name: string): Promise<void> {
  if (connection.user.peek()) await submit("PUT", "/api/name", ChangeNameRequestSchema, { name });
  else await submit("POST", "/api/guests", NewGuestRequestSchema, { name });
  await presentCookie();
}

export async function ensureGuest(): Promise<void> {
  if (!connection.user.peek()) await takeName(UNNAMED);
}
