import type { JSX } from "preact";
import "./smoke.css";

/** A flash and its smoke, timed by the `--beat` and `--delay` of a group of class `smoke`. */
export function Puff({ transform }: { transform: string }): JSX.Element {
  return (
    <g transform={transform}>
      <path
        class="puff"
        d="M-30 20a38 38 0 0 1-18-62 42 42 0 0 1 70-30 40 40 0 0 1 26 62 36 36 0 0 1-78 30z"
      />
      <path class="flash" d="M0 20-20-20 0-90 20-20z" />
    </g>
  );
}
