import type { Side } from "@gen/core/v1/basics_pb";
import type { Event, Scenario, WrittenOrder } from "@gen/v1/play_pb";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Amendments } from "@/battle/amendments";
import type { BattleRules } from "@/battle/battle-rules";
import type { BattleView } from "@/battle/battle-view";
import type { Game } from "@/battle/game";
import type { Line } from "@/battle/line";
import type { Spot } from "@/table/geometry";
import type { Viewport } from "@/table/viewport";
import type { SketchedGhost } from "./advice/sketch";
import type { CampaignPart } from "./campaign/part";
import type { GroundRules } from "./ground";
import type { ReportAdapter } from "./report/report-adapter";
import type { SettingReader } from "./settings";
import type { UmpireToolsFor } from "./umpire/umpire-tools";
import type { UnitInfo } from "./unit-info";
import type { Vocabulary } from "./vocabulary";

/** The contract of a rule set: what any page may need of it. Exported by rulesets/NAME/index.tsx. */
export interface RuleSet extends BattleRules {
  /** The name of its arm in the protocol, and of its folder. */
  name: NonNullable<Scenario["rules"]["case"]>;
  words: Vocabulary;
  startingUnits(scenario: Scenario): UnitInfo[];
  campaign: CampaignPart;
  ground(setting: SettingReader): GroundRules;
}

/** A rule set's part of an after-action report. Exported by rulesets/NAME/report/index.ts. */
export type ReportPart = (scenario: Scenario, amendments?: Amendments) => ReportAdapter;

/** The rest of the contract, fetched when a table is laid. Exported by rulesets/NAME/screens.ts. */
export interface RuleSetScreens {
  controls: ControlsFor;
  /** Controls that teach as they go. Exported by rulesets/NAME/coach/index.tsx, for a guided scenario. */
  coachedControls?: ControlsFor;
  umpireTools: UmpireToolsFor;
  replay: ReplayPart;
  /** The table in words: what lies at what range and bearing. */
  Ranges: ComponentType<RangesProps>;
  /** Absent if the rules never interrupt, and so need no standing orders. */
  orderForm?: OrderForm;
}

/** A rule set's part of the screen in one game, live or replayed. */
export interface TableDisplay {
  /** SVG, in the table's coordinates. */
  pieces: ComponentChildren;
  panel: ComponentChildren;
  /** What stays in a corner of the table, whatever the panel shows. */
  gauges?: ComponentChildren;
  /** SVG of a unit where the computer's advice would put it. The umpire's tools have none. */
  ghost?(ghost: SketchedGhost): ComponentChildren;
  tapGround(spot: Spot): void;
  /** Takes back the last thing picked. */
  escape(): void;
  dispose(): void;
}

export interface Controls extends TableDisplay {
  /** The unit that is picked, or 0. */
  selected: ReadonlySignal<number>;
  /** A strip along one side of the table, in a guided battle. */
  coach?: ComponentChildren;
  /** Sends the move that is plotted, if there is one. */
  confirm(): void;
}

export type ControlsFor = (game: Game, viewport: Viewport) => Controls;

/** A rule set's part of a replay. */
export interface ReplayPart {
  display(game: BattleView, viewport: Viewport): TableDisplay;
  /** Words for an event that play leaves to the pieces, since a replay can stop at it. */
  gloss?(game: BattleView, event: Event): Line | undefined;
}

export interface RangesProps {
  game: BattleView;
  /** The unit that is picked, or 0. */
  selected?: ReadonlySignal<number>;
}

export interface OrderFieldsProps {
  game: Game;
  side: Side;
  rules: WrittenOrder["rules"];
  onChange(rules: WrittenOrder["rules"]): void;
}

/** The way to write a rule set's part of a standing order. */
export interface OrderForm {
  /** What a new order starts as. */
  fresh: WrittenOrder["rules"];
  Fields: ComponentType<OrderFieldsProps>;
}
