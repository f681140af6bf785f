import { fromJsonString } from "@bufbuild/protobuf";
import { type Trial, TrialSchema } from "@gen/v1/library_pb";
import { refusalIn, request } from "./http";
import { sendScenario } from "./library";

const TRIALS = "/api/trials";

async function trialIn(response: Response | undefined): Promise<Trial> {
  if (!response?.ok) throw await refusalIn(response);
  return fromJsonString(TrialSchema, await response.text());
}

/** Has the computer play a scenario against itself, in place of the user's last trial. */
export async function startTrial(text: string, games: number): Promise<Trial> {
  return trialIn(await sendScenario(`${TRIALS}/${games}`, "POST", new Blob([text])));
}

export async function currentTrial(): Promise<Trial> {
  return trialIn(await request(TRIALS, { cache: "no-store" }));
}

/** The request outlives the page, so that closing the tab stops the trial too. */
export async function stopTrial(): Promise<void> {
  const response = await request(TRIALS, { method: "DELETE", keepalive: true });
  if (!response?.ok) throw await refusalIn(response);
}
