import { fromJsonString } from "@bufbuild/protobuf";
import { type UploadScenarioResponse, UploadScenarioResponseSchema } from "@gen/v1/library_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { ScenarioList } from "@gen/v1/protocol_pb";
import { connection } from "./connection";
import { bytesOf, refusalIn, request } from "./http";
import { OWN, stemOf } from "./scenarios";

const LARGEST_FILE = 1_000_000;
const TOO_LARGE = "A scenario file may be 1 MB at most.";

const addressOf = (name: string): string => `/api/scenarios/${encodeURIComponent(name)}`;

/** With an extension, so that a dot in the stem is not taken for the start of one. */
export const fileOf = (stem: string): string => `${stem}.yaml`;

export const ownName = (stem: string): string => OWN + stem;

/** The answer to a request whose body is a scenario file, if it is a success or a 422. */
export async function sendScenario(address: string, method: string, file: Blob): Promise<Response> {
  // A server that refuses a body half-way may cut the line, and the browser then hides its answer.
  if (file.size > LARGEST_FILE) throw new Error(TOO_LARGE);
  const response = await request(address, { method, body: await bytesOf(file) });
  if (response?.status === 413) throw new Error(TOO_LARGE);
  if (!response?.ok && response?.status !== 422) throw await refusalIn(response);
  return response;
}

const verdictIn = async (response: Response): Promise<UploadScenarioResponse> =>
  fromJsonString(UploadScenarioResponseSchema, await response.text());

/** Sends the bytes as they are, since the server works out their encoding. */
export async function uploadScenario(file: File): Promise<UploadScenarioResponse> {
  return verdictIn(await sendScenario(addressOf(file.name), "PUT", file));
}

/** Reads a scenario as an upload is read, and keeps nothing. */
export async function checkScenario(text: string): Promise<UploadScenarioResponse> {
  return verdictIn(await sendScenario("/api/scenario-checks", "POST", new Blob([text])));
}

/** The file of any scenario that is listed to the user, by its Scenario's name. */
export async function scenarioText(name: string): Promise<string> {
  const response = await request(addressOf(name), {});
  if (!response?.ok) throw await refusalIn(response);
  return response.text();
}

export async function removeScenario(scenario: Scenario): Promise<void> {
  const response = await request(addressOf(fileOf(stemOf(scenario))), { method: "DELETE" });
  if (!response?.ok) throw await refusalIn(response);
}

export function shareScenario(name: string, shared: boolean): Promise<ScenarioList> {
  return connection.insist({ case: "shareScenario", value: { name, shared } }, "scenarioList");
}
