import type { JSX } from "preact";
import { Dice } from "@/ui/Dice";
import type { Game } from "./game";

/** What is being played, over the table. The log says the same to a screen reader. */
export function Caption({ game }: { game: Game }): JSX.Element | null {
  const line = game.playback.beat.value?.line;
  if (!line || line.weight === "minor") return null;
  return (
    <div key={line} class={`caption ${line.weight ?? ""}`} aria-hidden="true">
      <p>{line.text}</p>
      {line.rolls?.map((roll, index) => (
        <Dice key={index} roll={roll} />
      ))}
    </div>
  );
}
