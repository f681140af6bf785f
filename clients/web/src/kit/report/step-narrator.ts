import type { Side } from "@gen/core/v1/basics_pb";
import type { Spot } from "@/table/geometry";
import { HalfNarrator } from "./half-narrator";
import type { Happening } from "./history";
import type { ReportAdapter } from "./report-adapter";
import { wayOf, whereIs } from "./whereabouts";

/** What a rule set needs in order to word a roll or an order: the table just before it. */
export class StepNarrator extends HalfNarrator {
  constructor(
    adapter: ReportAdapter,
    private readonly happening: Happening,
  ) {
    super(adapter, adapter.units(happening.before), new Map());
  }

  sideOf(unit: number): Side {
    return this.units.find(({ id }) => id === unit)?.side ?? 0;
  }

  spotOf(unit: number): Spot | undefined {
    const info = this.units.find(({ id }) => id === unit);
    return info?.footprint ?? info?.pose ?? info?.lastPose;
  }

  whereIs(unit: number): string {
    return whereIs(this.adapter.scenario, this.spotOf(unit));
  }

  /** "Wayne's 1st in the Orchard", where it stood as the die was rolled. */
  placed(unit: number): string {
    return `${this.name(unit)} ${this.whereIs(unit)}`.trim();
  }

  /** "Wayne's 1st and 2nd into the Orchard", for moves that are yet to be made. */
  going(moves: { unit: number; path: Spot[] }[]): string {
    const who = this.names(moves.map(({ unit }) => unit));
    const own = moves.filter(({ unit }) => unit === moves[0]?.unit);
    const [from, to] = [this.spotOf(own[0]?.unit ?? 0), own.at(-1)?.path.at(-1)];
    if (!to) return `${who} round on the spot`;
    const { scenario } = this.adapter;
    if (!from) return `${who} on to the table ${whereIs(scenario, to)}`.trim();
    return `${who} ${wayOf(scenario, from, to, own.length === moves.length)}`;
  }

  get phasing(): Side {
    return this.happening.before.progress?.phasing ?? 0;
  }
}
