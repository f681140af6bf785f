import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import type { Feature } from "@gen/core/v1/terrain_pb";
import { type Settings, SettingsSchema } from "@gen/morale/v1/settings_pb";
import {
  type Battalion,
  type Caches,
  type Company,
  Presence,
  Troops,
  type View,
  ViewSchema,
} from "@gen/morale/v1/table_pb";
import type { Event, View as GameView, Scenario } from "@gen/v1/play_pb";
import type { Amendments } from "@/rules/amendments";
import type { Livery } from "@/ui/Flag";
import { armyOf, count, listOf } from "@/words";

const AMERICAN_CAVALRY: Livery = { colour: "#1d6f8f", device: "star" };

export const TROOPS: Record<Troops, Livery & { name: string }> = {
  [Troops.UNSPECIFIED]: { name: "troops", colour: "#777", device: "star" },
  [Troops.BRITISH_REGULARS]: { name: "British regulars", colour: "#c0281e", device: "union" },
  [Troops.AMERICAN_REGULARS]: { name: "American regulars", colour: "#24509a", device: "star" },
  [Troops.TORIES]: { name: "Tories", colour: "#2c7040", device: "union" },
  [Troops.MILITIA]: { name: "militia", colour: "#8a5526", device: "star" },
  [Troops.CAVALRY]: { name: "cavalry", colour: "#a11f45", device: "union" },
};

export type Wearer = Pick<Company, "side" | "troops">;
type Mustered = Wearer & Pick<Company, "men" | "limbo">;

function commonest(companies: Mustered[], side: Side): Troops {
  const men = new Map<Troops, number>();
  for (const { troops, men: present, limbo } of companies.filter((each) => each.side === side)) {
    men.set(troops, (men.get(troops) ?? 0) + present + limbo);
  }
  const [most] = [...men].sort((a, b) => b[1] - a[1]);
  return most?.[0] ?? Troops.UNSPECIFIED;
}

/** Cavalry serve either army: they go by the foot beside them, or else by the foot against them. */
export function uniformAmong(companies: Mustered[], { side, troops }: Wearer): Livery {
  if (troops !== Troops.CAVALRY) return TROOPS[troops];
  const foot = companies.filter((each) => each.troops !== Troops.CAVALRY);
  const own = commonest(foot, side);
  const theirs = commonest(foot, side === Side.ATTACKER ? Side.DEFENDER : Side.ATTACKER);
  const american = own ? TROOPS[own].device === "star" : TROOPS[theirs].device !== "star";
  return american ? AMERICAN_CAVALRY : TROOPS[troops];
}

/** That of the troops that the side has most of. */
export function liveryAmong(companies: Mustered[], side: Side): Livery {
  return uniformAmong(companies, { side, troops: commonest(companies, side) });
}

export function moraleView({ rules }: GameView): View {
  return rules.case === "morale" ? rules.value : create(ViewSchema);
}

export function companyIn(view: View, id: number): Company | undefined {
  return view.companies.find((company) => company.id === id);
}

export function challengesLeft(view: View, side: Side): number {
  return side === Side.ATTACKER ? view.attackerChallenges : view.defenderChallenges;
}

/** What play itself never changes: who is who, and the settings. */
export class Forces {
  private readonly own: Settings;
  readonly battalions: Battalion[];
  readonly start: View;
  readonly caches: Caches | undefined;

  /** With an event, the settings are those that it happened under. */
  constructor(
    readonly scenario: Scenario,
    private readonly amendments?: Amendments,
    private readonly at?: Event,
  ) {
    const setup = scenario.rules.case === "morale" ? scenario.rules.value : undefined;
    this.own = setup?.settings ?? create(SettingsSchema);
    this.battalions = setup?.battalions ?? [];
    this.start = setup?.start ?? create(ViewSchema);
    this.caches = setup?.caches;
  }

  get settings(): Settings {
    return this.amendments?.settings(SettingsSchema, this.own, this.at) ?? this.own;
  }

  /** A company as it came into the game. */
  enrolled(id: number): Company | undefined {
    const added = ({ kind }: Event): Company[] =>
      kind.case === "morale" && kind.value.kind.case === "added" ? [kind.value.kind.value] : [];
    return (
      companyIn(this.start, id) ??
      this.amendments?.additions.flatMap(added).find((each) => each.id === id)
    );
  }

  name(company: number): string {
    return this.enrolled(company)?.name ?? "A company";
  }

  sideOf(company: number): Side | undefined {
    return this.enrolled(company)?.side;
  }

  battalionName(id: number): string {
    return this.battalions.find((battalion) => battalion.id === id)?.name ?? "";
  }

  feature(id: number): Feature | undefined {
    return this.scenario.terrain?.features.find((feature) => feature.id === id);
  }

  blockName(id: number): string {
    return this.feature(id)?.name || "a town block";
  }

  army(side: Side): string {
    return armyOf(this.scenario, side).name;
  }

  livery(side: Side): Livery {
    return liveryAmong(this.start.companies, side);
  }

  uniform(company: Wearer): Livery {
    return uniformAmong(this.start.companies, company);
  }

  /** "8 companies of American regulars and 2 of militia" */
  muster(side: Side): string {
    const types = this.start.companies
      .filter((each) => each.side === side && each.presence !== Presence.REMOVED)
      .map(({ troops }) => troops);
    const parts = [...new Set(types)].map((type, index) => {
      const number = types.filter((other) => other === type).length;
      return `${index === 0 ? count(number, "company", "companies") : number} of ${TROOPS[type].name}`;
    });
    return listOf(parts);
  }
}
