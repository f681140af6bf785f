import { SkipForward } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Game } from "@/battle/game";
import { ringChime } from "@/lib/chime";
import { animationPace, chime } from "@/lib/preferences";
import { Button } from "@/ui/Button";
import { ConnectionState } from "@/ui/ConnectionState";
import { Flag } from "@/ui/Flag";
import { useTitle } from "@/ui/title";
import { Clocks } from "./clocks/Clocks";
import { HintButton } from "./HintButton";
import { Countdown } from "./orders/Countdown";
import { offerAwaitingUser, statusOf } from "./status";

/** Goes by the prompt as it arrives, since playback waits while the tab is hidden. */
function useTurnNotice(game: Game): void {
  const asked =
    game.streams.some((stream) => game.promptTo(stream)) || offerAwaitingUser(game) !== undefined;
  const wasAsked = useRef(asked);
  useTitle(`${asked ? "● Your turn · " : ""}${game.title}`);
  useEffect(() => {
    if (asked && !wasAsked.current && chime.peek() === "on" && !game.seating.holdsBothSides)
      ringChime();
    wasAsked.current = asked;
  }, [asked, game]);
}

export function StatusBar({ game }: { game: Game }): JSX.Element {
  const { when, text, side, mine } = statusOf(game);
  const playing = game.playback.beat.value !== undefined;
  // The button stays through the computer's pauses, so as not to blink under a finger.
  const thinking =
    game.seating.awaitsComputer && animationPace.value !== "off" && !game.hurrying.value;
  useTurnNotice(game);
  return (
    <header class={mine ? "status-bar mine" : "status-bar"}>
      <Link href="/" class="brand" aria-label="My battles" title="My battles">
        <img src="/icon.svg" alt="" width={30} height={30} />
      </Link>
      <div class="status">
        {side ? <Flag side={side} livery={game.presenter.livery(side)} /> : null}
        <output
          aria-label="What is asked"
          aria-live="off"
          aria-busy={playing || game.sending.value}
        >
          <b>{when}</b> {text}
        </output>
        {(playing || thinking) && (
          <Button icon={SkipForward} onClick={() => game.skip()}>
            Skip
          </Button>
        )}
        <HintButton game={game} />
        <Countdown game={game} />
      </div>
      {game.summary.value.timeControl && <Clocks game={game} />}
      <ConnectionState />
    </header>
  );
}
