import { Action } from "@gen/morale/v1/orders_pb";
import type { MarchPlan, Route } from "@gen/morale/v1/previews_pb";
import { Presence } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { Choice } from "@/ui/Choice";
import { Commit } from "@/ui/Commit";
import { LegButtons, LegFields, type Plot, pathOf } from "@/ui/legs";
import { Objection, RuleLink } from "@/ui/notes";
import { count, inches, sentence } from "@/words";
import type { LiveDesk } from "../live-desk";
import type { Party } from "../picks";
import { FacingField } from "./fields";

type Props = { desk: LiveDesk };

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

/** Why the march falls short, and for whom if the leader is not the trouble. */
function shortfall({ forces }: LiveDesk, routes: Route[]): string {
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

export function MoveForm({ desk }: Props): JSX.Element {
  const { picks } = desk;
  const { legs, end, facing, plan, fresh, failure } = desk.viewport.glances.at(() => ({
    ...picks.draft.value,
    plan: desk.marchPlan,
    fresh: desk.planIsFresh,
    failure: desk.planFailure,
  }));
  const from = legs?.at(-1) ?? picks.start;
  const stirs = Boolean(plan?.march?.moves.length);
  const short = stirs && plan?.routes.some(({ objection }) => objection);
  const ahead = picks.company && desk.sidelines.stanceOf(picks.company)?.facing;
  const plotting = { plot: { legs, end }, onChange: (plot: Plot) => picks.amend(plot) };
  const idle = pathOf({ legs, end }).length === 0 && facing === undefined;
  return (
    <Commit
      label={short ? "March part way" : "March"}
      blocked={idle || (plan && !stirs && fresh)}
      onCommit={() => desk.march()}
      also={<LegButtons {...plotting} onClear={() => picks.chooseAction(Action.MOVE)} />}
    >
      <PartyChoice desk={desk} />
      <div class="reading" aria-live="polite">
        {plan && (end || !legs) ? (
          <Reading desk={desk} plan={plan} />
        ) : (
          <p class="hint">{hintFor(desk)}</p>
        )}
        <Objection reason={failure} />
      </div>
      <div class="fields">
        {from && <LegFields {...plotting} from={from} ahead={ahead ?? 0} />}
        <FacingField desk={desk} facing={facing ?? plan?.routes[0]?.ghost?.facing ?? ahead} />
      </div>
    </Commit>
  );
}

function hintFor({ picks }: LiveDesk): string {
  if (picks.legs.value) return "Now tap where the next leg ends.";
  if (picks.company?.presence === Presence.AT_EDGE)
    return "Tap a spot in the pale patch to march on to the table.";
  const flag =
    picks.marchers("battalion").length > 1 ? " Drag its flag to move the battalion." : "";
  return `Tap where it should go, or drag it.${flag}`;
}
