import { Successor } from "@gen/v1/play_pb";
import { ComputerLevel, type Seat } from "@gen/v1/summary_pb";

export const UMPIRE_SEAT = 1_000_000;

export const LEVELS = [ComputerLevel.EASY, ComputerLevel.FULL, ComputerLevel.EXPERT];

export function levelName(level: ComputerLevel): string {
  if (level === ComputerLevel.EXPERT) return "expert";
  return level === ComputerLevel.EASY ? "easy" : "standard";
}

/** The level of each successor that is the computer. */
export const SUCCESSOR_LEVELS = new Map([
  [Successor.EASY_COMPUTER, ComputerLevel.EASY],
  [Successor.FULL_COMPUTER, ComputerLevel.FULL],
  [Successor.EXPERT_COMPUTER, ComputerLevel.EXPERT],
]);

/** The computer was given the seat when the game was made, so nobody can take it back. */
export const isComputersOwn = ({ computer, user, invitationUrl }: Seat): boolean =>
  computer > 0 && !user && !invitationUrl;

/** Who gives a seat's orders. Nothing for an empty seat, unless an imported game has a label on it. */
export function playerOf(
  { computer, user, label }: Seat,
  article: "the" | "The" = "the",
): string | undefined {
  const name = user?.name ?? (label || undefined);
  if (!computer) return name;
  return `${article} computer (${name ? `for ${name}` : levelName(computer)})`;
}

/** What a seat is called in a sentence. Seats of a side that would share a name are numbered. */
export function nameOf(seats: Seat[], id: number): string {
  const plain = ({ user, computer, label }: Seat): string =>
    user?.name ?? (label || (computer ? "the computer" : "the empty seat"));
  const seat = seats.find((each) => each.id === id);
  if (!seat) return "a seat since removed";
  const team = seats.filter(({ side }) => side === seat.side);
  const shared = team.some((other) => other !== seat && plain(other) === plain(seat));
  if (!shared) return plain(seat);
  const number = team.indexOf(seat) + 1;
  return playerOf(seat) ? `${plain(seat)} (seat ${number})` : `empty seat ${number}`;
}
