import type { Side } from "@gen/core/v1/basics_pb";
import type { Scenario } from "@gen/v1/play_pb";
import { ComputerLevel } from "@gen/v1/summary_pb";
import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { LEVELS, levelName } from "@/game/seats";
import { Choice } from "@/ui/Choice";
import { ArmyLabel } from "./Prospect";

export type Taking = Side | "both";

export function SideChoice({
  scenario,
  computer,
  forcesOf,
  value,
  onChange,
}: {
  scenario: Scenario;
  computer: ComputerLevel;
  forcesOf?(side: Side): string;
  value: Taking;
  onChange(value: Taking): void;
}): JSX.Element {
  const both = (
    <>
      <Users class="flag" aria-hidden />
      <span>
        <strong>Both sides</strong>
        <small>On this screen, alone or with someone beside you</small>
      </span>
    </>
  );
  const armies = scenario.armies.map(({ side }) => ({
    value: side,
    label: <ArmyLabel scenario={scenario} side={side} forces={forcesOf?.(side)} />,
  }));
  const options = computer ? armies : [...armies, { value: "both" as const, label: both }];
  return (
    <Choice<Taking>
      legend="Your side"
      look="cards"
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}

/** With no level, the opponent is a person. */
export function OpponentChoice(props: {
  value: ComputerLevel;
  onChange(value: ComputerLevel): void;
}): JSX.Element {
  const label = (who: string, how: string): JSX.Element => (
    <span class="opponent">
      {who} <small>{how}</small>
    </span>
  );
  const options = [
    ...LEVELS.map((value) => ({ value, label: label("Computer", levelName(value)) })),
    { value: ComputerLevel.UNSPECIFIED, label: label("A friend", "here or far away") },
  ];
  return <Choice legend="Your opponent" options={options} {...props} />;
}
