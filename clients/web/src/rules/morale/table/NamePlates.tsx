import { Side } from "@gen/core/v1/basics_pb";
import { Action } from "@gen/morale/v1/orders_pb";
import { type Company, Presence } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Box,
  between,
  boxOf,
  contains,
  distance,
  offset,
  placed,
  pointsOf,
  type Spot,
} from "@/table/geometry";
import { type Labelled, placeLabels } from "@/table/labels";
import { tableBox } from "@/table/terrain/Ground";
import { letteredGround } from "@/table/terrain/Lettering";
import { textWidth } from "@/table/text-width";
import type { Desk } from "../desk";
import { figureSpots, ranksOf } from "../figures";
import { flagSpot, handlersFor } from "./CompanyPiece";

const FONT = 13.5;
const HEIGHT = 19;
/** Room for a mark after the name, in pixels. */
const MARK = 8;

const plateWidth = ({ name }: Company): number => textWidth(name, FONT) + 12;

interface Plate extends Labelled {
  company: Company;
  figures: Spot[];
}

function platesOf({ forces: { settings } }: Desk, companies: Company[], pixel: number): Plate[] {
  return companies.flatMap((company) => {
    const { id, pose, presence, men, formation } = company;
    if (!pose || presence !== Presence.ON_TABLE) return [];
    const ranks = ranksOf(men, formation, settings);
    const foot = flagSpot(pose, ranks);
    const flag: Box = boxOf([foot, { x: foot.x + 130, y: foot.y + 150 }]);
    const figures = figureSpots(pose, ranks);
    const ground = [...figures.map((spot) => boxOf([spot], ranks.base * 0.6)), flag];
    const size = { width: (plateWidth(company) + MARK) * pixel, height: (HEIGHT + 2) * pixel };
    const behind = offset(pose, -ranks.depth - size.height);
    return [{ id, company, ground, behind, figures, ...size }];
  });
}

/** A gold count of actions left for a company that can act, and a Z for a sleeper. */
function Mark({ desk, company }: { desk: Desk; company: Company }): JSX.Element | null {
  const left = desk.picks.canAct(company.id) ? desk.picks.choicesFor(company.id)?.actionsLeft : 0;
  if (!left && !company.asleep) return null;
  return (
    <g
      class={left ? "plate-mark" : "plate-mark asleep"}
      transform={`translate(${plateWidth(company) / 2 + 4} 0)`}
    >
      <circle r={7.5} />
      <text y={4}>{left || "z"}</text>
    </g>
  );
}

/** A name that lies where a move could end gives way, so that a tap means the ground under it. */
function inTheWay({ picks, reach }: Desk, at: Spot): boolean {
  if (picks.action !== Action.MOVE || !reach) return false;
  return contains(reach.allMoves.length ? reach.allMoves : reach.oneMove, at);
}

function NamePlate({
  desk,
  plate: { company, figures },
  at,
  pixel,
}: {
  desk: Desk;
  plate: Plate;
  at: Spot;
  pixel: number;
}): JSX.Element {
  const width = plateWidth(company);
  const [nearest = at] = [...figures].sort((a, b) => distance(a, at) - distance(b, at));
  const edge = between(nearest, at, 50 / Math.max(50, distance(nearest, at)));
  return (
    <g
      class={inTheWay(desk, at) ? "in-the-way" : ""}
      style={{ color: desk.forces.livery(company.side).colour }}
      {...handlersFor(desk, company)}
    >
      <polyline class="leader" points={pointsOf([at, edge])} />
      <g class="plate" transform={`${placed(at)} scale(${pixel})`}>
        <rect
          x={-width / 2}
          y={-HEIGHT / 2}
          width={width}
          height={HEIGHT}
          rx={company.side === Side.ATTACKER ? HEIGHT / 2 : 0}
        />
        <text y={4.5} font-size={FONT}>
          {company.name}
        </text>
        <Mark desk={desk} company={company} />
      </g>
    </g>
  );
}

/** Names keep their size at any zoom, down to where the table is too small to hold them. */
export function NamePlates({ desk }: { desk: Desk }): JSX.Element {
  const { companies } = desk.picks.view;
  const pixel = Math.min(14, desk.viewport.pixel.value);
  const { terrain } = desk.forces.scenario;
  const lettering = useMemo(() => letteredGround(terrain), [terrain]);
  const widths = companies.map(plateWidth).join();
  const { plates, places } = useMemo(() => {
    const plates = platesOf(desk, companies, pixel);
    return { plates, places: placeLabels(plates, tableBox(terrain, 60), lettering) };
  }, [desk, companies, pixel, widths, lettering]);
  const beat = desk.game.playback.beat.value?.event.kind;
  const moving =
    beat?.case === "morale" && beat.value.kind.case === "moved" ? beat.value.kind.value.company : 0;
  return (
    <g>
      {plates.map(
        (plate) =>
          plate.id !== moving && (
            <NamePlate
              key={plate.id}
              desk={desk}
              plate={plate}
              at={places.get(plate.id) ?? plate.behind}
              pixel={pixel}
            />
          ),
      )}
    </g>
  );
}
