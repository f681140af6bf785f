import { Side } from "@gen/core/v1/basics_pb";
import type { User } from "@gen/v1/account_pb";
import { GameStatus, type GameSummary, type Seat, type Standing } from "@gen/v1/summary_pb";
import { armyOf, enemyOf, listOf } from "@/words";
import { playersOf } from "../archive/names";

export function seatsOf({ seats }: GameSummary, me: User): Seat[] {
  return seats.filter(({ user }) => user?.id === me.id);
}

export const umpires = ({ umpire }: GameSummary, me: User): boolean => umpire?.user?.id === me.id;

export const takesPart = (game: GameSummary, me: User): boolean =>
  umpires(game, me) || seatsOf(game, me).length > 0;

export function isOver({ status }: GameSummary): boolean {
  return status === GameStatus.FINISHED;
}

function askedSeats({ seats, standing }: GameSummary): Seat[] {
  return seats.filter(({ id }) => standing?.waitingForSeats.includes(id));
}

export function isMyTurn(game: GameSummary, me: User): boolean {
  return (
    !game.paused && askedSeats(game).some(({ user, computer }) => user?.id === me.id && !computer)
  );
}

/** Those that any member may take. */
export function freeSeats(game: GameSummary): Seat[] {
  if (!game.open || game.status !== GameStatus.OPEN) return [];
  return game.seats.filter(({ user, computer }) => !user && !computer);
}

/** The user has imported an unfinished game, and has yet to take a seat at it. */
export function hasSeatsToGive(game: GameSummary, me: User): boolean {
  const invites = game.seats.some(({ invitationUrl }) => invitationUrl);
  return game.imported && invites && !isOver(game) && !takesPart(game, me);
}

/** Those who are at the table now, which an imported label is not. */
export function playersOn(game: GameSummary, side: Side): string[] {
  const seats = game.seats.filter(({ user, computer }) => user || computer);
  return playersOf({ ...game, seats }, side);
}

/** Who is fighting, and who umpires. */
export function company(game: GameSummary, standing: Standing, me: User): string {
  const fighting = fighters(game, standing, me);
  if (umpires(game, me)) return `You umpire. ${fighting}`;
  return game.umpire?.user ? `${fighting}. ${game.umpire.user.name} umpires` : fighting;
}

/** Who is fighting, as a player is told it. */
function fighters(game: GameSummary, standing: Standing, me: User): string {
  const [mine, ...more] = seatsOf(game, me);
  if (!mine) return lineUp(game, standing);
  if (more.some(({ side }) => side !== mine.side)) {
    return `You ${isOver(game) ? "played" : "play"} both sides`;
  }
  const others = { ...game, seats: game.seats.filter(({ user }) => user?.id !== me.id) };
  const [team, enemy] = [playersOn(others, mine.side), playersOn(others, enemyOf(mine.side))];
  const [leads, youLead] = isOver(game) ? ["led", "You led"] : ["leads", "You lead"];
  const lead = mine.computer ? `The computer ${leads} your` : `${youLead} the`;
  const army = `${lead} ${armyOf(standing, mine.side).name}`;
  const side = team.length > 0 ? `${army} with ${listOf(team)}` : army;
  if (enemy.length > 0) return `${side} against ${listOf(enemy)}`;
  const absent = playersOf(game, enemyOf(mine.side));
  if (absent.length > 0) return `${side}; nobody has taken over from ${listOf(absent)} yet`;
  return `${side}; nobody has ${team.length > 0 ? "taken the other side" : "joined"} yet`;
}

/** Who is fighting, as an onlooker is told it. */
function lineUp(game: GameSummary, standing: Standing): string {
  const side = playersOf(game, Side.ATTACKER).length > 0 ? Side.ATTACKER : Side.DEFENDER;
  const [team, enemy] = [playersOf(game, side), playersOf(game, enemyOf(side))];
  if (team.length === 0) return "Nobody has a seat";
  const names = listOf(team).replace(/^the computer/, "The computer");
  const army = `${names} ${team.length > 1 ? "lead" : "leads"} the ${armyOf(standing, side).name}`;
  const told = enemy.length > 0 ? `${army} against ${listOf(enemy)}` : army;
  return game.imported ? `Imported: ${told}` : told;
}

/** What an unfinished game is waiting for. */
export function awaited(game: GameSummary, me: User): string {
  if (game.paused) return "Paused";
  if (isMyTurn(game, me)) return "Your turn";
  const asked = askedSeats(game);
  const people = asked.flatMap(({ user, computer }) => (user && !computer ? user.name : []));
  if (people.length > 0) return `Waiting for ${listOf(people)}`;
  if (asked.some(({ computer }) => computer)) return "The computer is thinking";
  return game.open || !takesPart(game, me) ? "Waiting for a player" : "Send the invitation";
}
