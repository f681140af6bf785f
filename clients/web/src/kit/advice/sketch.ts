import type { Feature } from "@gen/core/v1/terrain_pb";
import { withId } from "@/lib/lookup";
import { inches } from "@/lib/words";
import { along, boxOf, lengthOf, middleOf, type Spot, type Stance } from "@/table/geometry";
import { entryOf } from "../arrival";
import type { UnitInfo } from "../unit-info";

export interface SketchedGhost {
  unit: number;
  at: Stance;
  /** Set if the order gives the unit a formation. */
  column?: boolean;
}

/** An order as marks on the table. A rule set adds its actions in the order that they are taken. */
export class Sketch {
  readonly ways: Spot[][] = [];
  readonly shots: [Spot, Spot][] = [];
  readonly areas: Spot[][] = [];
  /** By unit: where it ends up. */
  readonly ghosts = new Map<number, SketchedGhost>();
  /** By unit: whether it is a target, and not one that acts. */
  readonly rings = new Map<UnitInfo, boolean>();
  /** By unit, or 0 for the whole side: what it does. */
  private readonly deeds = new Map<number, string[]>();

  /** `units` are those of the table before the order. */
  constructor(private readonly units: UnitInfo[]) {}

  /** Where a unit stands after the actions so far. */
  poseOf(unit: number): Stance | undefined {
    return this.ghosts.get(unit)?.at ?? withId(this.units, unit)?.pose;
  }

  /** With no facing, the unit faces along its last leg. */
  move(unit: number, path: Spot[], facing?: number, deed = "move"): void {
    const from = this.poseOf(unit) ?? entryOf(withId(this.units, unit)?.arrival);
    const way = from ? [from, ...path] : path;
    const end = way.at(-1);
    if (!end) return;
    const length = lengthOf(way);
    if (length > 0) this.ways.push(way);
    this.place(unit, { x: end.x, y: end.y, facing: facing ?? along(way, length).facing });
    if (!from) this.say(unit, "come on");
    else this.say(unit, length > 0 ? `${deed} ${inches(length)}` : "turn");
  }

  place(unit: number, at: Stance | undefined, column = this.ghosts.get(unit)?.column): void {
    if (at) this.ghosts.set(unit, { unit, at, column });
    this.ring(unit);
  }

  fire(unit: number, target: number, deed = "fire"): void {
    const line = this.attack(unit, target, deed);
    if (line) this.shots.push(line);
  }

  charge(unit: number, target: number, deed = "charge"): void {
    const line = this.attack(unit, target, deed);
    if (line) this.ways.push(line);
  }

  /** Something that is done to an enemy, by no unit in particular. */
  aimAt(target: number, deed: string): void {
    this.say(target, deed);
    this.ring(target, true);
  }

  say(unit: number, deed: string): void {
    this.deeds.set(unit, [...(this.deeds.get(unit) ?? []), deed]);
    this.ring(unit);
  }

  outline(feature: Feature | undefined): void {
    if (feature) this.areas.push(feature.points);
  }

  /** What is done, in words, at the place of each unit that does it. `side` is the side's units. */
  tags(side: UnitInfo[]): { at: Spot; text: string }[] {
    const all = this.areas.length > 0 ? this.areas.flat() : side.flatMap(({ pose }) => pose ?? []);
    const middle = all.length > 0 ? middleOf(boxOf(all)) : undefined;
    return [...this.deeds].flatMap(([unit, deeds]) => {
      const at = this.poseOf(unit) ?? middle;
      return at ? { at, text: deeds.join(", ") } : [];
    });
  }

  /** All that is drawn, for bringing it into sight. */
  get spots(): Spot[] {
    return [
      ...[...this.ways, ...this.shots, ...this.areas].flat(),
      ...[...this.ghosts.values()].map(({ at }) => at),
      ...[...this.rings.keys()].flatMap(({ pose }) => pose ?? []),
    ];
  }

  private attack(unit: number, target: number, deed: string): [Spot, Spot] | undefined {
    this.say(unit, deed);
    this.ring(target, true);
    const [from, to] = [this.poseOf(unit), withId(this.units, target)?.footprint];
    return from && to && [from, to];
  }

  private ring(unit: number, target = false): void {
    const info = withId(this.units, unit);
    if (info) this.rings.set(info, target);
  }
}
