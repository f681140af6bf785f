import { Venue } from "@gen/v1/campaign_pb";
import type { CampaignTerms } from "@gen/v1/campaign_room_pb";
import { duration, HOUR } from "@/screens/arrangements/seconds";
import { allowance } from "@/screens/arrangements/time-control";

export const VENUE_TERMS: Record<Venue, string> = {
  [Venue.UNSPECIFIED]: "Battles are fought online, by their commanders.",
  [Venue.TABLE]: "Battles are fought on the club's table, and the umpire types in each result.",
  [Venue.COMPUTER]: "The computer fights the battles, for both sides.",
};

/** All that a member agrees to, in sentences. */
export function termsInWords(terms: CampaignTerms | undefined): string[] {
  const { orderHours = 0, venue = Venue.UNSPECIFIED, timeControl, shared, paused } = terms ?? {};
  const clocks = timeControl?.pace
    ? `Their clocks give ${allowance(timeControl)}.`
    : "They have no clocks.";
  return [
    orderHours
      ? `Each turn's orders are due within ${duration(orderHours * HOUR)}. A force with none holds.`
      : "There is no deadline for orders.",
    venue === Venue.UNSPECIFIED ? `${VENUE_TERMS[venue]} ${clocks}` : VENUE_TERMS[venue],
    shared ? "Anyone in the club may look on." : "Only its members may look on.",
    ...(paused ? ["It is paused: only the umpire resolves a turn."] : []),
  ];
}
