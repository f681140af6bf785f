import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Battlefield } from "@/battle/Battlefield";
import { Caption } from "@/battle/Caption";
import { useAnalysis } from "@/battle/review/analysis";
import { Advised } from "@/kit/advice/Advised";
import { groundNotes } from "@/kit/ground-notes";
import type { TableDisplay } from "@/kit/rule-set";
import { useRuleSet } from "@/kit/rule-sets";
import type { Spot } from "@/table/geometry";
import { Table } from "@/table/Table";
import type { Viewport } from "@/table/viewport";
import { RuleAside } from "@/ui/RuleAside";
import { useTitle } from "@/ui/title";
import { Heading } from "./Heading";
import { useKeys } from "./keys";
import { Arrows, DrawingNote } from "./notes/Arrows";
import { arrowEnds, type Notes } from "./notes/notes";
import { ReplayPanel } from "./ReplayPanel";
import type { Replay } from "./replay";
import type { ReplaySession } from "./replay-session";
import { TableNotice } from "./TableNotice";
import { Transport } from "./Transport";
import "@/battle/battle.css";
import "./replay.css";

type Props = { session: ReplaySession };

/** Keeps in sight what is being played, or else the step's arrows, or else the units that it rings. */
function follow(replay: Replay, viewport: Viewport, notes: Notes): void {
  const beat = replay.playback.beat.value;
  const index = replay.index.value;
  const exact = replay.exact.value;
  untracked(() => {
    const line = exact && !beat ? replay.headline(index) : undefined;
    replay.highlighted.value = line?.units ?? [];
    const arrows = notes.at(replay.place).flatMap(arrowEnds);
    if (beat) viewport.follow(replay.sceneOf(beat));
    else if (arrows.length > 0) viewport.reveal(arrows);
    else if (line) viewport.reveal(replay.spotsOf(line));
  });
}

function useDisplay({ replay, viewport, notes }: ReplaySession): TableDisplay {
  const display = useMemo(
    () => untracked(() => replay.screens.replay.display(replay, viewport)),
    [replay],
  );
  useLayoutEffect(() => {
    const stop = effect(() => follow(replay, viewport, notes));
    return () => {
      stop();
      display.dispose();
    };
  }, [display]);
  return display;
}

/** A component of its own, so that opening a dialog does not draw the whole table again. */
function OpenDialog({ session }: Props): JSX.Element {
  return <>{session.dialog.value}</>;
}

/** The screen on which a battle is gone over. An embedded one has a footer, and no panel. */
export function ReplayTable({ session, footer }: Props & { footer?: JSX.Element }): JSX.Element {
  const { replay, notes, viewport, extent } = session;
  const display = useDisplay(session);
  const analysed = useAnalysis(replay.review);
  const tap = (spot: Spot): void =>
    notes.drawing.value ? notes.tap(spot) : display.tapGround(spot);
  const explain = groundNotes(replay, useRuleSet(replay.scenario.rules.case));
  const tools = (
    <>
      <TableNotice replay={replay} />
      <DrawingNote notes={notes} />
    </>
  );
  useTitle(`Replay · ${replay.title}`);
  useKeys(session, display);
  return (
    <div class="battle replay">
      <Heading session={session} />
      <main class="stage">
        <h1 class="unseen">Replay of {replay.title}</h1>
        <Table
          viewport={viewport}
          extent={extent}
          onTap={tap}
          gauges={display.gauges}
          tools={tools}
          explain={explain}
        >
          <Battlefield game={replay} />
          {display.pieces}
          <Advised game={replay} viewport={viewport} adviser={session.adviser} display={display} />
          <Arrows session={session} />
        </Table>
        <Caption game={replay} viewport={viewport} />
      </main>
      <Transport session={session} analysed={analysed} />
      {footer ?? (
        <ReplayPanel session={session} analysis={analysed?.analysis}>
          {display.panel}
        </ReplayPanel>
      )}
      <RuleAside />
      <OpenDialog session={session} />
    </div>
  );
}
