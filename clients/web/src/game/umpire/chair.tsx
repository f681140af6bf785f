import { computed, effect, untracked } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { ControlsFor } from "@/rules/rule-set";
import { distance, pointsOf } from "@/table/geometry";
import { FacingKnob } from "../FacingKnob";
import type { Game } from "../game";
import { BenchPanel } from "./BenchPanel";
import type { Bench, BenchFor } from "./bench";
import { Eyes } from "./Eyes";
import "./umpire.css";

/** The ghost of what is being placed, or the line of an ordered volley. */
function Plan({ bench: { hand, Ghost } }: { bench: Bench }): JSX.Element | null {
  const { stance, tool, viewport } = hand;
  const from = hand.piece?.pose;
  const to = tool === "volley" ? hand.target?.pose : stance;
  const shifted = stance && (!from || distance(from, stance) > 0 || from.facing !== stance.facing);
  return (
    <g class={`umpires-plan ${tool ?? ""}`}>
      {from && to && <polyline points={pointsOf([from, to])} />}
      {tool === "volley" && to && <circle cx={to.x} cy={-to.y} r={16 * viewport.pixel.value} />}
      {shifted && <Ghost at={stance} />}
      {stance && (
        <FacingKnob viewport={viewport} at={stance} onTurn={(facing) => hand.amend({ facing })} />
      )}
    </g>
  );
}

interface EitherProps {
  game: Game;
  playing: ComponentChildren;
  children: ComponentChildren;
}

function Either({ game, playing, children }: EitherProps): JSX.Element {
  return <>{game.side ? playing : children}</>;
}

function EyesWhileIdle({ bench: { hand } }: { bench: Bench }): JSX.Element | null {
  return hand.tool ? null : <Eyes game={hand.game} />;
}

/** The umpire's controls: her bench while she sees everything, and otherwise a player's own. */
export function chairOf(controlsFor: ControlsFor, benchFor: BenchFor): ControlsFor {
  return (game, viewport) => {
    const playing = controlsFor(game, viewport);
    const bench = benchFor(game, viewport);
    const { hand } = bench;
    const stop = effect(() => {
      // Whatever was picked in the other role is let go.
      const letGo = game.side ? () => hand.putDown() : () => playing.escape();
      untracked(letGo);
    });
    const either = (part: "pieces" | "panel" | "gauges", own: ComponentChildren): JSX.Element => (
      <Either game={game} playing={playing[part]}>
        {own}
      </Either>
    );
    return {
      pieces: either(
        "pieces",
        <>
          {bench.pieces}
          <Plan bench={bench} />
        </>,
      ),
      panel: (
        <>
          <EyesWhileIdle bench={bench} />
          {either("panel", <BenchPanel bench={bench} />)}
        </>
      ),
      gauges: either("gauges", bench.gauges),
      selected: computed(() => (game.side ? playing : hand).selected.value),
      tapGround: (spot) => (game.side ? playing : hand).tapGround(spot),
      confirm: () => (game.side ? playing.confirm() : hand.submit?.()),
      escape: () => (game.side ? playing.escape() : hand.putDown()),
      dispose: () => {
        stop();
        for (const part of [playing, bench, hand]) part.dispose();
      },
    };
  };
}
