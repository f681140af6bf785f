import { ComputerLevel, type Seat } from "@gen/v1/summary_pb";
import type { JSX } from "preact";
import { useAttempt } from "@/net/hooks";
import { Button } from "@/ui/Button";
import { Objection } from "@/ui/notes";
import { capitalised } from "@/words";
import type { Game } from "./game";
import { isComputersOwn, LEVELS, levelName } from "./seats";

interface Props {
  game: Game;
  seat: Seat;
  look?: "primary" | "quiet";
}

function offersFor(game: Game, seat: Seat): [label: string, level: ComputerLevel][] {
  const own = game.feeds.some((feed) => feed.seat.id === seat.id);
  if (seat.computer) {
    return [[own ? "Take back my seat" : "Dismiss the computer", ComputerLevel.UNSPECIFIED]];
  }
  if (!seat.user) return LEVELS.map((level) => [capitalised(levelName(level)), level]);
  const task = own ? "play for me" : `stand in for ${seat.user.name}`;
  return [[`Let the computer ${task}`, ComputerLevel.FULL]];
}

/** Puts the computer in a seat, or takes it out. Whether that is allowed is for the server to say. */
export function StandInButtons({ game, seat, look }: Props): JSX.Element | null {
  const { failure, attempt } = useAttempt();
  if (isComputersOwn(seat) || game.view.progress?.result) return null;
  return (
    <div class="stand-in">
      {!seat.user && (
        <p>
          {seat.computer ? "The computer plays" : "Or let the computer play"} until someone comes.
        </p>
      )}
      <div class="pair">
        {offersFor(game, seat).map(([label, level]) => (
          <Button
            key={label}
            look={look}
            onClick={() => attempt(() => game.seatComputer(seat, level))}
          >
            {label}
          </Button>
        ))}
      </div>
      <Objection reason={failure} />
    </div>
  );
}

/** In place of the controls, while the viewer's seat is the computer's. */
export function PlayedFor({ game }: { game: Game }): JSX.Element | null {
  const seat = game.seatOf(game.side);
  if (!seat || game.view.progress?.result) return null;
  return (
    <div class="notice">
      <h2>The computer is playing for you</h2>
      <p>It knows only what you know, and carries on if you leave.</p>
      <StandInButtons game={game} seat={seat} look="primary" />
    </div>
  );
}

/** For when the game waits on another person, who may have gone. */
export function Absentee({ game }: { game: Game }): JSX.Element | null {
  const seat = game.awaited;
  if (!seat?.user || seat.computer || game.feeds.length > 1) return null;
  return <StandInButtons game={game} seat={seat} look="quiet" />;
}
