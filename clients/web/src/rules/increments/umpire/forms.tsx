import type { MessageInitShape } from "@bufbuild/protobuf";
import type { AmendStand, RulingSchema } from "@gen/increments/v1/rulings_pb";
import { Presence, Troops } from "@gen/increments/v1/table_pb";
import { Marker } from "@gen/stress/v1/stress_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  CountField,
  HIDING,
  NO_CHANGE,
  NO_NAME,
  NO_PLACE,
  NO_TARGET,
  placeLabel,
  REMOVING,
  StanceFields,
  TargetField,
} from "@/game/umpire/fields";
import { TextField, UnitForm } from "@/game/umpire/forms";
import type { RulingKind } from "@/game/umpire/rule";
import { Choice } from "@/ui/Choice";
import { Select } from "@/ui/Select";
import { TickBox } from "@/ui/TickBox";
import { capitalised } from "@/words";
import { TROOPS } from "../forces";
import type { RulingDesk } from "./desk";

type Props = { desk: RulingDesk };

const ruling = (kind: MessageInitShape<typeof RulingSchema>["kind"]): RulingKind => ({
  case: "increments",
  value: { kind },
});

export function Place({ desk: { hand } }: Props): JSX.Element {
  const value = { stand: hand.selected.value, pose: hand.stance };
  return (
    <UnitForm
      hand={hand}
      label={placeLabel(hand)}
      ruling={value.pose ? ruling({ case: "place", value }) : NO_PLACE}
    >
      <StanceFields hand={hand} />
    </UnitForm>
  );
}

const KINDS = [Troops.RIFLES, Troops.MACHINE_GUNS, Troops.ANTI_TANK, Troops.TANKS].map(
  (troops): [Troops, string] => [troops, capitalised(TROOPS[troops])],
);

export function Add({ desk }: Props): JSX.Element {
  const { hand, forces, recruit } = desk;
  const [name, setName] = useState("");
  const { company, troops } = desk.newcomer;
  const value = { name: name.trim(), company, troops, pose: hand.stance };
  const lack = value.name ? !value.pose && NO_PLACE : NO_NAME;
  const companies = forces.companies.map(({ id, name, side }): [number, string] => [
    id,
    `${name} (${forces.army(side)})`,
  ]);
  return (
    <UnitForm hand={hand} label="Add it" ruling={lack || ruling({ case: "add", value })}>
      <TextField label="Name" most={60} value={name} onChange={setName} />
      <Select
        label="Company"
        options={companies}
        value={company}
        onChange={(chosen) => {
          recruit.value = { company: chosen };
        }}
      />
      <Select
        label="Troops"
        options={KINDS}
        value={troops}
        onChange={(chosen) => {
          recruit.value = { company, troops: chosen };
        }}
      />
      <StanceFields hand={hand} />
    </UnitForm>
  );
}

const STRESSES = [
  { value: Marker.UNSPECIFIED, label: "None" },
  { value: Marker.YELLOW, label: "Yellow" },
  { value: Marker.RED, label: "Red" },
];

export function Amend({ desk: { hand, stand, forces } }: Props): JSX.Element | null {
  const [changes, setChanges] = useState<Omit<AmendStand, "stand" | "$typeName" | "$unknown">>({});
  if (!stand) return null;
  const change = (more: typeof changes): void => setChanges({ ...changes, ...more });
  const now = { ...stand, ...changes };
  const tick = (key: "marked" | "outOfAmmunition" | "finished", label: string): JSX.Element => (
    <TickBox checked={now[key]} onChange={(to) => change({ [key]: to })}>
      {label}
    </TickBox>
  );
  const value = { stand: stand.id, ...changes };
  return (
    <UnitForm
      hand={hand}
      label="Set it so"
      ruling={Object.keys(changes).length ? ruling({ case: "amend", value }) : NO_CHANGE}
    >
      <div class="fields">
        <CountField
          label="Temporary LP"
          value={now.temporaryLp}
          onChange={(temporaryLp) => change({ temporaryLp })}
        />
        <CountField
          label="Permanent LP"
          value={now.permanentLp}
          onChange={(permanentLp) => change({ permanentLp })}
        />
      </div>
      {stand.presence === Presence.ON_TABLE && (
        <>
          <div class="tick-boxes">
            {tick("marked", "Morale marker")}
            {tick("outOfAmmunition", "Out of ammunition")}
            {tick("finished", "Finished for this half")}
          </div>
          {forces.settings.stress?.multipleStress && (
            <Choice
              legend="Stress marker"
              options={STRESSES}
              value={now.stress}
              onChange={(stress) => change({ stress })}
            />
          )}
        </>
      )}
    </UnitForm>
  );
}

export function Volley({ desk: { hand } }: Props): JSX.Element {
  const [ti, setTi] = useState(1);
  const value = { stand: hand.selected.value, target: hand.target?.id, ti };
  return (
    <UnitForm
      hand={hand}
      label="Order the volley"
      ruling={value.target ? ruling({ case: "volley", value }) : NO_TARGET}
    >
      <TargetField hand={hand} />
      <div class="fields">
        <CountField label="TI of fire" value={ti} onChange={setTi} />
      </div>
    </UnitForm>
  );
}

const PLAIN = {
  test: ["Order the test", "It takes a morale test now, and falls back if it fails."],
  hide: ["Hide it", `${HIDING} It can then try a house, or come on from its side's edge.`],
  remove: ["Remove it", REMOVING],
} as const;

/** A ruling that needs nothing but the stand. */
export function Plain({ desk: { hand }, what }: Props & { what: keyof typeof PLAIN }): JSX.Element {
  const [label, meaning] = PLAIN[what];
  return (
    <UnitForm
      hand={hand}
      label={label}
      ruling={ruling({ case: what, value: { stand: hand.selected.value } })}
    >
      <p>{meaning}</p>
    </UnitForm>
  );
}
