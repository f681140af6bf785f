import type { JSX } from "preact";
import { Battlefield } from "@/battle/Battlefield";
import { Caption } from "@/battle/Caption";
import type { Game } from "@/battle/game";
import { useCover } from "@/battle/posting/use-cover";
import { hasCompany } from "@/battle/talk/attendance";
import { Advised } from "@/kit/advice/Advised";
import { groundNotes } from "@/kit/ground-notes";
import type { RuleSetScreens } from "@/kit/rule-set";
import { useRuleSet } from "@/kit/rule-sets";
import type { Spot } from "@/table/geometry";
import { Table } from "@/table/Table";
import { RuleAside } from "@/ui/RuleAside";
import { Announcer } from "./Announcer";
import { Briefing } from "./Briefing";
import { useKeyboard } from "./keyboard/use-keyboard";
import { useMountedTable } from "./mounted-table";
import { UndoButton } from "./offers/UndoButton";
import { Panel } from "./Panel";
import { StatusBar } from "./StatusBar";
import { Audience } from "./talk/Audience";
import { AwayNote } from "./talk/AwayNote";
import { PingNote, Pings, pointAt } from "./talk/pings";
import { FreshDispatch } from "./umpire/Notices";
import "@/battle/battle.css";

/** A component of its own, so that opening a dialog does not draw the whole table again. */
function OpenDialog({ game }: { game: Game }): JSX.Element {
  return <>{game.dialog.value}</>;
}

/** Apart for the same reason: the summary changes with the clocks and the seats. */
function Cover({ game }: { game: Game }): null {
  useCover(game.summary.value);
  return null;
}

export interface LoadedGame {
  game: Game;
  screens: RuleSetScreens;
}

/** The screen on which a game is played. */
export function Battle({ game, screens }: LoadedGame): JSX.Element {
  const { extent, viewport, controls } = useMountedTable(game, screens);
  const pointer =
    hasCompany(game) && !game.seating.spectating
      ? { onPoint: (spot: Spot) => pointAt(game, spot), options: <Audience game={game} /> }
      : undefined;
  const explain = groundNotes(game, useRuleSet(game.scenario.rules.case));
  const tools = (
    <>
      <UndoButton game={game} />
      <PingNote game={game} viewport={viewport} />
      <AwayNote game={game} />
    </>
  );
  return (
    <div class="battle" ref={useKeyboard()}>
      <StatusBar game={game} />
      <main class="stage">
        <h1 class="unseen">{game.title}</h1>
        <Table
          viewport={viewport}
          extent={extent}
          onTap={controls.tapGround}
          onConfirm={controls.confirm}
          pointer={pointer}
          gauges={controls.gauges}
          tools={tools}
          explain={explain}
        >
          <Battlefield game={game} />
          {controls.pieces}
          <Advised game={game} viewport={viewport} adviser={game.hints} display={controls} />
          <Pings game={game} viewport={viewport} />
        </Table>
        <Caption game={game} viewport={viewport} />
      </main>
      {controls.coach}
      <Panel game={game} screens={screens} viewport={viewport} selected={controls.selected}>
        {controls.panel}
      </Panel>
      <RuleAside />
      <Announcer game={game} selected={controls.selected} />
      <Briefing game={game} />
      {game.summary.value.umpire && <FreshDispatch game={game} />}
      <OpenDialog game={game} />
      <Cover game={game} />
    </div>
  );
}
