import type { Scenario } from "@gen/v1/play_pb";
import { connection } from "@/net/connection";

export async function listScenarios(): Promise<Scenario[]> {
  const list = await connection.insist({ case: "listScenarios", value: {} }, "scenarioList");
  return list.scenarios;
}
