import { Side } from "@gen/core/v1/basics_pb";
import type { JSX } from "preact";

interface Props {
  side: Side;
  colour?: string;
}

/** Ten units from its middle to each point. */
const STAR = "M0-10 2.4-3.2H9.5L3.8 1.2 5.9 8.1 0 4-5.9 8.1-3.8 1.2-9.5-3.2h7.1z";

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
        <path d={STAR} transform="translate(10 8.8) scale(.42)" fill="#fff" stroke="none" />
      ) : (
        <g stroke="#fff" stroke-linecap="butt">
          <path d="M3.5 3.5h8.5v6.5H3.5z" fill="#1f3566" stroke="none" />
          <path d="m3.5 3.5 8.5 6.5m0-6.5L3.5 10" stroke-width=".7" />
          <path d="M7.75 3.5V10M3.5 6.75H12" stroke-width="2.6" />
          <path d="M7.75 3.5V10M3.5 6.75H12" stroke={colour} stroke-width="1.4" />
        </g>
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
