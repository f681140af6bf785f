import { create } from "@bufbuild/protobuf";
import { SettingsSchema } from "@gen/increments/v1/settings_pb";
import type { EditorPart } from "@/kit/editor/part";
import { inCampaign } from "@/kit/editor/scenario";
import { makeupOfUnit } from "@/kit/editor/troop-types";
import { settingOf } from "@/kit/editor/values";
import { settingsIn } from "@/widgets/house-rules/settings";
import { increments } from "..";
import { DemolitionForm } from "./DemolitionForm";
import { HidingPlacesField, StandBody, StressGroupField } from "./stands";
import { fullTraits, livery, troops } from "./troops";

export const editor: EditorPart = {
  ruleSet: increments,
  rules: "time increments",
  about: "Platoons and tanks of the Second World War, or troops of your own.",
  settings: settingsIn({ schema: SettingsSchema, values: create(SettingsSchema) }),
  hasCoach: false,
  lacks: [],
  keys: {
    groups: "companies",
    units: "stands",
    sizes: { most: "stress_group_max" },
    losses: "permanent_lp",
    placed: [],
    personal: [],
    namingAreas: ["hides_in", "target"],
    namingGroups: [],
  },
  words: {
    losses: "Permanent Loss Points",
    hidden: "They may turn up in cover that they can enter, or walk on from their own edge.",
    anchor: "its middle",
  },
  troops,
  recruits: [
    { troops: "rifles", groupNames: ["Able", "Baker", "Charlie", "Dog", "Easy", "Fox"] },
    { troops: "rifles", groupNames: ["King", "Love", "Mike", "Nan", "Oboe", "Peter"] },
  ],
  numbering: "cardinal",
  groupSize: () => 3,
  mostLosses: (stand) => fullTraits(makeupOfUnit(stand)).destroyedAt - (inCampaign(stand) ? 0 : 1),
  arrivesAlongEdges: true,
  unitFields: { faults: /stress group/i, scenarioOnly: true, Fields: StressGroupField },
  armyFields: { faults: /hides_in|\b(house|cover)\b/i, Fields: HidingPlacesField },
  sections: [{ key: "demolition", page: "victory", Form: DemolitionForm }],
  livery,
  footprint(_, at) {
    const size = settingOf("stand_size");
    return { ...at, facing: 0, width: size, depth: size };
  },
  Body: StandBody,
};
