import { Side } from "@gen/core/v1/basics_pb";
import { ComputerLevel } from "@gen/v1/summary_pb";
import { Hourglass, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { createGame } from "@/net/games";
import { hasName } from "@/net/guest";
import { Arrangements } from "@/screens/arrangements/Arrangements";
import { summaryOf, termsOf, UNARRANGED } from "@/screens/arrangements/arranged";
import { OpponentChoice, SideChoice, type Taking } from "@/screens/choices";
import { NameForm } from "@/screens/NameForm";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import type { Replay } from "./replay";
import type { Study } from "./study";
import type { Half } from "./timeline";

/** "8 of their 10 companies" */
function forcesLeft({ script, rules, reel, review }: Replay, half: Half, side: Side): string {
  // Every loss is a moment, so the nearest view has all but those of the half's own step.
  const before = reel.nearest(Math.max(0, half.index - 1));
  const events = review.steps[half.index]?.events.slice(0, half.event) ?? [];
  const [all, left] = [reel.nearest(0), before && events.reduce(script.apply, before)].map(
    (view) => view && script.groups(view, side).flatMap(({ units }) => units).length,
  );
  return `${left === all ? "all" : `${left} of`} their ${all} ${rules.units}`;
}

export function RefightDialog({ study, half }: { study: Study; half: Half }): JSX.Element {
  const { replay } = study;
  const [, navigate] = useLocation();
  const [computer, setComputer] = useState(ComputerLevel.UNSPECIFIED);
  const [wanted, setTaking] = useState<Taking>(replay.side || half.phasing);
  const [arranged, setArranged] = useState(UNARRANGED);
  const [arranging, setArranging] = useState(false);
  const taking = computer && wanted === "both" ? half.phasing : wanted;
  const inviting = !computer && taking !== "both";
  const close = (): void => study.closeDialog();
  const begin = async (): Promise<void> => {
    const sides = taking === "both" ? [Side.ATTACKER, Side.DEFENDER] : [taking];
    const refight = { gameId: replay.id, turn: half.turn, phasing: half.phasing };
    navigate(await createGame({ refight, sides, computer, ...termsOf(arranged, inviting) }));
  };
  return (
    <>
      <Dialog title="Refight from here" onClose={close}>
        <div class="dialog-close">
          <IconButton icon={X} label="Back to the replay" onClick={close} />
        </div>
        <p>
          A new battle, with new dice, from the start of <b>{replay.nameOfHalf(half)}</b>.{" "}
          {half !== replay.timeline.halves[0] &&
            "Anything that was hidden then is still in its place."}
        </p>
        <NameForm submit="Begin the refight" asks={inviting && !hasName()} onNamed={begin}>
          <OpponentChoice value={computer} onChange={setComputer} />
          <SideChoice
            scenario={replay.scenario}
            computer={computer}
            forcesOf={(side) => forcesLeft(replay, half, side)}
            value={taking}
            onChange={setTaking}
          />
          <div class="heading-row">
            <span>{summaryOf(arranged, inviting)}</span>
            <Button icon={Hourglass} onClick={() => setArranging(true)}>
              Clocks and privacy
            </Button>
          </div>
        </NameForm>
      </Dialog>
      {arranging && (
        <Arrangements
          arranged={arranged}
          inviting={inviting}
          onChange={setArranged}
          onClose={() => setArranging(false)}
        />
      )}
    </>
  );
}
