import type { Scenario } from "@gen/v1/play_pb";
import type { JSX } from "preact";
import { ruleSetOf } from "@/rules/registry";
import { termOf } from "./narration";

export function Terms({ scenario }: { scenario: Scenario }): JSX.Element {
  const { units } = ruleSetOf(scenario);
  return (
    <ul class="terms">
      {scenario.victory.map((victory, index) => (
        <li key={index}>{termOf(scenario, victory, units)}</li>
      ))}
    </ul>
  );
}
