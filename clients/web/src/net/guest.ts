import { create, toJsonString } from "@bufbuild/protobuf";
import { ChangeNameRequestSchema, NewGuestRequestSchema } from "@gen/v1/account_pb";
import { connection } from "./connection";
import { refusalIn, request } from "./http";

/** What someone is called who has only ever played the computer. */
const UNNAMED = "Guest";

/** Reconnects afterwards, since a socket knows its user only from when it was opened. */
async function introduce(method: string, address: string, body: string): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  const response = await request(address, { method, headers, body });
  if (!response?.ok) throw await refusalIn(response);
  await connection.reopen();
  if (!connection.user.peek()) {
    throw new Error("Halfbound remembers you by a cookie. Allow cookies here, and try again.");
  }
}

export function hasName(): boolean {
  return (connection.user.value?.name ?? UNNAMED) !== UNNAMED;
}

/** Makes a guest of a newcomer. The credential is a cookie, which scripts on the page never see. */
export function takeName(name: string): Promise<void> {
  if (connection.user.peek()) {
    const change = create(ChangeNameRequestSchema, { name });
    return introduce("PUT", "/api/name", toJsonString(ChangeNameRequestSchema, change));
  }
  const guest = create(NewGuestRequestSchema, { name });
  return introduce("POST", "/api/guests", toJsonString(NewGuestRequestSchema, guest));
}

export async function ensureGuest(): Promise<void> {
  if (!connection.user.peek()) await takeName(UNNAMED);
}
