import type { Scenario } from "@gen/v1/play_pb";
import type { GameSummary, Seat } from "@gen/v1/summary_pb";
import type { JSX } from "preact";
import { Link, Redirect, useLocation } from "wouter-preact";
import { InvitationLink } from "@/game/InvitationLink";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { sentence } from "@/words";
import { Admission } from "./door/Admission";
import { HouseRules } from "./house-rules/HouseRules";
import { DeadEnd, Page, Waiting } from "./Page";
import { ArmyLabel, Prospect } from "./Prospect";
import { SeatTerms } from "./SeatTerms";
import "@/ui/choice.css";

interface Offered {
  game: GameSummary;
  seat: Seat;
}

function OwnInvitation({ game, seat, own }: Offered & { own: Seat }): JSX.Element {
  const whom = own.side === seat.side ? "your team-mate" : "your opponent";
  return (
    <div class="name-form">
      <p>
        <strong>This is your own invitation.</strong>{" "}
        {own.side
          ? `You already have a seat in this battle, so send the link to ${whom}.`
          : "You are the umpire, and can take no other seat, so send the link to a player."}
      </p>
      <InvitationLink url={seat.invitationUrl || location.href} />
      <Link href={`/games/${game.id}`} class="button primary">
        Go to the table
      </Link>
    </div>
  );
}

function Offer({
  game,
  seat,
  scenario,
  token,
}: Offered & { scenario: Scenario; token: string }): JSX.Element {
  const [, navigate] = useLocation();
  const accept = async (): Promise<void> => {
    await connection.ask({ case: "acceptInvitation", value: { token } }, "gameSummary");
    navigate(`/games/${game.id}`, { replace: true });
  };
  return (
    <Admission submit="Take the seat" deed="take the seat" onAccept={accept}>
      <p class="offered-side">
        <ArmyLabel scenario={scenario} side={seat.side} />
      </p>
      <SeatTerms game={game} seat={seat} />
      <HouseRules scenario={scenario} />
    </Admission>
  );
}

function whoInvites({ umpire }: GameSummary, seated: Seat[], seat: Seat): string {
  const ally = seated.find(({ side }) => side === seat.side);
  if (ally) return `${ally.user?.name} invites you to share a command`;
  if (umpire?.user) return `${umpire.user.name}, the umpire, invites you to fight`;
  // Nobody need be seated at an imported game.
  return seated[0] ? `${seated[0].user?.name} invites you to fight` : "You are invited to fight";
}

export function Join({ token }: { token: string }): JSX.Element {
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
  const seated = game.seats.filter(({ user }) => user);
  const own = [...seated, game.umpire].find(
    (each) => each?.user && each.user.id === connection.user.value?.id,
  );
  return (
    <Page title="Invitation">
      <Prospect
        scenario={scenario}
        eyebrow={own ? "Invitation" : whoInvites(game, seated, seat)}
        title={game.title}
        below={own && <HouseRules scenario={scenario} />}
      >
        {own ? (
          <OwnInvitation game={game} seat={seat} own={own} />
        ) : (
          <Offer game={game} seat={seat} scenario={scenario} token={token} />
        )}
      </Prospect>
    </Page>
  );
}
