import type { GameSummary, Seat } from "@gen/v1/summary_pb";
import type { JSX } from "preact";
import { Link, Redirect, useLocation } from "wouter-preact";
import { InvitationLink } from "@/game/InvitationLink";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { sentence } from "@/words";
import { HouseRules } from "./house-rules/HouseRules";
import { NameForm } from "./NameForm";
import { DeadEnd, Page, Waiting } from "./Page";
import { ArmyLabel, Prospect } from "./Prospect";

function OwnInvitation({ game, seat }: { game: GameSummary; seat: Seat }): JSX.Element {
  return (
    <div class="name-form">
      <p>
        <strong>This is your own invitation.</strong> You already have a seat in this battle, so
        send the link to your opponent.
      </p>
      <InvitationLink url={seat.invitationUrl || location.href} />
      <Link href={`/games/${game.id}`} class="button primary">
        Go to the table
      </Link>
    </div>
  );
}

export function Join({ token }: { token: string }): JSX.Element {
  const [, navigate] = useLocation();
  const { value: invitation, failure } = useLoaded(() =>
    connection.insist({ case: "readInvitation", value: { token } }, "invitation"),
  );
  if (failure) {
    return (
      <DeadEnd title="This invitation cannot be used">
        {sentence(failure)} Ask whoever sent it for a new one.
      </DeadEnd>
    );
  }
  const { game, scenario } = invitation ?? {};
  const seat = game?.seats.find(({ id }) => id === invitation?.seat);
  if (!game || !scenario || !seat) return <Waiting>Opening the invitation…</Waiting>;
  if (seat.user) return <Redirect to={`/games/${game.id}`} replace />;
  const host = game.seats.find(({ user }) => user)?.user;
  const own = host?.id === connection.user.value?.id;
  const accept = async (): Promise<void> => {
    await connection.ask({ case: "acceptInvitation", value: { token } }, "gameSummary");
    navigate(`/games/${game.id}`, { replace: true });
  };
  return (
    <Page title="Invitation">
      <Prospect
        scenario={scenario}
        eyebrow={own ? "Invitation" : `${host?.name} invites you to fight`}
        below={own && <HouseRules scenario={scenario} />}
      >
        {own ? (
          <OwnInvitation game={game} seat={seat} />
        ) : (
          <NameForm submit="Take the seat" onNamed={accept}>
            <p class="offered-side">
              <ArmyLabel scenario={scenario} side={seat.side} />
            </p>
            <HouseRules scenario={scenario} />
          </NameForm>
        )}
      </Prospect>
    </Page>
  );
}
