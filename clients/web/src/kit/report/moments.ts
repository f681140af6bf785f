import { MomentKind, type Review } from "@gen/v1/archive_pb";
import type { Event, Scenario } from "@gen/v1/play_pb";
import { armyOf, listOf } from "@/lib/words";
import { boxOf, middleOf } from "@/table/geometry";
import { objectivesOf } from "@/table/Places";
import type { Half, Happening, History } from "./history";
import { distinct, gathered, inWords } from "./prose";
import type { Incident, ReportAdapter } from "./report-adapter";
import { placeCalled } from "./whereabouts";

/** A key moment, found in the history and put into words. */
export interface Moment extends Incident {
  kind: MomentKind;
  half: Half;
  happening: Happening;
  weight: number;
}

/** They choose the heading of each turn. */
const WEIGHTS: Record<MomentKind, number> = {
  [MomentKind.UNSPECIFIED]: 0,
  [MomentKind.END]: 0,
  [MomentKind.RULING]: 0,
  [MomentKind.PLACE_TAKEN]: 1,
  [MomentKind.MELEE]: 2,
  [MomentKind.UNIT_LOST]: 3,
  [MomentKind.OBJECTIVE]: 5,
};

function incidentOf(event: Event, adapter: ReportAdapter): Incident | undefined {
  if (event.kind.case !== "placeTaken") return adapter.incident(event);
  const { scenario } = adapter;
  const { holder, feature } = event.kind.value;
  const outline = scenario.terrain?.features.find(({ id }) => id === feature)?.points;
  return {
    headline: `the ${armyOf(scenario, holder).name} take ${placeCalled(scenario, feature)}`,
    units: [],
    spot: outline && middleOf(boxOf(outline)),
  };
}

function weightOf(kind: MomentKind, event: Event, scenario: Scenario): number {
  const wins =
    event.kind.case === "placeTaken" && objectivesOf(scenario).includes(event.kind.value.feature);
  return WEIGHTS[wins ? MomentKind.OBJECTIVE : kind];
}

export function momentsOf(review: Review, history: History, adapter: ReportAdapter): Moment[] {
  const kinds = new Map(
    review.moments.map(({ index, event, kind }) => [review.steps[index]?.events[event], kind]),
  );
  return history.halves.flatMap((half) =>
    half.happenings.flatMap((happening) => {
      const { event } = happening;
      const kind = kinds.get(event);
      const incident = kind && incidentOf(event, adapter);
      if (!incident) return [];
      return [
        { ...incident, kind, half, happening, weight: weightOf(kind, event, adapter.scenario) },
      ];
    }),
  );
}

/** What befell several units alike is said once, and of many, only their number. */
export function headlinesOf(moments: Moment[], { presenter, words }: ReportAdapter): string[] {
  const alike = gathered(moments, ({ ofSeveral, headline }) => ofSeveral ?? headline);
  return alike.map((same) => {
    const [{ ofSeveral, headline }] = same;
    const names = distinct(same.flatMap(({ units }) => units)).map(presenter.name);
    if (!ofSeveral || names.length < 2) return headline;
    return `${names.length > 2 ? `${inWords(names.length)} ${words.unit.many}` : listOf(names)} ${ofSeveral}`;
  });
}

/** The weightiest first, and of equals the earliest. */
export function byWeight(moments: Moment[]): Moment[] {
  return [...moments].sort((a, b) => b.weight - a.weight);
}
