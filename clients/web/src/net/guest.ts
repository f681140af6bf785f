import { create, toJsonString } from "@bufbuild/protobuf";
import { NewGuestRequestSchema } from "@gen/v1/protocol_pb";
import { connection } from "./connection";
import { refusalIn, request } from "./http";

/** Becomes a named guest. The credential is a cookie, which scripts on the page never see. */
export async function signIn(name: string): Promise<void> {
  const response = await request("/api/guests", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: toJsonString(NewGuestRequestSchema, create(NewGuestRequestSchema, { name })),
  });
  if (!response?.ok) throw await refusalIn(response);
  await connection.reopen();
  if (!connection.user.peek()) {
    throw new Error("Halfbound remembers you by a cookie. Allow cookies here, and try again.");
  }
}
