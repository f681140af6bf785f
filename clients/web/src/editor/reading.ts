import { type Arrival, Side } from "@gen/core/v1/basics_pb";
import { FeatureKind, type Feature as ReadFeature } from "@gen/core/v1/terrain_pb";
import type { Victory } from "@gen/core/v1/victory_pb";
import * as increments from "@gen/increments/v1/table_pb";
import * as morale from "@gen/morale/v1/table_pb";
import type { Briefing, Scenario } from "@gen/v1/play_pb";
import { ruleSetOf } from "@/rules/registry";
import { settingsIn } from "@/screens/house-rules/settings";
import type { Spot, Stance } from "@/table/geometry";
import { objectivesOf } from "@/table/Places";
import { armyOf } from "@/words";
import {
  type Army,
  armyIn,
  blank,
  type Draft,
  type Key,
  newKey,
  type Shape,
  type Start,
  type Term,
  type Unit,
} from "./draft";
import { KINDS } from "./kinds";
import { rectangleOf } from "./shapes";

const spotOf = ({ x, y }: Spot): Spot => ({ x, y });
const stanceOf = ({ x, y, facing }: Stance): Stance => ({ x, y, facing });

/** Only a rectangle may overhang the table, so one that does must stay a rectangle. */
function shapeOf({ kind, points: read, width }: ReadFeature, table: Draft): Shape {
  const points = read.map(spotOf);
  if (width > 0) return { kind: "path", points, width };
  const built = KINDS.some((each) => each.kind === kind && each.shape === "rectangle");
  const overhangs = points.some(({ x, y }) => x < 0 || y < 0 || x > table.width || y > table.depth);
  return ((built || overhangs) && rectangleOf(points)) || { kind: "outline", points };
}

function termsOf(draft: Draft, { kind }: Victory): Term[] {
  const key = newKey(draft);
  switch (kind.case) {
    case "holdPlaces": {
      const { side, allOf, anyOf } = kind.value;
      return [{ key, kind: kind.case, side, allOf, anyOf }];
    }
    case "turnLimit":
      return [{ key, kind: kind.case, turns: kind.value.turns, winner: kind.value.winner }];
    case "breakPoint":
      return [{ key, kind: kind.case, percent: kind.value.percent }];
    default:
      return [];
  }
}

const idsOf = ({ terrain }: Scenario, kind: FeatureKind): Key[] =>
  terrain?.features.filter((feature) => feature.kind === kind).map(({ id }) => id) ?? [];

/** "All" is every town block and every objective, and nothing else. */
function holdingsOf(scenario: Scenario, side: Side): Army["holds"] {
  const all = new Set([...idsOf(scenario, FeatureKind.TOWN), ...objectivesOf(scenario)]);
  const places = scenario.start?.places ?? [];
  const held = places.filter(({ holder }) => holder === side).map(({ feature }) => feature);
  return all.size > 0 && held.length === all.size && held.every((id) => all.has(id)) ? "all" : held;
}

function readArmy(scenario: Scenario, briefings: Briefing[], side: Side): Army {
  const { name, adjective, edge } = armyOf(scenario, side);
  const briefing = briefings.find((each) => each.side === side)?.text ?? "";
  const holds = holdingsOf(scenario, side);
  return { side, name, adjective, edge, briefing, holds, hidesIn: [], groups: [] };
}

function arriving(arrival: Arrival | undefined): Start {
  if (!arrival) return { kind: "unplaced" };
  const { turn, by } = arrival;
  return by.case === "entry"
    ? { kind: "arrives", turn, entry: spotOf(by.value) }
    : { kind: "arrives", turn, edge: by.value };
}

function companyStart({ presence, pose, formation, asleep, arrival }: morale.Company): Start {
  if (presence === morale.Presence.HIDDEN) return { kind: "hidden" };
  return pose ? { kind: "placed", at: stanceOf(pose), formation, asleep } : arriving(arrival);
}

