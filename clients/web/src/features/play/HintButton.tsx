import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import type { Game } from "@/battle/game";
import { IconButton } from "@/ui/Button";

/** Only while a player who faces nobody but the computer is being asked. */
export function HintButton({ game }: { game: Game }): JSX.Element | null {
  const prompt = game.prompt.value;
  if (!prompt || !game.summary.value.mayHint) return null;
  const value = { ...game.stream.value.address, promptId: prompt.id };
  const ask = (): void => void game.hints.ask({ case: "askHint", value });
  return <IconButton icon={Lightbulb} label="Hint" onClick={ask} />;
}
