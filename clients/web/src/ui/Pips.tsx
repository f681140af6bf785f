import type { JSX } from "preact";

/** What a unit has left to spend. `label` says the same aloud, as "2 actions left". */
export function Pips({
  left,
  of,
  label,
}: {
  left: number;
  of: number;
  label: string;
}): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < left ? "left" : ""} />
      ))}
    </span>
  );
}
