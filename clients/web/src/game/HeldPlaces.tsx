import type { JSX } from "preact";
import { Places } from "@/table/Places";
import type { Showing } from "./showing";

export function HeldPlaces({ game }: { game: Showing }): JSX.Element {
  return (
    <Places
      scenario={game.scenario}
      places={game.view.progress?.places ?? []}
      livery={game.script.livery}
    />
  );
}
