import type { Side } from "@gen/core/v1/basics_pb";
import type { Event, Order, Scenario, View } from "@gen/v1/play_pb";
import type { ComponentChildren, ComponentType } from "preact";
import type { EventPresenter } from "@/battle/battle-rules";
import type { Box, Spot } from "@/table/geometry";
import type { UnitInfo } from "../unit-info";
import type { Vocabulary } from "../vocabulary";
import type { HalfNarrator } from "./half-narrator";
import type { Half, History } from "./history";
import type { StepNarrator } from "./step-narrator";

export interface Sentence {
  text: string;
  /** It is left out of a half that has enough else to tell. */
  minor?: boolean;
}

/** What a key moment was. */
export interface Incident {
  /** In the present tense, with no full stop. */
  headline: string;
  /** What is said if it befell several units at once: "collapse". */
  ofSeveral?: string;
  units: number[];
  /** Where to look, when it is about a place and no unit. */
  spot?: Spot;
}

/** A roll or a card, and what came of it. */
export interface Throw {
  /** In the past tense, with its odds and no full stop. */
  text: string;
  /** What is said if it befell the first units of several alike, and this one's chance in 100. */
  ofSeveral?: { did: string; odds: number };
  /** Absent if it may have suited either side. */
  gainer?: Side;
  /** Rises with what hung on it, and with how unlikely it was. */
  weight: number;
  units: number[];
  spot?: Spot;
  /** What the gainer would have lost outright, had it gone the other way. */
  spared?: "unit" | "battle";
}

/** A table with the same columns for each side. */
export interface Ledger {
  title: string;
  /** What the rows are. */
  subject: string;
  /** Absent if each side has only one. */
  columns?: string[];
  rows: { label: string; cells(side: Side): (string | number)[] }[];
  note?: string;
}

/** All that the report knows of a rule set. */
export interface ReportAdapter {
  scenario: Scenario;
  presenter: EventPresenter;
  words: Vocabulary;
  /** SVG of what is on the table, in its coordinates. */
  Still: ComponentType<StillProps>;
  /** What a unit's strength counts: "Men present". */
  measure: string;
  /** "Wally Simon's morale game of 1992" */
  credit: string;
  /** The units before the first event. */
  opening: View["rules"];
  /** A side's order of battle in a phrase. */
  muster(side: Side): string;
  units(view: View): UnitInfo[];
  /** Whether the event is a shot or a blow. */
  isFighting(event: Event): boolean;
  /** The half's own events, condensed, in the order of telling. */
  tell(half: Half, narrator: HalfNarrator): Sentence[];
  incident(event: Event): Incident | undefined;
  /** Nothing, unless the event is a roll or a card. `sequel` is the rest of its step. */
  throwIn(event: Event, sequel: Event[], narrator: StepNarrator): Throw | undefined;
  /** What an order does, as it follows "chose to": "fire Wayne's 1st at Grant's 2nd". */
  tellOrder(order: Order, narrator: StepNarrator): string | undefined;
  /** How near the loser came by a way of winning that only this rule set has. */
  nearMiss?(history: History, loser: Side): string | undefined;
  /** How a unit was lost, if that is what the event says: "Overrun". */
  fate(event: Event): { unit: number; how: string } | undefined;
  /** A sentence to explain its own marks on a map of this view, if there are any. */
  legend?(view: View): string | undefined;
  ledgers(history: History): Ledger[];
}

export interface StillProps {
  scenario: Scenario;
  view: View;
  /** The part of the table that is shown. Names are kept inside it. */
  frame: Box;
  /** One pixel in table units. */
  pixel: number;
  /** Units to ring. */
  ringed: number[];
  /** Marks that go over the pieces and under the names, and the ground that they cover. */
  marks: { drawn: ComponentChildren; ground: Box[] };
}
