import { GameStatus, type GameSummary } from "@gen/v1/summary_pb";
import type { JSX } from "preact";

/** Warns that what is posted may give away secrets that still matter. */
export function SecretsNote({ game }: { game: GameSummary }): JSX.Element | null {
  const over = game.status === GameStatus.FINISHED;
  if (over && !game.sealed) return null;
  return (
    <p class="callout">
      {over ? "The campaign is not closed" : "The battle is not over"}, and this shows all that the
      eyes in use can see. An onlooker's eyes give away no secrets.
    </p>
  );
}
