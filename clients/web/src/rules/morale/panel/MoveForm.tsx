import { Action } from "@gen/morale/v1/orders_pb";
import type { MarchPlan, Route } from "@gen/morale/v1/previews_pb";
import { Presence } from "@gen/morale/v1/table_pb";
import { CornerDownRight, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  bearing,
  distance,
  INCH,
  offset,
  rounded,
  type Spot,
  wholeDegrees,
} from "@/table/geometry";
import { Button, IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { NumberField } from "@/ui/NumberField";
import { Objection, RuleLink } from "@/ui/notes";
import { count, inches, sentence } from "@/words";
import type { Desk } from "../desk";
import type { Party } from "../picks";
import { Commit, FacingField } from "./fields";

type Props = { desk: Desk };

const MOST_LEGS = 8;

function PartyChoice({ desk: { picks } }: Props): JSX.Element | null {
  const [battalion, waiting] = [
    picks.marchers("battalion").length,
    picks.marchers("waiting").length,
  ];
  const options: { value: Party; label: string }[] = [{ value: "company", label: "Alone" }];
  if (battalion > 1) options.push({ value: "battalion", label: "Battalion" });
  if (waiting > battalion) options.push({ value: "waiting", label: `All ${waiting} waiting` });
  if (options.length === 1) return null;
  const choose = (party: Party): void => {
    picks.party.value = party;
  };
  return (
    <Choice
      legend="Who moves"
      hideLegend
      options={options}
      value={picks.party.value}
      onChange={choose}
    />
  );
}

/** The leg in hand as a distance and a bearing, which follow the table and lead it. */
function LegFields({ desk, from }: Props & { from: Spot }): JSX.Element {
  const { picks, sidelines } = desk;
  const { end } = picks.draft.value;
  // A short leg's end, in whole hundredths, cannot hold the bearing that was typed.
  const [typed, setTyped] = useState<{ end?: Spot; far: number; way: number }>();
  const ahead = (picks.company && sidelines.stanceOf(picks.company)?.facing) ?? 0;
  const measured = end
    ? { far: distance(from, end), way: bearing(from, end) }
    : { far: 0, way: ahead };
  const { far, way } = typed && typed.end === end ? typed : measured;
  const plot = (leg: { far: number; way: number }): void => {
    const spot = leg.far > 0 ? rounded(offset({ ...from, facing: leg.way }, leg.far)) : undefined;
    setTyped({ ...leg, end: spot });
    picks.amend({ end: spot });
  };
  return (
    <>
      <NumberField
        label="Distance"
        unit="″"
        value={end && Math.round(far / 10) / 10}
        onChange={(length) => plot({ far: length * INCH, way })}
      />
      <NumberField
        label="Bearing"
        unit="°"
        value={way}
        onChange={(degrees) => plot({ far, way: wholeDegrees(degrees) })}
      />
    </>
  );
}

/** Why the march falls short, and for whom if the leader is not the trouble. */
function shortfall({ forces }: Desk, routes: Route[]): string {
  const stuck = routes.filter(({ objection }) => objection);
  const [first] = stuck;
  if (!first || first === routes[0]) return first?.objection ?? "";
  const who =
    forces.name(first.company) + (stuck.length > 1 ? ` and ${stuck.length - 1} more` : "");
  if (!first.stop) return `${who} cannot follow, and will stay behind.`;
  return `${who} will stop short. ${sentence(first.objection)}`;
}

function Reading({ desk, plan: { routes } }: Props & { plan: MarchPlan }): JSX.Element | null {
  const [lead] = routes;
  const trouble = shortfall(desk, routes);
  if (!lead || trouble) return <Objection reason={trouble} />;
  const counts =
    inches(lead.cost) === inches(lead.length) ? "" : `, counting as ${inches(lead.cost)},`;
  return (
    <p class="working">
      <b>{inches(lead.length)}</b>
      {counts} of {inches(lead.allowance)}. It takes <b>{count(lead.actions, "action")}</b>.{" "}
      <RuleLink rule="M6" />
    </p>
  );
}

function LegButtons({ desk: { picks } }: Props): JSX.Element {
  const { legs = [], end } = picks.draft.value;
  const undo = (): void =>
    end && legs.length
      ? picks.amend({ end: legs.at(-1), legs: legs.slice(0, -1) })
      : picks.chooseAction(Action.MOVE);
  return (
    <>
      <Button
        icon={CornerDownRight}
        disabled={!end || legs.length >= MOST_LEGS}
        title="Keep this leg, and plot another from its end"
        onClick={() => picks.amend({ legs: picks.path, end: undefined })}
      >
        Add a leg
      </Button>
      <IconButton
        icon={Undo2}
        label="Take back the last leg"
        disabled={picks.path.length === 0}
        onClick={undo}
      />
    </>
  );
}

export function MoveForm({ desk }: Props): JSX.Element {
  const { picks } = desk;
  const plan = desk.plan?.case === "march" ? desk.plan.value : undefined;
  const { legs, end, facing } = picks.draft.value;
  const from = legs?.at(-1) ?? picks.start;
  const stirs = Boolean(plan?.march?.moves.length);
  const short = stirs && plan?.routes.some(({ objection }) => objection);
  const idle = picks.path.length === 0 && facing === undefined;
  return (
    <Commit
      label={short ? "March part way" : "March"}
      blocked={idle || (plan && !stirs && desk.planIsFresh)}
      onCommit={() => desk.march()}
      also={<LegButtons desk={desk} />}
    >
      <PartyChoice desk={desk} />
      <div class="reading">
        {plan && (end || !legs) ? (
          <Reading desk={desk} plan={plan} />
        ) : (
          <p class="hint">{hintFor(desk)}</p>
        )}
        <Objection reason={desk.planFailure} />
      </div>
      <div class="fields">
        {from && <LegFields desk={desk} from={from} />}
        <FacingField
          desk={desk}
          facing={
            facing ??
            plan?.routes[0]?.ghost?.facing ??
            (picks.company && desk.sidelines.stanceOf(picks.company)?.facing)
          }
        />
      </div>
    </Commit>
  );
}

function hintFor({ picks }: Desk): string {
  if (picks.draft.value.legs) return "Now tap where the next leg ends.";
  if (picks.company?.presence === Presence.AT_EDGE)
    return "Tap a spot in the pale patch to march on to the table.";
  const flag =
    picks.marchers("battalion").length > 1 ? " Drag its flag to move the battalion." : "";
  return `Tap where it should go, or drag it.${flag}`;
}
