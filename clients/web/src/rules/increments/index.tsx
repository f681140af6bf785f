import { SettingsSchema } from "@gen/increments/v1/settings_pb";
import type { RuleSet } from "@/rules/rule-set";
import { Forces } from "./forces";
import { scriptOf } from "./script";
import { Sidelines } from "./sidelines";
import { Deployment } from "./table/Deployment";

export const increments: RuleSet = {
  turn: "bound",
  units: "stands",
  script: scriptOf,
  settings: (scenario) => ({ schema: SettingsSchema, values: new Forces(scenario).settings }),
  terms: (scenario) => new Forces(scenario).terms(),
  extent: (scenario) => new Sidelines(new Forces(scenario)).extent,
  forces: (scenario, side) => new Forces(scenario).muster(side),
  deployment: (scenario) => <Deployment forces={new Forces(scenario)} />,
  replayKit: async () => (await import("./replay")).replayKit,
  ranges: async () => (await import("./ranges")).IncrementsRanges,
  bench: async () => (await import("./umpire/bench")).benchFor,
  controls: async () => (await import("./controls")).incrementsControls,
};
