import { Side } from "@gen/core/v1/basics_pb";
import type { JSX } from "preact";
import { Link } from "wouter-preact";
import type { BattleView } from "./battle-view";
import { halfName } from "./narration";

/** What a game is a refight of, if it is one. */
export function RefightNote({ game }: { game: BattleView }): JSX.Element | null {
  const from = game.summary.value.refightOf;
  if (!from) return null;
  const half = from.phasing === Side.DEFENDER ? "defender" : "attacker";
  const { afterStep } = from;
  const place = afterStep ? `/${afterStep}` : `?turn=${from.turn}&half=${half}`;
  return (
    <p>
      A refight of <Link href={`/games/${from.gameId}/replay${place}`}>an earlier battle</Link>,
      with new dice, from {afterStep ? `step ${afterStep}, in ` : ""}
      {halfName(game.scenario, from, game.rules.words.turn.one)}.
    </p>
  );
}
