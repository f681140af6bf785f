import type { Seat } from "@gen/v1/summary_pb";
import { Gavel } from "lucide-preact";
import type { JSX } from "preact";
import { useAttempt } from "@/net/hooks";
import { Button } from "@/ui/Button";
import { Objection } from "@/ui/notes";
import { armyOf, listOf } from "@/words";
import type { Game } from "../game";
import { isComputersOwn } from "../seats";
import { commandText } from "./words";

/** Tells a spectator who is playing, and offers her any seat that is open. */
export function Spectating({ game }: { game: Game }): JSX.Element | null {
  const { failure, attempt } = useAttempt();
  const { seating, scenario } = game;
  if (!seating.spectating || game.view.progress?.result) return null;
  const { open, seats, umpire, volunteer } = game.summary.value;
  const vacant = open ? seats.filter((seat) => !seat.user && !isComputersOwn(seat)) : [];
  const take = ({ id: seat }: Seat): void =>
    attempt(() => game.arrange({ case: "takeSeat", value: { gameId: game.id, seat } }));
  const offer = (): void =>
    attempt(() => game.arrange({ case: "volunteer", value: { gameId: game.id } }));
  const teams = scenario.armies.map(({ side, name }) => {
    const seated = seating.seatsOf(side).filter(({ user, computer }) => user || computer);
    return `${listOf(seated.map(({ id }) => seating.nameOf(id))) || "nobody yet"} (${name})`;
  });
  return (
    <div class="notice">
      <p>
        <b>You are watching</b> {teams.join(" against ")}
        {umpire?.user && `, with ${umpire.user.name} as umpire`}. You see only what both sides know.
      </p>
      {vacant.map((seat) => (
        <Button key={seat.id} look="primary" onClick={() => take(seat)}>
          Take a seat with the {armyOf(scenario, seat.side).name}
          {seating.isTeam(seat.side) && `: ${commandText(game, seat) || "no command yet"}`}
        </Button>
      ))}
      {!umpire && !volunteer && (
        <Button icon={Gavel} onClick={offer}>
          Offer to umpire
        </Button>
      )}
      <Objection reason={failure} />
    </div>
  );
}
