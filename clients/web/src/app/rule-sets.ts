import type { ControlsFor, RuleSet, RuleSetScreens } from "@/kit/rule-set";
import type { RuleSets } from "@/kit/rule-sets";
import { increments } from "@/rulesets/increments";
import { morale } from "@/rulesets/morale";

/** The only list of rule sets. */
const ALL: RuleSet[] = [morale, increments];

export function ruleSetNamed(name: string | undefined): RuleSet {
  const found = ALL.find((rules) => rules.name === name);
  if (!found) throw new Error("This page is older than the server's rules. Reload it.");
  return found;
}

const COACHES = import.meta.glob<ControlsFor>("../rulesets/*/coach/index.tsx", {
  import: "coachedControls",
});

async function loadScreens({ name }: RuleSet, guided = false): Promise<RuleSetScreens> {
  const [{ screens }, coachedControls] = await Promise.all([
    import(`../rulesets/${name}/screens.ts`),
    guided ? COACHES[`../rulesets/${name}/coach/index.tsx`]?.() : undefined,
  ]);
  return { ...screens, coachedControls };
}

export const ruleSets: RuleSets = {
  all: ALL,
  named: ruleSetNamed,
  loadScreens,
  loadEditor: async ({ name }) => (await import(`../rulesets/${name}/editor/index.ts`)).editor,
  loadReport: async ({ name }) => (await import(`../rulesets/${name}/report/index.ts`)).report,
  loadAdvice: async ({ name }) =>
    (await import(`../rulesets/${name}/advice/index.tsx`)).AdviceMarks,
  loadPrint: async ({ name }) => (await import(`../rulesets/${name}/print/index.ts`)).print,
};
