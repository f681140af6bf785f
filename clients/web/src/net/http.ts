import { fromJsonString } from "@bufbuild/protobuf";
import { RefusalSchema } from "@gen/v1/refusal_pb";

const UNREACHABLE = "The server cannot be reached. Try again in a moment.";

/** Undefined if no answer came. */
export function request(address: string, init: RequestInit): Promise<Response | undefined> {
  return fetch(address, init).catch(() => undefined);
}

export async function refusalIn(response: Response | undefined): Promise<Error> {
  // A proxy's error page is not a Refusal.
  if (!response?.headers.get("Content-Type")?.includes("json")) return new Error(UNREACHABLE);
  return new Error(fromJsonString(RefusalSchema, await response.text()).reason);
}
