import { EdgeSchema, Side } from "@gen/core/v1/basics_pb";
import { Measure } from "@gen/core/v1/setting_pb";
import { FormationSchema } from "@gen/morale/v1/table_pb";
import { type Setting, scaleOf } from "@/screens/house-rules/settings";
import { INCH, type Spot } from "@/table/geometry";
import { DIALECTS, type Dialect, wordOf } from "./dialects";
import {
  type Army,
  type Draft,
  type Feature,
  featureIn,
  type Group,
  groupIn,
  type Item,
  type Key,
  type Start,
  type Term,
  type Unit,
} from "./draft";
import { kindWord, usualSize } from "./kinds";
import {
  entry,
  flow,
  type Keys,
  type Line,
  listed,
  pairs,
  paragraphs,
  prose,
  under,
} from "./lines";

/** A draft as a scenario file. */
export interface Writing {
  text: string;
  /** Lines count from 1, as in a fault. */
  itemAt(line: number): Item | undefined;
}

const SIDES = {
  [Side.UNSPECIFIED]: "draw",
  [Side.ATTACKER]: "attacker",
  [Side.DEFENDER]: "defender",
} as const;

const inInches = (length: number): number => Math.round(length) / INCH;
const point = ({ x, y }: Spot): number[] => [inInches(x), inInches(y)];
const given = (text: string): string | undefined => text.trim() || undefined;
const yes = (so?: boolean): string | undefined => (so ? "yes" : undefined);

function namesOf(draft: Draft, keys: Key[]): string[] | undefined {
  return keys.length ? keys.map((key) => featureIn(draft, key)?.name.trim() ?? "") : undefined;
}

function settingValue(setting: Setting, value: number): string | number {
  const choice = setting.choices?.find((each) => each.value === value);
  if (choice) return choice.label.toLowerCase();
  return setting.measure === Measure.PERCENT ? `${value}%` : value / scaleOf(setting);
}

function settingLines({ rules, settings }: Draft): Line[] {
  return DIALECTS[rules].settings.flatMap((setting) => {
    const value = settings[setting.name] ?? setting.standard;
    if (value === setting.standard) return [];
    return pairs({ [setting.name]: settingValue(setting, value) }, "settings");
  });
}

function shapeKeys({ kind, shape }: Feature): Keys {
  if (shape.kind === "outline") return { outline: shape.points.map(point) };
  if (shape.kind === "path") {
    const width = shape.width === usualSize(kind) ? undefined : inInches(shape.width);
    return { path: shape.points.map(point), width };
  }
  const [width, depth] = [inInches(shape.width), inInches(shape.depth)];
  const size = width === depth ? width : [width, depth];
  return { at: point(shape), size, facing: shape.facing || undefined };
}

function featureLines(feature: Feature): Line[] {
  const { key, kind, name } = feature;
  return entry({ kind: kindWord(kind), name: given(name), ...shapeKeys(feature) }, key);
}

function startKeys(start: Start): Keys {
  if (start.kind === "placed") {
    const { at, formation, asleep } = start;
    const drawnUp = formation && wordOf(FormationSchema, formation);
    return { at: point(at), facing: at.facing, formation: drawnUp, asleep: yes(asleep) };
  }
  if (start.kind !== "arrives") return { hidden: yes(start.kind === "hidden") };
  const { turn, entry, edge } = start;
  const by = edge ? { edge: wordOf(EdgeSchema, edge) } : { at: entry && point(entry) };
  return { arrives: { turn, ...by } };
}

function unitKeys(dialect: Dialect, unit: Unit): Keys {
  return {
    troops: dialect.troops(unit.troops),
    ...startKeys(unit.start),
    [dialect.losses]: unit.losses || undefined,
    group: given(unit.stressGroup),
  };
}

/** What all of a group's units have alike is said once, on the group. */
function alike([first, ...rest]: Keys[]): Keys {
  const shared = ["troops", "arrives", "hidden", "group"].filter((key) =>
    rest.every((other) => JSON.stringify(other[key]) === JSON.stringify(first?.[key])),
  );
  return Object.fromEntries(shared.map((key) => [key, first?.[key]]));
}

