import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { type Settings, SettingsSchema } from "@gen/morale/v1/settings_pb";
import {
  type Battalion,
  type Company,
  Troops,
  type View,
  ViewSchema,
} from "@gen/morale/v1/table_pb";
import type { View as GameView, Scenario } from "@gen/v1/play_pb";
import { armyOf, count, listOf } from "@/words";

export const TROOPS: Record<Troops, { name: string; coat: string }> = {
  [Troops.UNSPECIFIED]: { name: "troops", coat: "#777" },
  [Troops.BRITISH_REGULARS]: { name: "British regulars", coat: "#c0281e" },
  [Troops.AMERICAN_REGULARS]: { name: "American regulars", coat: "#24509a" },
  [Troops.TORIES]: { name: "Tories", coat: "#2c7040" },
  [Troops.MILITIA]: { name: "militia", coat: "#8a5526" },
  [Troops.CAVALRY]: { name: "cavalry", coat: "#a11f45" },
};

export function moraleView({ rules }: GameView): View {
  return rules.case === "morale" ? rules.value : create(ViewSchema);
}

export function companyIn(view: View, id: number): Company | undefined {
  return view.companies.find((company) => company.id === id);
}

export function challengesLeft(view: View, side: Side): number {
  return side === Side.ATTACKER ? view.attackerChallenges : view.defenderChallenges;
}

/** What never changes in a game: who is who, and the settings. */
export class Forces {
  readonly settings: Settings;
  readonly battalions: Battalion[];
  readonly start: View;

  constructor(readonly scenario: Scenario) {
    const setup = scenario.rules.case === "morale" ? scenario.rules.value : undefined;
    this.settings = setup?.settings ?? create(SettingsSchema);
    this.battalions = setup?.battalions ?? [];
    this.start = setup?.start ?? create(ViewSchema);
  }

  name(company: number): string {
    return companyIn(this.start, company)?.name ?? "A company";
  }

  sideOf(company: number): Side | undefined {
    return companyIn(this.start, company)?.side;
  }

  battalionName(id: number): string {
    return this.battalions.find((battalion) => battalion.id === id)?.name ?? "";
  }

  army(side: Side): string {
    return armyOf(this.scenario, side).name;
  }

  /** The coat that most of the side's men wear. */
  colour(side: Side): string {
    const own = this.start.companies.filter((company) => company.side === side);
    const men = ({ troops }: Company): number =>
      own.reduce((sum, other) => sum + (other.troops === troops ? other.men : 0), 0);
    return TROOPS[own.sort((a, b) => men(b) - men(a))[0]?.troops ?? Troops.UNSPECIFIED].coat;
  }

  /** "8 companies of American regulars and 2 of militia" */
  muster(side: Side): string {
    const types = this.start.companies
      .filter((each) => each.side === side)
      .map(({ troops }) => troops);
    const parts = [...new Set(types)].map((type, index) => {
      const number = types.filter((other) => other === type).length;
      return `${index === 0 ? count(number, "company", "companies") : number} of ${TROOPS[type].name}`;
    });
    return listOf(parts);
  }
}
