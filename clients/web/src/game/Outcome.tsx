import type { JSX } from "preact";
import { Link } from "wouter-preact";
import { Flag } from "@/ui/Flag";
import type { Game } from "./game";
import { causeOf, verdict } from "./narration";

export function Outcome({ game }: { game: Game }): JSX.Element | null {
  const { result, turn } = game.view.progress ?? {};
  if (!result) return null;
  return (
    <div class="outcome">
      {result.winner > 0 && (
        <Flag side={result.winner} livery={game.script.livery(result.winner)} />
      )}
      <p class="eyebrow">
        Decided in {game.rules.turn} {turn}
      </p>
      <h2>{verdict(game.scenario, result)}</h2>
      <p>{causeOf(game.scenario, result)}</p>
      <Link href="/new" class="button primary">
        Fight another battle
      </Link>
    </div>
  );
}
