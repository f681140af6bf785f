import { SettingsSchema } from "@gen/morale/v1/settings_pb";
import type { RuleSet } from "@/rules/rule-set";
import { termsOf } from "./caches";
import { Desk } from "./desk";
import { Forces } from "./forces";
import { Decision } from "./panel/Decision";
import { scriptOf } from "./script";
import { Sidelines } from "./sidelines";
import { Deployment, Pieces } from "./table/Pieces";

export const morale: RuleSet = {
  turn: "turn",
  units: "companies",
  script: scriptOf,
  settings: (scenario) => ({ schema: SettingsSchema, values: new Forces(scenario).settings }),
  extent: (scenario) => new Sidelines(new Forces(scenario)).extent,
  forces: (scenario, side) => new Forces(scenario).muster(side),
  terms: (scenario) => termsOf(new Forces(scenario)),
  deployment: (scenario) => <Deployment forces={new Forces(scenario)} />,
  controls(game, viewport) {
    const desk = new Desk(game, viewport);
    return {
      pieces: <Pieces desk={desk} />,
      panel: <Decision desk={desk} />,
      tapGround: (spot) => desk.tapGround(spot),
      confirm: () => desk.confirm(),
      escape: () => desk.escape(),
      dispose: () => desk.dispose(),
    };
  },
};
