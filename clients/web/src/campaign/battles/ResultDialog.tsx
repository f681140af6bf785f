import type { Condition, Engagement, Faction } from "@gen/v1/campaign_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "@/ui/Choice";
import { Badge } from "../Badge";
import type { Room } from "../room";
import { Act } from "../umpire/Act";
import { factionOptions } from "../umpire/rulings";
import { conditionWords, factionName } from "../words";
import { ConditionFields } from "./ConditionFields";
import { attackerFirst, type Combatant, combatantsOf, fateOf } from "./engagement";
import { conditionsAtTable, gameOf } from "./games";
import { UnitNumber } from "./UnitNumber";

/** A result as it is being typed in. */
export interface Entry {
  winner?: Faction;
  /** By the units' ids. */
  fates: Map<number, Condition | undefined>;
}

/** It starts from the result so far, or else from how the battle's game stands. */
export async function entryFor(room: Room, battle: Engagement): Promise<Entry> {
  const game = gameOf(room, battle);
  if (game && !battle.result) return { fates: await conditionsAtTable(game, battle) };
  const fates = new Map(combatantsOf(battle).map(({ unit }) => [unit.id, fateOf(battle, unit)]));
  return { winner: battle.result?.winner, fates };
}

interface Props {
  room: Room;
  battle: Engagement;
  entry: Entry;
  onChange(entry: Entry): void;
  onClose(): void;
}

export function ResultDialog({ room, battle, entry, onChange, onClose }: Props): JSX.Element {
  const { theatre } = room;
  const [changing] = useState(battle.result !== undefined);
  const settle = async (reason: string): Promise<void> => {
    const { winner } = entry;
    if (!changing && battle.result) {
      throw new Error("This battle has ended meanwhile. Close this, and look at its result.");
    }
    if (winner === undefined) throw new Error("Say who won, at the top.");
    const fates = [...entry.fates].map(([unit, condition]) => ({ unit, condition }));
    await room.command(
      { case: "settle", value: { battle: battle.id, result: { winner, fates } } },
      reason,
    );
  };
  const row = ({ number, faction, unit }: Combatant): JSX.Element => (
    <fieldset key={unit.id} class="result-row" aria-label={unit.name}>
      <p>
        <UnitNumber number={number} attacking={faction === battle.attacker} />
        <b>{unit.name}</b>
        <small>Went in: {conditionWords(theatre, unit)}</small>
      </p>
      <ConditionFields
        theatre={theatre}
        unit={unit}
        condition={entry.fates.get(unit.id)}
        onChange={(condition) =>
          onChange({ ...entry, fates: new Map(entry.fates).set(unit.id, condition) })
        }
      />
    </fieldset>
  );
  return (
    <Act
      title={battle.title}
      submit={changing ? "Change the result" : "Record the result"}
      reasoned
      onSubmit={settle}
      onClose={onClose}
    >
      <div class="result-entry">
        <Choice
          legend="Who won"
          options={factionOptions(theatre, "A draw")}
          value={entry.winner}
          onChange={(winner) => onChange({ ...entry, winner })}
        />
        <small>
          {changing
            ? "All that followed from the old result is done again."
            : "This ends its game. You can change the result until the next turn resolves."}
        </small>
      </div>
      {attackerFirst(battle).map((faction) => (
        <div key={faction}>
          <h3 class="faction-line">
            <Badge of={theatre} faction={faction} />
            {factionName(theatre, faction)}
          </h3>
          {combatantsOf(battle)
            .filter((each) => each.faction === faction)
            .map(row)}
        </div>
      ))}
    </Act>
  );
}
