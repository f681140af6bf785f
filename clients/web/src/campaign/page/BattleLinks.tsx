import type { Engagement } from "@gen/v1/campaign_pb";
import type { JSX } from "preact";
import { Link } from "wouter-preact";
import { replayAddress } from "@/replay/review";
import { orderOfBattleAddress } from "../addresses";
import { gameOf } from "../battles/games";
import type { Room } from "../room";

export function BattleLinks({
  room,
  battle,
}: {
  room: Room;
  battle: Engagement;
}): JSX.Element | null {
  const { id, title, result, walkover } = battle;
  const game = gameOf(room, battle);
  if (walkover) return null;
  return (
    <span class="battle-links">
      {game && (
        <Link href={result ? replayAddress(game) : `/games/${game}`}>
          {result ? "Replay" : "Watch"}
          <span class="unseen"> {title}</span>
        </Link>
      )}
      <Link href={orderOfBattleAddress(room.id, id)}>
        Order of battle<span class="unseen"> for {title}</span>
      </Link>
    </span>
  );
}
