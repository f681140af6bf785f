import { SettingsSchema } from "@gen/increments/v1/settings_pb";
import type { RuleSet } from "@/rules/rule-set";
import { Desk } from "./desk";
import { Forces } from "./forces";
import { Decision } from "./panel/Decision";
import { Gauges } from "./panel/Gauges";
import { scriptOf } from "./script";
import { Sidelines } from "./sidelines";
import { Deployment, Pieces } from "./table/Pieces";

export const increments: RuleSet = {
  turn: "bound",
  units: "stands",
  script: scriptOf,
  settings: (scenario) => ({ schema: SettingsSchema, values: new Forces(scenario).settings }),
  terms: (scenario) => new Forces(scenario).terms(),
  extent: (scenario) => new Sidelines(new Forces(scenario)).extent,
  forces: (scenario, side) => new Forces(scenario).muster(side),
  deployment: (scenario) => <Deployment forces={new Forces(scenario)} />,
  controls(game, viewport) {
    const desk = new Desk(game, viewport);
    return {
      pieces: <Pieces desk={desk} />,
      panel: <Decision desk={desk} />,
      gauges: <Gauges desk={desk} />,
      tapGround: (spot) => desk.tapGround(spot),
      confirm: () => void desk.march(),
      escape: () => desk.escape(),
      dispose: () => desk.dispose(),
    };
  },
};
