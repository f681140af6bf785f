import { create } from "@bufbuild/protobuf";
import { Side } from "@gen/core/v1/basics_pb";
import { type Place, ProgressSchema, type Result } from "@gen/core/v1/victory_pb";
import { type Event, type SeenStep, type View, ViewSchema } from "@gen/v1/play_pb";
import { outlastsUndo, takesUp, undoneAmong } from "@/battle/undone";
import type { ReportAdapter } from "./report-adapter";

/** An event that stands, with the table on either side of it. */
export interface Happening {
  event: Event;
  step: number;
  before: View;
  after: View;
}

export interface Half {
  turn: number;
  phasing: Side;
  /** The step in which it began. */
  step: number;
  happenings: Happening[];
  before: View;
  after: View;
}

/** A battle without what was taken back. */
export interface History {
  /** At least one. Whatever was done before play belongs to the first. */
  halves: Half[];
  /** After any deployment. */
  start: View;
  /** With both sides' secrets, once the battle is over. */
  end: View;
  /** The last result that was given. */
  result?: Result;
}

function withPlace(view: View, taken: Place): View {
  const progress = view.progress ?? create(ProgressSchema);
  const places = [...progress.places.filter(({ feature }) => feature !== taken.feature), taken];
  return { ...view, progress: { ...progress, places } };
}

function apply({ presenter }: ReportAdapter, view: View, event: Event): View {
  const { kind } = event;
  if (kind.case === "placeTaken") return withPlace(view, kind.value);
  if (kind.case === "gameEnded") return { ...view, rules: kind.value.units?.rules ?? view.rules };
  return presenter.apply(view, event);
}

/** Few steps come with a view, so the table is carried forward from the last that did. */
function happeningsOf(steps: SeenStep[], start: View, adapter: ReportAdapter): Happening[] {
  const numbers = new Map(steps.flatMap(({ number, events }) => events.map((e) => [e, number])));
  const undone = undoneAmong([...numbers.keys()], (event) => numbers.get(event) ?? 0);
  const happenings: Happening[] = [];
  let table = start;
  for (const { number: step, events, view } of steps) {
    const standing = events.filter((event) => !undone.has(event) && !outlastsUndo(event));
    for (const event of standing) {
      const before = table;
      table = apply(adapter, before, event);
      happenings.push({ event, step, before, after: table });
    }
    if (standing.length > 0 && view) table = view;
  }
  return happenings;
}

function halvesOf(happenings: Happening[], start: View): Half[] {
  const { turn = 1, phasing = Side.ATTACKER } = start.progress ?? {};
  let half: Half = { turn, phasing, step: 0, happenings: [], before: start, after: start };
  const halves = [half];
  for (const happening of happenings) {
    const { event, step, before, after } = happening;
    const began = event.kind.case === "halfBegan" ? event.kind.value : half;
    if (began.turn !== half.turn || began.phasing !== half.phasing) {
      half = { turn: began.turn, phasing: began.phasing, step, happenings: [], before, after };
      halves.push(half);
    }
    half.step ||= step;
    half.happenings.push(happening);
    half.after = after;
  }
  return halves;
}

export const halfWith = ({ halves }: History, happening?: Happening): Half | undefined =>
  happening && halves.find(({ happenings }) => happenings.includes(happening));

/** The table of a refight that begins in mid-play. */
function tableTakenUp(first: SeenStep | undefined): View | undefined {
  const [laid] = (first?.events ?? []).flatMap(({ kind }) =>
    kind.case === "rewound" && takesUp(kind.value) ? kind.value : [],
  );
  return laid && (laid.table ?? first?.view);
}

export function historyOf(steps: SeenStep[], adapter: ReportAdapter): History {
  const { scenario, opening } = adapter;
  const fresh = { ...create(ViewSchema), progress: scenario.start, rules: opening };
  const bare = tableTakenUp(steps[0]) ?? fresh;
  const happenings = happeningsOf(steps, bare, adapter);
  const first = (wanted: Event["kind"]["case"]): Happening | undefined =>
    happenings.find(({ event }) => event.kind.case === wanted);
  const start = (first("deployed") && first("halfBegan")?.before) ?? bare;
  const ending = happenings.findLast(({ event }) => event.kind.case === "gameEnded");
  const kind = ending?.event.kind;
  return {
    halves: halvesOf(happenings, start),
    start,
    end: ending?.after ?? steps.at(-1)?.view ?? happenings.at(-1)?.after ?? start,
    result: kind?.case === "gameEnded" ? kind.value.result : undefined,
  };
}
