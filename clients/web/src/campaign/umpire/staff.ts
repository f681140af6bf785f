import type { Faction, Force } from "@gen/v1/campaign_pb";
import type { CampaignMember } from "@gen/v1/campaign_room_pb";
import type { Room } from "../room";
import { placeName } from "../words";

/** As a list of commanders numbers it. A member goes by her own number. */
const COMPUTER = -1;
const NOT_GIVEN = 0;

/** Those who can command: not the names that came with an imported record. */
function membersOf({ data }: Room, faction: Faction): CampaignMember[] {
  return data.members.filter((member) => member.faction === faction && member.user?.id);
}

export function forcesOf({ now }: Room, faction: Faction): Force[] {
  return now.forces.filter((force) => force.faction === faction);
}

/** Whoever commands it in fact. Nobody, if the computer does. */
export function commanderOf({ data }: Room, force: Force): CampaignMember | undefined {
  const { member } = data.commands.find((command) => command.force === force.id) ?? {};
  return data.members.find(({ number }) => number === member);
}

export function whereIs({ theatre }: Room, { place, arrives }: Force): string {
  const name = placeName(theatre, place);
  return arrives ? `due at ${name} on turn ${arrives}` : `at ${name}`;
}

export function commanderOptions(room: Room, { faction }: Force): [number, string][] {
  const members = membersOf(room, faction);
  return [
    [NOT_GIVEN, `Not given (${members[0]?.user?.name ?? "the computer"})`],
    ...members.map(({ number, user }): [number, string] => [number, user?.name ?? ""]),
    [COMPUTER, "The computer"],
  ];
}

export function commanderGiven(room: Room, { faction, commander, computer }: Force): number {
  if (computer) return COMPUTER;
  return membersOf(room, faction).some(({ number }) => number === commander)
    ? commander
    : NOT_GIVEN;
}

export function giveCommand(room: Room, { id }: Force, option: number, reason = ""): Promise<void> {
  const value = { force: id, commander: Math.max(0, option), computer: option === COMPUTER };
  return room.command({ case: "giveCommand", value }, reason);
}
