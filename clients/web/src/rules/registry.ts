import type { Scenario } from "@gen/v1/play_pb";
import { increments } from "./increments";
import { morale } from "./morale";
import type { RuleSet } from "./rule-set";

const RULE_SETS: Record<NonNullable<Scenario["rules"]["case"]>, RuleSet> = {
  morale,
  increments,
};

export function ruleSetOf(scenario: Scenario): RuleSet {
  const name = scenario.rules.case;
  if (!name) throw new Error("This page is older than the server's rules. Reload it.");
  return RULE_SETS[name];
}
