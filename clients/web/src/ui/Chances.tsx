import type { JSX } from "preact";
import "./chances.css";

export interface Chance {
  label: string;
  /** The rest of the label, which a phone has no room for. */
  more?: string;
  chance: number;
  luck: "good" | "fair" | "poor" | "bad";
}

export function Chances({ chances }: { chances: Chance[] }): JSX.Element {
  return (
    <ul class="chances" aria-label="Odds">
      {chances.map(({ label, more, chance, luck }) => (
        <li key={luck} class={luck} style={{ "--chance": `${chance}%` }}>
          <b>{chance}%</b> {label}
          <span>{more}</span>
        </li>
      ))}
    </ul>
  );
}
