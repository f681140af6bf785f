import { SettingsSchema } from "@gen/morale/v1/settings_pb";
import type { RuleSet } from "@/rules/rule-set";
import { termsOf } from "./caches";
import { Forces } from "./forces";
import { scriptOf } from "./script";
import { Sidelines } from "./sidelines";
import { Deployment } from "./table/Deployment";

export const morale: RuleSet = {
  turn: "turn",
  units: "companies",
  script: scriptOf,
  settings: (scenario) => ({ schema: SettingsSchema, values: new Forces(scenario).settings }),
  extent: (scenario) => new Sidelines(new Forces(scenario)).extent,
  forces: (scenario, side) => new Forces(scenario).muster(side),
  terms: (scenario) => termsOf(new Forces(scenario)),
  deployment: (scenario) => <Deployment forces={new Forces(scenario)} />,
  replayKit: async () => (await import("./replay")).replayKit,
  ranges: async () => (await import("./ranges")).MoraleRanges,
  bench: async () => (await import("./umpire/bench")).benchFor,
  controls: async () => (await import("./controls")).moraleControls,
  coached: async () => (await import("./coach")).coachedControls,
  orderForm: async () => (await import("./orders/OrderFields")).orderForm,
};
