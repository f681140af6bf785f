import type { ComponentChildren, ComponentType } from "preact";
import type { Exhibit } from "@/rules/rule-set";
import type { Stance } from "@/table/geometry";
import type { Viewport } from "@/table/viewport";
import type { Game } from "../game";
import type { Hand, Tool } from "./hand";

/** A rule set's part of the umpire's table. Its panel is the selected unit's card, or the roster. */
export interface Bench extends Pick<Exhibit, "pieces" | "panel" | "gauges" | "dispose"> {
  hand: Hand;
  /** What it calls a unit, as "company". */
  unit: string;
  /** The form for each tool. All but `add` are shown only while a unit is selected. */
  forms: Record<Tool, ComponentChildren>;
  /** SVG of the unit that is being placed or added. */
  Ghost: ComponentType<{ at: Stance }>;
}

export type BenchFor = (game: Game, viewport: Viewport) => Bench;
