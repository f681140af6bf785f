import { Side } from "@gen/core/v1/basics_pb";
import type { JSX } from "preact";

interface Props {
  side: Side;
  colour?: string;
}

/** SVG, 24 units square, with the foot of its staff at 3,22. The sides' flags differ in shape. */
export function Colours({ side, colour = "#8b7650" }: Props): JSX.Element {
  const attacker = side === Side.ATTACKER;
  return (
    <g stroke="#2a2219" stroke-linejoin="round" stroke-linecap="round">
      <path
        d={attacker ? "M3 3h20l-6 5.5 6 5.5H3z" : "M3 3h16v12H3z"}
        fill={colour}
        stroke-width=".9"
      />
      {attacker ? (
        <circle cx="9.5" cy="8.5" r="2.6" fill="#fff" stroke="none" />
      ) : (
        <path d="M11 4.5v9M4.5 9h13" stroke="#fff" stroke-width="2" stroke-linecap="butt" />
      )}
      <path d="M3 2v20" stroke-width="1.6" />
    </g>
  );
}

export function Flag(props: Props): JSX.Element {
  return (
    <svg class="flag" viewBox="0 0 24 24" aria-hidden="true">
      <Colours {...props} />
    </svg>
  );
}
