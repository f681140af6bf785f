import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Controls } from "@/rules/rule-set";
import type { Box } from "@/table/geometry";
import { Places } from "@/table/Places";
import { Table } from "@/table/Table";
import { Ground } from "@/table/terrain/Ground";
import { Viewport } from "@/table/viewport";
import { Briefing } from "./Briefing";
import { Caption } from "./Caption";
import type { Game } from "./game";
import { Panel } from "./Panel";
import { StatusBar } from "./StatusBar";
import "./battle.css";

function HeldPlaces({ game }: { game: Game }): JSX.Element {
  return (
    <Places
      scenario={game.scenario}
      places={game.view.progress?.places ?? []}
      livery={game.script.livery}
    />
  );
}

function useStage(game: Game): { extent: Box; viewport: Viewport; controls: Controls } {
  const stage = useMemo(() => {
    const extent = game.rules.extent(game.scenario);
    const viewport = new Viewport(extent);
    return { extent, viewport, controls: game.rules.controls(game, viewport) };
  }, [game]);
  useEffect(() => {
    const press = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") stage.controls.escape();
    };
    window.addEventListener("keydown", press);
    return () => {
      window.removeEventListener("keydown", press);
      stage.controls.dispose();
    };
  }, [stage]);
  useSignalEffect(() => {
    const line = game.playback.beat.value?.line;
    if (line) stage.viewport.reveal(game.spotsOf(line));
  });
  return stage;
}

/** The screen on which a game is played. */
export function Battle({ game }: { game: Game }): JSX.Element {
  const { extent, viewport, controls } = useStage(game);
  const { terrain, title } = game.scenario;
  return (
    <div class="battle">
      <StatusBar game={game} />
      <main class="stage">
        <h1 class="unseen">{title}</h1>
        <Table
          viewport={viewport}
          extent={extent}
          onTap={controls.tapGround}
          onConfirm={controls.confirm}
        >
          {terrain && <Ground terrain={terrain} />}
          <HeldPlaces game={game} />
          {controls.pieces}
        </Table>
        {controls.gauges}
        <Caption game={game} viewport={viewport} />
      </main>
      <Panel game={game} viewport={viewport}>
        {controls.panel}
      </Panel>
      <Briefing game={game} />
    </div>
  );
}
