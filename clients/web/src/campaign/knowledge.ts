import type {
  CampaignUnit,
  CampaignView,
  Engagement,
  Faction,
  Force,
  MapPlace,
  Theatre,
} from "@gen/v1/campaign_pb";
import type { CampaignRoom } from "@gen/v1/campaign_room_pb";
import { canFight } from "./words";

/** Those on the map, and not those yet to come. */
export function fielded({ forces }: CampaignView): Force[] {
  return forces.filter(({ arrives }) => !arrives);
}

export function unitsOf({ roster }: CampaignView, force: number): CampaignUnit[] {
  return roster.flatMap((entry) => (entry.force === force && entry.unit ? entry.unit : []));
}

/** Its units that can fight. */
export function strengthOf(view: CampaignView, force: number): number {
  return unitsOf(view, force).filter(canFight).length;
}

export function neighboursOf({ places, roads }: Theatre, place: number): MapPlace[] {
  return places.filter(({ id }) =>
    roads.some(({ from, to }) => (from === place && to === id) || (from === id && to === place)),
  );
}

export function holderOf(view: CampaignView | undefined, place: number): Faction {
  return view?.progress?.holders[place - 1] ?? 0;
}

/** The battle on a road that a force is still in. */
export function roadBattleOf(force: Force, battles: Engagement[]): Engagement | undefined {
  return battles.find(({ id, roadFrom }) => id === force.battle && roadFrom);
}

/** The latest turn to be resolved, or 0. */
export function latestResolved({ past }: CampaignRoom): number {
  return past.at(-1)?.progress?.turn ?? 0;
}

/** The number of the member who has it in fact, or 0 for the computer. */
export function commanderOf({ commands }: CampaignRoom, force: number): number {
  return commands.find((command) => command.force === force)?.member ?? 0;
}

export function isMine(room: CampaignRoom, force: number): boolean {
  const member = room.summary?.member;
  return Boolean(member) && commanderOf(room, force) === member;
}

export function memberName({ members }: CampaignRoom, number: number): string {
  return members.find((member) => member.number === number)?.user?.name ?? "the computer";
}

/** "you", "Ann" or "the computer" */
export function commanderName(room: CampaignRoom, force: number): string {
  return isMine(room, force) ? "you" : memberName(room, commanderOf(room, force));
}

/** How things stood once a turn was over, or stand now if it is not. */
export function viewAfter({ past, now }: CampaignRoom, turn: number): CampaignView | undefined {
  return past.find(({ progress }) => progress?.turn === turn + 1) ?? now;
}
