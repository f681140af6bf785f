import { create, fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { NewGuestRequestSchema } from "@gen/v1/protocol_pb";
import { RefusalSchema } from "@gen/v1/refusal_pb";
import { connection } from "./connection";

const UNREACHABLE = "The server cannot be reached. Try again in a moment.";

/** Becomes a named guest. The credential is a cookie, which scripts on the page never see. */
export async function signIn(name: string): Promise<void> {
  const response = await fetch("/api/guests", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: toJsonString(NewGuestRequestSchema, create(NewGuestRequestSchema, { name })),
  }).catch(() => undefined);
  if (!response?.ok) throw new Error(await refusalIn(response));
  await connection.reopen();
  if (!connection.user.peek()) {
    throw new Error("Halfbound remembers you by a cookie. Allow cookies here, and try again.");
  }
}

async function refusalIn(response: Response | undefined): Promise<string> {
  // A proxy's error page is not a Refusal.
  if (!response?.headers.get("Content-Type")?.includes("json")) return UNREACHABLE;
  return fromJsonString(RefusalSchema, await response.text()).reason;
}
