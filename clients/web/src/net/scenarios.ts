import { fromJsonString } from "@bufbuild/protobuf";
import type { Scenario } from "@gen/v1/play_pb";
import { type UploadScenarioResponse, UploadScenarioResponseSchema } from "@gen/v1/library_pb";
import { connection } from "./connection";
import { bytesOf, refusalIn, request } from "./http";

const OWN = "own/";
const LARGEST_FILE = 1_000_000;
const TOO_LARGE = "A scenario file may be 1 MB at most.";

const addressOf = (file: string): string => `/api/scenarios/${encodeURIComponent(file)}`;

export const isOwn = ({ name }: Scenario): boolean => name.startsWith(OWN);

/** The name of an upload's file, without its extension. */
export const stemOf = ({ name }: Scenario): string => name.slice(OWN.length);

/** The one to offer when none has been chosen. */
export const firstFullBattle = (scenarios: Scenario[] = []): Scenario | undefined =>
  scenarios.find(({ guided }) => !guided);

export async function listScenarios(): Promise<Scenario[]> {
  const list = await connection.insist({ case: "listScenarios", value: {} }, "scenarioList");
  return list.scenarios;
}

/** Sends the bytes as they are, since the server works out their encoding. */
export async function uploadScenario(file: File): Promise<UploadScenarioResponse> {
  // A server that refuses a body half-way may cut the line, and the browser then hides its answer.
  if (file.size > LARGEST_FILE) throw new Error(TOO_LARGE);
  const body = await bytesOf(file);
  const response = await request(addressOf(file.name), { method: "PUT", body });
  if (response?.status === 413) throw new Error(TOO_LARGE);
  if (!response?.ok && response?.status !== 422) throw await refusalIn(response);
  return fromJsonString(UploadScenarioResponseSchema, await response.text());
}

export async function removeScenario(scenario: Scenario): Promise<void> {
  // With an extension, so that a dot in the stem is not taken for the start of one.
  const response = await request(addressOf(`${stemOf(scenario)}.yaml`), { method: "DELETE" });
  if (!response?.ok) throw await refusalIn(response);
}
