import { ComputerLevel, type Seat } from "@gen/v1/summary_pb";

export const LEVELS = [ComputerLevel.EASY, ComputerLevel.FULL];

export const levelName = (level: ComputerLevel): string =>
  level === ComputerLevel.EASY ? "easy" : "full strength";

/** The computer was given the seat when the game was made, so nobody can take it back. */
export const isComputersOwn = ({ computer, user, invitationUrl }: Seat): boolean =>
  computer > 0 && !user && !invitationUrl;

/** Who gives a seat's orders. Nothing for an empty seat. */
export function playerOf(
  { computer, user }: Seat,
  article: "the" | "The" = "the",
): string | undefined {
  if (!computer) return user?.name;
  return `${article} computer (${user ? `for ${user.name}` : levelName(computer)})`;
}
