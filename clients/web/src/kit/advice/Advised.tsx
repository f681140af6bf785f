import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Adviser } from "@/battle/adviser";
import type { TableDisplay } from "../rule-set";
import { useRuleSets } from "../rule-sets";
import type { AdvicePart, AdviceProps } from "./part";

interface Props extends Pick<AdviceProps, "game" | "viewport"> {
  adviser: Adviser;
  display: TableDisplay;
}

/** The advice, on the table. The code that draws it is fetched when some is first asked for. */
export function Advised({ adviser, display: { ghost }, ...table }: Props): JSX.Element | null {
  const { named, loadAdvice } = useRuleSets();
  const [Marks, setMarks] = useState<AdvicePart>();
  const { current } = adviser;
  useEffect(() => {
    if (!current || Marks) return;
    loadAdvice(named(table.game.scenario.rules.case)).then(
      (part) => setMarks(() => part),
      console.warn,
    );
  }, [current]);
  if (!current?.advice || !Marks || !ghost) return null;
  return <Marks {...table} advice={current.advice} ghost={ghost} />;
}
