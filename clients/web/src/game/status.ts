import type { Side } from "@gen/core/v1/basics_pb";
import { armyOf } from "@/words";
import type { Game } from "./game";
import { causeOf, halfName, verdict } from "./narration";

export interface Status {
  /** "Turn 3, American half." */
  when: string;
  text: string;
  /** Whose flag to show. */
  side?: Side;
  mine?: boolean;
}

const THINKING = "The computer is thinking…";

function waitingFor(game: Game, side: Side, task: string): string {
  const player = game.seatOf(side)?.user;
  const { name } = armyOf(game.scenario, side);
  if (!player) return `Waiting for someone to take the ${name}. Send the invitation.`;
  return `Waiting for ${game.feeds.length > 1 ? `the ${name}` : player.name} to ${task}.`;
}

function playing(game: Game): string {
  if (game.catchingUp.value) return "Here is what has happened since you last looked.";
  return game.isComputer(game.view.progress?.phasing)
    ? "The computer is playing…"
    : "Playing it out…";
}

/** Whose decision it is, and what is asked. */
export function statusOf(game: Game): Status {
  const { scenario, script, view } = game;
  const { progress, questions } = view;
  if (progress?.result) {
    const { result } = progress;
    return {
      when: `${verdict(scenario, result)}.`,
      text: causeOf(scenario, result),
      side: result.winner,
    };
  }
  const begun = game.playback.told.value.some(({ kind }) => kind.case === "halfBegan");
  const when = `${progress && begun ? halfName(scenario, progress, game.rules.turn) : "Before the battle"}.`;
  if (game.isComputer(game.side) && !game.catchingUp.value) {
    return { when, text: "The computer is playing for you.", side: progress?.phasing };
  }
  if (game.awaited?.computer) return { when, text: THINKING, side: progress?.phasing };
  const mine = game.prompt.value?.question;
  const asked = mine ?? questions.find(({ side }) => side !== game.side);
  if (game.playback.beat.value || !asked) {
    return { when, text: playing(game), side: progress?.phasing };
  }
  const { situation, question, task } = script.ask(asked);
  const you =
    game.feeds.length > 1
      ? `${armyOf(scenario, asked.side).name}: ${question.toLowerCase()}`
      : question;
  const text = `${situation} ${mine ? you : waitingFor(game, asked.side, task)}`.trim();
  return { when, text, side: asked.side, mine: mine !== undefined };
}
