import { create } from "@bufbuild/protobuf";
import { FeatureKind } from "@gen/core/v1/terrain_pb";
import { SettingsSchema } from "@gen/morale/v1/settings_pb";
import { Formation } from "@gen/morale/v1/table_pb";
import type { EditorPart } from "@/kit/editor/part";
import { inCampaign } from "@/kit/editor/scenario";
import { settingOf } from "@/kit/editor/values";
import { clamp } from "@/table/geometry";
import { settingsIn } from "@/widgets/house-rules/settings";
import { morale } from "..";
import { middleSpot } from "../figures";
import { FigureGlyphs } from "../table/Figures";
import { CachesForm } from "./CachesForm";
import {
  CompanyBody,
  companyRanks,
  FormationFields,
  formationOf,
  fullStrength,
  isAsleep,
  LeaderField,
  leaderOf,
} from "./companies";
import { FogForm } from "./FogForm";
import { livery, troops } from "./troops";

export const editor: EditorPart = {
  ruleSet: morale,
  rules: "morale",
  about: "Companies of the horse-and-musket wars, with volleys and melees.",
  settings: settingsIn({ schema: SettingsSchema, values: create(SettingsSchema) }),
  hasCoach: true,
  lacks: [FeatureKind.MINEFIELD],
  keys: {
    groups: "battalions",
    units: "companies",
    sizes: { least: "battalion_min", most: "battalion_max" },
    losses: "limbo",
    placed: ["formation", "asleep"],
    personal: ["leader"],
    namingAreas: ["towns"],
    namingGroups: ["battalion"],
  },
  words: {
    losses: "Men in limbo",
    hidden: "Woodsmen only. They may appear in any wood, by the rule of the minutemen.",
    anchor: "the middle of its front",
  },
  troops,
  recruits: [
    {
      troops: "British regulars",
      groupNames: ["Foot", "Grenadiers", "Fusiliers", "Guards", "Highlanders", "Marines"],
    },
    {
      troops: "American regulars",
      groupNames: ["Continentals", "Virginia", "Maryland", "Delaware", "Jersey", "Carolina"],
    },
  ],
  numbering: "ordinal",
  groupSize: () => clamp(3, settingOf("battalion_min"), settingOf("battalion_max")),
  // In a scenario, only a company that is on the table can start with every man in limbo.
  mostLosses: (company) =>
    fullStrength(company) - (inCampaign(company) || company.at("at").exists ? 0 : 1),
  arrivesAlongEdges: false,
  remarkOn: (company) => leaderOf(company) && `led by ${leaderOf(company)}`,
  describePlaced(company) {
    if (isAsleep(company)) return "asleep";
    return formationOf(company) === Formation.COLUMN ? "in column" : undefined;
  },
  PlacedFields: FormationFields,
  unitFields: { faults: /\bleader\b/i, Fields: LeaderField },
  sections: [
    { key: "fog", page: "forces", Form: FogForm },
    { key: "caches", page: "victory", Form: CachesForm },
  ],
  livery,
  footprint(company, at) {
    const ranks = companyRanks(company);
    return { ...at, ...middleSpot(at, ranks), width: ranks.width, depth: ranks.depth };
  },
  Body: CompanyBody,
  Glyphs: FigureGlyphs,
};
