import { BulletinKind, type CampaignUnit } from "@gen/v1/campaign_pb";
import type { JSX } from "preact";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { capitalised } from "@/words";
import { BattleLinks } from "../page/BattleLinks";
import type { Room } from "../room";
import { conditionWords, troopsName, turnName } from "../words";

interface Props {
  room: Room;
  unit: CampaignUnit;
  onClose(): void;
}

export function UnitHistory({ room, unit, onClose }: Props): JSX.Element {
  const { theatre, data } = room;
  const lines = data.bulletins.filter(
    (each) => each.kind === BulletinKind.UNIT && each.unit === unit.id,
  );
  return (
    <Dialog title={unit.name} onClose={onClose}>
      <p>
        {capitalised([troopsName(theatre, unit), unit.group].filter(Boolean).join(", of "))}. Now:{" "}
        <b>{conditionWords(theatre, unit)}</b>.
      </p>
      {lines.length === 0 ? (
        <p class="aside">Nothing has befallen it yet. Its battles and rests will be told here.</p>
      ) : (
        <ol class="service-record">
          {lines.map(({ turn, text, battle }, index) => {
            const fought = data.battles.find(({ id }) => id === battle);
            return (
              <li key={index}>
                <span class="eyebrow">{turnName(theatre, turn)}</span>
                <p>{text}</p>
                {fought && <BattleLinks room={room} battle={fought} />}
              </li>
            );
          })}
        </ol>
      )}
      <div class="dialog-buttons">
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}
