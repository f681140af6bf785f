import type { MessageInitShape } from "@bufbuild/protobuf";
import type { AmendCompany, RulingSchema } from "@gen/morale/v1/rulings_pb";
import { Troops } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CountField } from "@/game/umpire/fields";
import { UnitForm } from "@/game/umpire/forms";
import type { RulingKind } from "@/game/umpire/rule";
import { AddForm, AmendForm, PlaceForm, TakeOffForm, VolleyForm } from "@/game/umpire/unit-forms";
import { Choice } from "@/ui/Choice";
import { TickBox } from "@/ui/TickBox";
import { capitalised } from "@/words";
import { TROOPS } from "../forces";
import { FormationChoice } from "../panel/fields";
import type { RulingDesk } from "./desk";

type Props = { desk: RulingDesk };

const ruling = (kind: MessageInitShape<typeof RulingSchema>["kind"]): RulingKind => ({
  case: "morale",
  value: { kind },
});

export function Place({ desk }: Props): JSX.Element {
  const { hand, formation } = desk;
  const company = hand.selected.value;
  return (
    <PlaceForm
      hand={hand}
      ruling={(pose) => ruling({ case: "place", value: { company, pose, formation } })}
    >
      <FormationChoice desk={desk} value={formation} />
    </PlaceForm>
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
  const { hand, forces, formation } = desk;
  const { group: battalion, troops } = hand.newcomer;
  return (
    <AddForm
      hand={hand}
      groupWord="Battalion"
      groups={forces.battalions}
      kinds={KINDS}
      ruling={(filled) =>
        ruling({ case: "add", value: { ...filled, battalion, troops, formation } })
      }
    >
      <FormationChoice desk={desk} value={formation} />
    </AddForm>
  );
}

export function Amend({ desk: { hand, company } }: Props): JSX.Element | null {
  const [changes, setChanges] = useState<Pick<AmendCompany, "men" | "asleep" | "finished">>({});
  if (!company) return null;
  const change = (more: typeof changes): void => setChanges({ ...changes, ...more });
  const { men, asleep, finished } = { ...company, ...changes };
  const value = { company: company.id, ...changes };
  return (
    <AmendForm hand={hand} changes={changes} ruling={() => ruling({ case: "amend", value })}>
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
    </AmendForm>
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
  const company = hand.selected.value;
  return (
    <VolleyForm
      hand={hand}
      ruling={(target) => ruling({ case: "volley", value: { company, target } })}
    />
  );
}

export function TakeOff({ desk: { hand }, how }: Props & { how: "hide" | "remove" }): JSX.Element {
  const value = { company: hand.selected.value };
  return (
    <TakeOffForm hand={hand} how={how} ruling={() => ruling({ case: how, value })}>
      Unless it is a minuteman, only you can bring it on again.
    </TakeOffForm>
  );
}
