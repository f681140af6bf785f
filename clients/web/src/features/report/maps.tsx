import type { View } from "@gen/v1/play_pb";
import type { JSX } from "preact";
import { frameAround, inside } from "@/kit/report/frame";
import { HalfNarrator } from "@/kit/report/half-narrator";
import { asSentence } from "@/kit/report/prose";
import { SIDES } from "@/kit/report/summary";
import { tellRise } from "@/kit/report/swings";
import type { TurningPoint } from "@/kit/report/turning-points";
import type { UnitInfo } from "@/kit/unit-info";
import { between, distance, INCH, type Spot } from "@/table/geometry";
import { BattleMap, type Stroke, wholeTable } from "./BattleMap";
import { halfCalled, type ReportData } from "./report-data";

type Props = { report: ReportData };

/** Whatever is farther than this from the heart of a turning point is left off its map. */
const SAME_FIGHT = 28 * INCH;
const LEAST_ARROW = 7 * INCH;

/** Lost, and gone from the table. A collapsed stand is lost, but is still there to be seen. */
function fallenIn({ adapter }: ReportData, view: View): UnitInfo[] {
  return adapter.units(view).filter(({ lastPose }) => lastPose);
}

function tellAbsent({ adapter }: ReportData, view: View): string {
  const units = adapter.units(view);
  const narrator = new HalfNarrator(adapter, units, new Map());
  const tell = (lead: string, wanted: (unit: UnitInfo) => boolean): string[] => {
    const names = SIDES.flatMap((side) => {
      const ids = units.filter((unit) => unit.side === side && wanted(unit)).map(({ id }) => id);
      return ids.length > 0 ? narrator.names(ids) : [];
    });
    return names.length > 0 ? [`${lead}: ${names.join("; ")}.`] : [];
  };
  return [
    ...tell("Not on the table", ({ pose, removed, left }) => !pose && !removed && !left),
    ...tell("Gone by the exit", ({ left }) => left),
  ].join(" ");
}

export function OpeningMap({ report }: Props): JSX.Element {
  const { scenario, history, review } = report;
  const step = review.steps[0]?.number ?? 0;
  return (
    <BattleMap report={report} view={history.start} step={step} title="The table at the start">
      {scenario.summary && `The scenario: “${scenario.summary.trim()}”`}{" "}
      {tellAbsent(report, history.start)}
    </BattleMap>
  );
}

export function ClosingMap({ report }: Props): JSX.Element {
  const { history, review } = report;
  const fallen = fallenIn(report, history.end);
  const title = history.result ? "The table at the end" : "The table as it stands";
  return (
    <BattleMap
      report={report}
      view={history.end}
      step={review.steps.at(-1)?.number ?? 0}
      title={history.result?.typedIn ? "The table as play online left it" : title}
      fallen={fallen}
    >
      {tellAbsent(report, history.end)} {fallen.length > 0 && <small>A cross marks a loss.</small>}
    </BattleMap>
  );
}

/** Where the units stood before and after, and the places, as far as they are near the weightiest. */
function spotsOf({ adapter }: ReportData, { units, places, before, after }: TurningPoint): Spot[] {
  const all = [after, before].flatMap((view) => adapter.units(view));
  const stood = units.flatMap((id) =>
    all.flatMap((unit) => (unit.id === id && (unit.pose ?? unit.lastPose)) || []),
  );
  const [heart] = [...stood, ...places];
  return [...stood.filter((spot) => heart && distance(spot, heart) < SAME_FIGHT), ...places];
}

/** Adds each side's nearest unit, if it is near, so that a map shows who was fighting whom. */
function withBothSides({ adapter }: ReportData, view: View, spots: Spot[]): Spot[] {
  const gap = (spot: Spot): number => Math.min(...spots.map((each) => distance(each, spot)));
  const nearest = SIDES.flatMap((side) =>
    adapter
      .units(view)
      .flatMap((unit) => (unit.side === side && !unit.lost && unit.pose) || [])
      .filter((spot) => gap(spot) < SAME_FIGHT)
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, 1),
  );
  return [...spots, ...nearest];
}

/** From where each unit was to a little short of where it is. */
function arrowsOf({ adapter }: ReportData, before: View, after: View): Stroke[] {
  const earlier = adapter.units(before);
  return adapter.units(after).flatMap(({ id, side, pose, lastPose }) => {
    const was = earlier.find((unit) => unit.id === id);
    const [from, to] = [was?.pose ?? was?.lastPose, pose ?? lastPose];
    if (!from || !to || distance(from, to) < LEAST_ARROW) return [];
    const short = between(to, from, (1.5 * INCH) / distance(from, to));
    return [{ from, to: short, colour: adapter.presenter.livery(side).colour }];
  });
}

/** The table just after the swing, with the moves that made it. */
export function TurningPointMap({ report, point }: Props & { point: TurningPoint }): JSX.Element {
  const { half, step, before, after: view, units: ringed, text } = point;
  const frame = frameAround(
    withBothSides(report, view, spotsOf(report, point)),
    wholeTable(report),
  );
  const fallen = fallenIn(report, view).filter(({ id }) => ringed.includes(id));
  const arrows = arrowsOf(report, before, view).filter(({ to }) => inside(frame, to));
  const key = [
    fallen.length > 0 && "a cross marks a loss",
    arrows.length > 0 && "arrows show the moves",
  ].filter(Boolean);
  return (
    <BattleMap
      report={report}
      title={halfCalled(report, half)}
      {...{ view, step, frame, ringed, fallen, arrows }}
    >
      {text} {asSentence(tellRise(point, report.adapter))}{" "}
      {key.length > 0 && <small>{asSentence(key.join(", and "))}</small>}
    </BattleMap>
  );
}