/** A unit has a line to itself, so that a fault is found at the very unit. */
function groupLines(dialect: Dialect, { key, name, units }: Group): Line[] {
  const shared = alike(units.map((unit) => unitKeys(dialect, unit)));
  const lines = units.flatMap((unit) => {
    const own = Object.entries(unitKeys(dialect, unit)).filter(
      ([each, value]) => value !== undefined && !(each in shared),
    );
    const name = unit.name.trim();
    const text = flow(own.length ? { name, ...Object.fromEntries(own) } : name);
    return listed([{ text, item: unit.key }]);
  });
  return listed([
    ...pairs({ name: name.trim(), ...shared }, key),
    ...under(dialect.units, lines, key),
  ]);
}

function armyLines(draft: Draft, army: Army): Line[] {
  const item = army.side === Side.ATTACKER ? "attacker" : "defender";
  const dialect = DIALECTS[draft.rules];
  const keys = {
    name: given(army.name),
    adjective: given(army.adjective),
    edge: wordOf(EdgeSchema, army.edge),
    holds: army.holds === "all" ? "all" : namesOf(draft, army.holds),
    hides_in: namesOf(draft, army.hidesIn),
  };
  const groups = army.groups.flatMap((group) => groupLines(dialect, group));
  const lines = [
    ...pairs(keys, item),
    ...prose("briefing", army.briefing, item),
    ...under(dialect.groups, groups, item),
  ];
  return under(item, lines, item);
}

function termKeys(draft: Draft, term: Term): Keys {
  if (term.kind === "breakPoint") return { break_point: { lost: `${term.percent}%` } };
  if (term.kind === "turnLimit")
    return { turn_limit: { turns: term.turns, winner: SIDES[term.winner] } };
  const places = { all_of: namesOf(draft, term.allOf), any_of: namesOf(draft, term.anyOf) };
  return { hold_places: { side: SIDES[term.side], ...places } };
}

function cacheLines(draft: Draft): Line[] {
  if (!draft.caches) return [];
  const { hiddenBy, names, towns } = draft.caches;
  const blocks = towns.flatMap((town) =>
    listed([{ text: flow(namesOf(draft, town) ?? []), item: "caches" }]),
  );
  const keys = pairs({ hidden_by: SIDES[hiddenBy], names }, "caches");
  return under("caches", [...keys, ...under("towns", blocks, "caches")], "caches");
}

function fogLines(draft: Draft): Line[] {
  const battalion = groupIn(draft, draft.fog?.battalion)?.name.trim();
  return pairs({ fog: draft.fog && { battalion } }, "fog");
}

function demolitionLines(draft: Draft): Line[] {
  if (!draft.demolition) return [];
  const { side, target } = draft.demolition;
  const keys = { side: SIDES[side], target: featureIn(draft, target)?.name.trim() };
  return pairs({ demolition: keys }, "demolition");
}

function headLines({ comment, title, rules, guided, summary }: Draft): Line[] {
  const remarks = comment.trim() ? comment.trim().split(/\r\n?|\n/) : [];
  return [
    ...remarks.map((remark): Line => ({ text: `# ${remark}`.trimEnd(), item: "title" })),
    ...pairs({ title: title.trim(), rules: DIALECTS[rules].rules, guided: yes(guided) }, "title"),
    ...prose("summary", summary, "title"),
  ];
}

export function write(draft: Draft): Writing {
  const terms = draft.victory.flatMap((term) => listed(pairs(termKeys(draft, term), term.key)));
  const lines = paragraphs([
    headLines(draft),
    under("settings", settingLines(draft), "settings"),
    pairs({ table: { width: inInches(draft.width), depth: inInches(draft.depth) } }, "table"),
    under("terrain", draft.features.flatMap(featureLines), "terrain"),
    ...draft.armies.map((army) => armyLines(draft, army)),
    fogLines(draft),
    cacheLines(draft),
    demolitionLines(draft),
    terms.length ? under("victory", terms, "victory") : pairs({ victory: [] }, "victory"),
  ]);
  return {
    text: lines.map(({ text }) => `${text}\n`).join(""),
    itemAt: (line) => lines[line - 1]?.item,
  };
}
