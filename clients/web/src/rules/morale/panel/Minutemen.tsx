import type { JSX } from "preact";
import { contains, INCH } from "@/table/geometry";
import { Choice } from "@/ui/Choice";
import { Commit } from "@/ui/Commit";
import { NumberField } from "@/ui/NumberField";
import { RuleLink } from "@/ui/notes";
import { inches } from "@/words";
import { heartOf, woodsOf } from "../ambush";
import type { LiveDesk } from "../live-desk";
import { Forecast, planObjection } from "./Forecast";
import { FacingField } from "./fields";

type Props = { desk: LiveDesk };

function WoodChoice({ desk }: Props): JSX.Element {
  const woods = woodsOf(desk.forces);
  const { end } = desk.picks.draft.value;
  const choose = (id: number): void => {
    const wood = desk.forces.feature(id);
    if (!wood) return;
    desk.placeAt(heartOf(wood));
    desk.viewport.reveal(wood.points);
  };
  return (
    <Choice
      legend="Wood"
      hideLegend
      look="wrap"
      options={woods.map(({ id, name }, index) => ({
        value: id,
        label: name || `Wood ${index + 1}`,
      }))}
      value={woods.find(({ points }) => end && contains(points, end))?.id}
      onChange={choose}
    />
  );
}

function SpotFields({ desk }: Props): JSX.Element | null {
  const { end } = desk.picks.draft.value;
  if (!end) return null;
  const field = (label: string, axis: "x" | "y"): JSX.Element => (
    <NumberField
      label={label}
      unit="″"
      value={Math.round(end[axis] / 10) / 10}
      onChange={(far) => desk.placeAt({ ...end, [axis]: Math.round(far * INCH) })}
    />
  );
  return (
    <div class="fields">
      {field("East", "x")}
      {field("North", "y")}
      <FacingField desk={desk} facing={desk.picks.appearance?.facing} />
    </div>
  );
}

export function AppearForm({ desk }: Props): JSX.Element {
  const blocked = !desk.picks.appearance || (desk.planIsFresh && planObjection(desk) !== "");
  return (
    <Commit label="Appear here" blocked={blocked} onCommit={() => desk.appear()}>
      <p class="hint">
        Tap a spot in any wood, {inches(desk.forces.settings.appearRange ?? 0)} or more from the
        enemy. It appears in line, for one action. <RuleLink rule="Minutemen" />
      </p>
      <Forecast desk={desk} />
      <WoodChoice desk={desk} />
      <SpotFields desk={desk} />
    </Commit>
  );
}

export function HideForm({ desk }: Props): JSX.Element {
  const company = desk.picks.selected.value;
  return (
    <Commit label="Slip away" onCommit={() => desk.send({ case: "hide", value: { company } })}>
      <p class="hint">
        It takes the company's whole turn. It leaves the table, and may later appear in any wood.
        While hidden it cannot rally, but can be challenged. <RuleLink rule="Minutemen" />
      </p>
    </Commit>
  );
}
