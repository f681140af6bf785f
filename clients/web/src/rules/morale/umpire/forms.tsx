import type { MessageInitShape } from "@bufbuild/protobuf";
import type { AmendCompany, RulingSchema } from "@gen/morale/v1/rulings_pb";
import { Formation, Troops } from "@gen/morale/v1/table_pb";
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
  case: "morale",
  value: { kind },
});

const FORMATIONS = [
  { value: Formation.LINE, label: "Line" },
  { value: Formation.COLUMN, label: "Column" },
];

function Placing({ desk }: Props): JSX.Element {
  return (
    <>
      <StanceFields hand={desk.hand} />
      <Choice
        legend="Formation"
        hideLegend
        options={FORMATIONS}
        value={desk.formation}
        onChange={(formation) => desk.picks.amend({ formation })}
      />
    </>
  );
}

export function Place({ desk }: Props): JSX.Element {
  const { hand, formation } = desk;
  const value = { company: hand.selected.value, pose: hand.stance, formation };
  return (
    <UnitForm
      hand={hand}
      label={placeLabel(hand)}
      ruling={value.pose ? ruling({ case: "place", value }) : NO_PLACE}
    >
      <Placing desk={desk} />
    </UnitForm>
  );
}

const KINDS = [
  Troops.BRITISH_REGULARS,
  Troops.AMERICAN_REGULARS,
  Troops.TORIES,
  Troops.MILITIA,
  Troops.CAVALRY,
].map((troops): [Troops, string] => [troops, capitalised(TROOPS[troops].name)]);

export function Add({ desk }: Props): JSX.Element {
  const { hand, forces, formation, recruit } = desk;
  const [name, setName] = useState("");
  const { battalion, troops } = desk.newcomer;
  const value = { name: name.trim(), battalion, troops, formation, pose: hand.stance };
  const lack = value.name ? !value.pose && NO_PLACE : NO_NAME;
  const battalions = forces.battalions.map(({ id, name, side }): [number, string] => [
    id,
    `${name} (${forces.army(side)})`,
  ]);
  return (
    <UnitForm hand={hand} label="Add it" ruling={lack || ruling({ case: "add", value })}>
      <TextField label="Name" most={60} value={name} onChange={setName} />
      <Select
        label="Battalion"
        options={battalions}
        value={battalion}
        onChange={(chosen) => {
          recruit.value = { battalion: chosen };
        }}
      />
      <Select
        label="Troops"
        options={KINDS}
        value={troops}
        onChange={(chosen) => {
          recruit.value = { battalion, troops: chosen };
        }}
      />
      <Placing desk={desk} />
    </UnitForm>
  );
}

export function Amend({ desk: { hand, company } }: Props): JSX.Element | null {
  const [changes, setChanges] = useState<Pick<AmendCompany, "men" | "asleep" | "finished">>({});
  if (!company) return null;
  const change = (more: typeof changes): void => setChanges({ ...changes, ...more });
  const { men, asleep, finished } = { ...company, ...changes };
  const value = { company: company.id, ...changes };
  return (
    <UnitForm
      hand={hand}
      label="Set it so"
      ruling={Object.keys(changes).length ? ruling({ case: "amend", value }) : NO_CHANGE}
    >
      <div class="fields">
        <CountField label="Men present" value={men} onChange={(to) => change({ men: to })} />
      </div>
      <p class="hint">The rest of its {company.men + company.limbo} are in limbo.</p>
      <TickBox checked={asleep} onChange={(to) => change({ asleep: to })}>
        Asleep
      </TickBox>
      <TickBox checked={finished} onChange={(to) => change({ finished: to })}>
        Finished for this half
      </TickBox>
    </UnitForm>
  );
}

const WAYS = [
  { value: 1, label: "Lowered" },
  { value: -1, label: "Raised" },
];

export function Test({ desk: { hand, company } }: Props): JSX.Element {
  const [way, setWay] = useState(1);
  const [by, setBy] = useState(0);
  const value = { company: hand.selected.value, loweredBy: by && way * by };
  return (
    <UnitForm hand={hand} label="Order the test" ruling={ruling({ case: "test", value })}>
      <div class="fields">
        <Choice legend="Its Reaction Level is" options={WAYS} value={way} onChange={setWay} />
        <CountField label="By" value={by} onChange={setBy} />
      </div>
      <p class="hint">
        It tests at {(company?.reactionLevel ?? 0) - value.loweredBy}, and suffers the result as if
        fired on.
      </p>
    </UnitForm>
  );
}

export function Volley({ desk: { hand } }: Props): JSX.Element {
  const value = { company: hand.selected.value, target: hand.target?.id };
  return (
    <UnitForm
      hand={hand}
      label="Order the volley"
      ruling={value.target ? ruling({ case: "volley", value }) : NO_TARGET}
    >
      <TargetField hand={hand} />
    </UnitForm>
  );
}

export function TakeOff({ desk: { hand }, how }: Props & { how: "hide" | "remove" }): JSX.Element {
  return (
    <UnitForm
      hand={hand}
      label={`${capitalised(how)} it`}
      ruling={ruling({ case: how, value: { company: hand.selected.value } })}
    >
      <p>
        {how === "hide"
          ? `${HIDING} Unless it is a minuteman, only you can bring it on again.`
          : REMOVING}
      </p>
    </UnitForm>
  );
}
