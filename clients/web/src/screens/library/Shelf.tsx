import type { ComponentChildren, JSX } from "preact";
import { ScenarioCard } from "./ScenarioCard";
import type { Volume } from "./shelves";
import "./library.css";

interface Props {
  title: string;
  volumes: Volume[];
  onChange(): void;
  /** What an empty shelf says. Without it, an empty shelf is not shown. */
  children?: ComponentChildren;
}

export function Shelf({ title, volumes, onChange, children }: Props): JSX.Element | null {
  if (volumes.length === 0 && !children) return null;
  return (
    <section class="scenario-shelf" aria-label={title}>
      <h2>{title}</h2>
      {volumes.length === 0 && <p class="empty-shelf">{children}</p>}
      <div>
        {volumes.map((volume) => (
          <ScenarioCard key={volume.scenario.name} {...volume} onChange={onChange} />
        ))}
      </div>
    </section>
  );
}
