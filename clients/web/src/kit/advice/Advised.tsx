import type { JSX } from "preact";
import type { Adviser } from "@/battle/adviser";
import type { TableDisplay } from "../rule-set";

/** A component of its own, so that advice does not draw the whole table again. */
export function Advised(props: { adviser: Adviser; display: TableDisplay }): JSX.Element {
  const advice = props.adviser.current?.advice;
  return <>{advice && props.display.drawAdvice?.(advice)}</>;
}