function readMorale(draft: Draft, { battalions, start, fog, caches }: morale.Setup): void {
  const unitOf = (company: morale.Company): Unit => ({
    key: newKey(draft),
    name: company.name,
    troops: company.troops,
    start: companyStart(company),
    losses: company.limbo,
    stressGroup: "",
  });
  for (const { id, name, side } of battalions) {
    const key = newKey(draft);
    const units = start?.companies.filter(({ battalion }) => battalion === id).map(unitOf) ?? [];
    armyIn(draft, side).groups.push({ key, name, units });
    if (fog?.battalion === id) draft.fog = { battalion: key };
  }
  draft.caches = caches && {
    hiddenBy: caches.hiddenBy,
    names: start?.caches.map(({ name }) => name) ?? [],
    towns: caches.towns.map(({ blocks }) => blocks),
  };
}

function standStart({ presence, pose, arrival }: increments.Stand): Start {
  if (presence === increments.Presence.HIDDEN) return { kind: "hidden" };
  return pose ? { kind: "placed", at: stanceOf(pose) } : arriving(arrival);
}

/** The server keeps no stress group's name, so each takes that of its first company if it can. */
function stressGroupNames({ companies, start }: increments.Setup): Map<number, string> {
  const names = new Map<number, string>();
  for (const { group, company } of start?.stands ?? []) {
    if (names.has(group)) continue;
    const own = companies.find(({ id }) => id === company)?.name ?? "";
    names.set(group, [...names.values()].includes(own) ? `Stress group ${group}` : own);
  }
  return names;
}

function readIncrements(draft: Draft, setup: increments.Setup, houses: Key[]): void {
  const groupNames = stressGroupNames(setup);
  for (const { id, name, side } of setup.companies) {
    const unitOf = (stand: increments.Stand): Unit => ({
      key: newKey(draft),
      name: stand.name,
      troops: stand.troops,
      start: standStart(stand),
      losses: stand.permanentLp,
      stressGroup: groupNames.get(stand.group) === name ? "" : (groupNames.get(stand.group) ?? ""),
    });
    const units = setup.start?.stands.filter(({ company }) => company === id).map(unitOf) ?? [];
    armyIn(draft, side).groups.push({ key: newKey(draft), name, units });
  }
  for (const army of draft.armies) {
    const own = army.side === Side.ATTACKER ? setup.attackerHouses : setup.defenderHouses;
    army.hidesIn = own.join() === houses.join() ? [] : own;
  }
  const { demolition } = setup;
  draft.demolition = demolition && { side: demolition.side, target: demolition.target };
}

/** The comment that a file begins with, which is where its author is credited. */
function commentOf(file: string): string {
  const remarks = /^(?:#.*(?:\r\n?|\n))*/.exec(file)?.[0] ?? "";
  return remarks.replace(/^# ?|\r/gm, "").trim();
}

/** From what the server read in a file. A feature's id becomes its key. */
export function draftOf(scenario: Scenario, briefings: Briefing[], file: string): Draft {
  const { title, summary, guided, terrain, rules } = scenario;
  const { width = 0, depth = 0, features = [] } = terrain ?? {};
  const draft: Draft = { ...blank(rules.case ?? "morale"), title, summary, guided, width, depth };
  draft.comment = commentOf(file);
  draft.lastKey = Math.max(0, ...features.map(({ id }) => id));
  draft.features = features.map((feature) => {
    const { id, kind, name } = feature;
    return { key: id, kind, name, shape: shapeOf(feature, draft) };
  });
  for (const { name, value, standard } of settingsIn(ruleSetOf(scenario).settings(scenario))) {
    if (value !== standard) draft.settings[name] = value;
  }
  draft.victory = scenario.victory.flatMap((term) => termsOf(draft, term));
  draft.armies = [
    readArmy(scenario, briefings, Side.ATTACKER),
    readArmy(scenario, briefings, Side.DEFENDER),
  ];
  if (rules.case === "morale") readMorale(draft, rules.value);
  if (rules.case === "increments")
    readIncrements(draft, rules.value, idsOf(scenario, FeatureKind.HOUSE));
  return draft;
}
