import { create } from "@bufbuild/protobuf";
import type { Side } from "@gen/core/v1/basics_pb";
import { UserSchema } from "@gen/v1/account_pb";
import type { GameSummary, Seat } from "@gen/v1/summary_pb";
import { playerOf } from "@/game/seats";

/** Its own title, or else its scenario's. */
export function titleOf({ title, standing }: GameSummary): string {
  return title || (standing?.title ?? "");
}

/** The seat's user, imported label or computer. Nothing for a seat that nobody has had. */
export function holderOf(seat: Seat): string | undefined {
  if (seat.user || !seat.label) return playerOf(seat);
  return playerOf({ ...seat, user: create(UserSchema, { name: seat.label }) });
}

export function playersOf({ seats }: GameSummary, side: Side): string[] {
  return seats.flatMap((seat) => (seat.side === side && holderOf(seat)) || []);
}
