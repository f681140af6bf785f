import type { GameSummary } from "@gen/v1/summary_pb";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AdvicePart } from "./advice/part";
import type { EditorPart } from "./editor/part";
import type { PrintPart } from "./print/part";
import type { ReportPart, RuleSet, RuleSetScreens } from "./rule-set";

/** The rule sets that app/ hands down to the features. */
export interface RuleSets {
  all: RuleSet[];
  /** Finds one by its arm in the protocol, such as `scenario.rules.case`. Throws if there is none. */
  named(name: string | undefined): RuleSet;
  /** The coach comes with them only for a `guided` scenario. */
  loadScreens(rules: RuleSet, guided?: boolean): Promise<RuleSetScreens>;
  /** Apart from the screens, so that a game does not load the YAML library. */
  loadEditor(rules: RuleSet): Promise<EditorPart>;
  loadReport(rules: RuleSet): Promise<ReportPart>;
  loadAdvice(rules: RuleSet): Promise<AdvicePart>;
  loadPrint(rules: RuleSet): Promise<PrintPart>;
}

export const RuleSetsContext = createContext<RuleSets | undefined>(undefined);

export function useRuleSets(): RuleSets {
  const ruleSets = useContext(RuleSetsContext);
  if (!ruleSets) throw new Error("No RuleSetsContext is provided.");
  return ruleSets;
}

export const useRuleSet = (name: string | undefined): RuleSet => useRuleSets().named(name);

/** A game's rule set, if its summary names one. */
export const ruleSetOfGame = (
  { named }: RuleSets,
  { standing }: GameSummary,
): RuleSet | undefined => (standing?.rules ? named(standing.rules) : undefined);
