import { Side } from "@gen/core/v1/basics_pb";
import { ComputerLevel } from "@gen/v1/summary_pb";
import { Hourglass, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "wouter-preact/use-browser-location";
import type { Half } from "@/battle/review/timeline";
import { OpponentChoice, SideChoice, type SidesTaken } from "@/battle/summary/choices";
import { armyOf } from "@/lib/words";
import { createGame } from "@/net/games";
import { hasName } from "@/net/guest";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { NameForm } from "@/widgets/NameForm";
import { GameOptionsDialog } from "@/widgets/time-controls/GameOptionsDialog";
import { DEFAULT_OPTIONS, summaryOf, termsOf } from "@/widgets/time-controls/game-options";
import type { Replay } from "./replay";
import type { ReplaySession } from "./replay-session";

/** What a side was asked just after a step. */
type Decision = { step: number; side: Side };

/** "8 of their 10 companies" */
function forcesLeft(replay: Replay, from: Half | Decision, side: Side): string {
  const { presenter, rules, viewCache, review } = replay;
  // Every loss is a moment, so the nearest view has all but those of the half's own step.
  const { index, event } =
    "step" in from ? { index: replay.timeline.indexOf(from) + 1, event: 0 } : from;
  const before = viewCache.nearest(Math.max(0, index - 1));
  const events = review.steps[index]?.events.slice(0, event) ?? [];
  const [all, left] = [viewCache.nearest(0), before && events.reduce(presenter.apply, before)].map(
    (view) => view && presenter.groups(view, side).flatMap(({ units }) => units).length,
  );
  return `${left === all ? "all" : `${left} of`} their ${all} ${rules.words.unit.many}`;
}

function Beginning({ replay, from }: { replay: Replay; from: Half | Decision }): JSX.Element {
  const { timeline, scenario } = replay;
  const hidden = "Anything that was hidden then is still in its place.";
  if ("step" in from) {
    return (
      <p>
        A new battle, with new dice, from just after <b>step {from.step}</b>, with the{" "}
        {armyOf(scenario, from.side).name} to decide. {hidden}
      </p>
    );
  }
  return (
    <p>
      A new battle, with new dice, from the start of <b>{replay.nameOfHalf(from)}</b>.{" "}
      {from !== timeline.halves[0] && hidden}
    </p>
  );
}

type Props = { session: ReplaySession; from: Half | Decision };

export function RefightDialog({ session, from }: Props): JSX.Element {
  const { replay } = session;
  const trying = "step" in from;
  const first = trying ? from.side : from.phasing;
  const [computer, setComputer] = useState(trying ? ComputerLevel.FULL : ComputerLevel.UNSPECIFIED);
  const [wanted, setTaking] = useState<SidesTaken>(trying ? first : replay.side || first);
  const [gameOptions, setGameOptions] = useState(DEFAULT_OPTIONS);
  const [arranging, setArranging] = useState(false);
  const taking = computer && wanted === "both" ? first : wanted;
  const inviting = !computer && taking !== "both";
  const close = (): void => session.closeDialog();
  const begin = async (): Promise<void> => {
    const sides = taking === "both" ? [Side.ATTACKER, Side.DEFENDER] : [taking];
    const start = trying ? { afterStep: from.step } : { turn: from.turn, phasing: from.phasing };
    const refight = { gameId: replay.id, ...start };
    navigate(await createGame({ refight, sides, computer, ...termsOf(gameOptions, inviting) }));
  };
  return (
    <>
      <Dialog title={trying ? "Try it yourself" : "Refight from here"} onClose={close}>
        <div class="dialog-close">
          <IconButton icon={X} label="Back to the replay" onClick={close} />
        </div>
        <Beginning replay={replay} from={from} />
        <NameForm submit="Begin the refight" asks={inviting && !hasName()} onNamed={begin}>
          <OpponentChoice value={computer} onChange={setComputer} />
          <SideChoice
            rules={replay.rules}
            scenario={replay.scenario}
            computer={computer}
            forcesOf={(side) => forcesLeft(replay, from, side)}
            value={taking}
            onChange={setTaking}
          />
          <div class="heading-row">
            <span>{summaryOf(gameOptions, inviting)}</span>
            <Button icon={Hourglass} onClick={() => setArranging(true)}>
              Clocks and privacy
            </Button>
          </div>
        </NameForm>
      </Dialog>
      {arranging && (
        <GameOptionsDialog
          gameOptions={gameOptions}
          inviting={inviting}
          onChange={setGameOptions}
          onClose={() => setArranging(false)}
        />
      )}
    </>
  );
}
