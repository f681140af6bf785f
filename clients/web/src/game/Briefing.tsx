import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "@/preferences";
import { HouseRules } from "@/screens/house-rules/HouseRules";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { armyOf } from "@/words";
import type { Game } from "./game";
import { InvitationLink } from "./InvitationLink";
import { StandInButtons } from "./StandIn";
import { Terms } from "./Terms";

export function briefingOf(game: Game): string {
  const event = game.feed.value.steps[0]?.events.find(({ kind }) => kind.case === "briefed");
  return event?.kind.case === "briefed" ? event.kind.value.text : "";
}

/** Nothing once every seat is taken. */
export function Invitation({ game }: { game: Game }): JSX.Element | null {
  const seat = game.summary.value.seats.find(({ invitationUrl }) => invitationUrl);
  if (!seat || game.view.progress?.result) return null;
  return (
    <div class="notice">
      <p>Send this link to whoever will lead the {armyOf(game.scenario, seat.side).name}.</p>
      <InvitationLink url={seat.invitationUrl} />
      <StandInButtons game={game} seat={seat} />
    </div>
  );
}

/** Shown the first time that a seat comes to the table. */
export function Briefing({ game }: { game: Game }): JSX.Element | null {
  const key = `briefed.${game.summary.value.id}.${game.side}`;
  const [read, setRead] = useState<string[]>([]);
  const due = !read.includes(key) && !recall(key) && !game.view.progress?.result;
  useLayoutEffect(() => game.playback.setHeld(due), [game, due]);
  if (!due) return null;
  const close = (): void => {
    remember(key, "read");
    setRead([...read, key]);
  };
  return (
    <Dialog
      key={key}
      title={`You lead the ${armyOf(game.scenario, game.side).name}`}
      onClose={close}
    >
      <p class="briefing">{briefingOf(game)}</p>
      <Terms scenario={game.scenario} />
      <HouseRules scenario={game.scenario} />
      <Invitation game={game} />
      <div class="dialog-buttons">
        <Button look="primary" onClick={close}>
          To the table
        </Button>
      </div>
    </Dialog>
  );
}
