import { Action } from "@gen/morale/v1/orders_pb";
import { type Company, Presence } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { marksOf } from "@/kit/names/marks";
import { useNamePlaces } from "@/kit/names/name-places";
import { type Box, boxOf, contains, offset, type Spot, type Stance } from "@/table/geometry";
import type { Labelled } from "@/table/labels";
import { Leader, Plate, plateSize, roomFor } from "@/table/Plate";
import { steady } from "@/ui/steady";
import { figureSpots, middleSpot, type Ranks, ranksOf } from "../figures";
import type { Forces } from "../forces";
import type { TableController, TableProps } from "../table-controller";
import { countersOf } from "./BlockCounters";
import { flagSpot, handlersFor } from "./CompanyPiece";
import { STAR } from "./Figures";
import { shakinessOf, signGround } from "./Shakiness";
import { movesOf } from "./slide";

/** Room at each end of a name for a star or a count, in pixels. */
const TRIMMING = 12;

/** A rally point stands for the figures that it lacks. */
const figuresOf = (pose: Stance, ranks: Ranks): Spot[] =>
  ranks.figures.length ? figureSpots(pose, ranks) : [middleSpot(pose, ranks)];

/** All that a company's piece covers: its bases, the arrowhead at its front, its star and its flag. */
function groundOf({ leader }: Company, pose: Stance, ranks: Ranks): Box[] {
  const slant = (pose.facing * Math.PI) / 180;
  const half = (ranks.base / 2 + 8) * (Math.abs(Math.sin(slant)) + Math.abs(Math.cos(slant)));
  const foot = flagSpot(pose, ranks);
  const { width, depth, base, figures } = ranks;
  // A short last rank leaves the stand's rear corners bare.
  const hasBareCorners = figures.length * base * base < width * depth;
  const corners = (hasBareCorners ? [-1, 1] : []).map((side) =>
    offset(pose, base / 2 - depth, (side * (width - base)) / 2),
  );
  return [
    ...[...figuresOf(pose, ranks), ...corners].map((spot) => boxOf([spot], half)),
    boxOf([offset(pose, 30)], 40),
    ...(leader ? [boxOf([offset(pose, -ranks.depth - 22)], 50)] : []),
    boxOf([foot, { x: foot.x + 145, y: foot.y + 155 }], 10),
  ];
}

interface Name extends Labelled {
  company: Company;
  figures: Spot[];
}

/** The full names of the companies that are on the table. */
export function platesOf({ settings }: Forces, companies: Company[], pixel: number): Name[] {
  return companies.flatMap((company) => {
    const { id, name, pose, presence, men, formation } = company;
    if (!pose || presence !== Presence.ON_TABLE) return [];
    const ranks = ranksOf(men, formation, settings);
    const { width, height } = plateSize(name);
    const size = roomFor({ width: width + 2 * TRIMMING, height }, pixel);
    const behind = offset(pose, -ranks.depth - size.height);
    const ground = groundOf(company, pose, ranks);
    return [{ id, company, ground, behind, figures: figuresOf(pose, ranks), ...size }];
  });
}

interface Props {
  company: Pick<Company, "name" | "side" | "leader">;
  /** Shown in place of the name. */
  mark?: string;
  figures: Spot[];
  at: Spot;
  pixel: number;
  /** The actions that it has left, if it can act. */
  left?: number;
  asleep?: boolean;
}

/** A company's name, with a star if it has a leader, a gold count if it can act, and a Z if it sleeps. */
export function NamePlate({ company, mark, figures, at, pixel, left, asleep }: Props): JSX.Element {
  const { name, side, leader } = company;
  const end = plateSize(name).width / 2 + 4;
  return (
    <>
      <Leader from={at} figures={figures} />
      <Plate {...{ name, mark, side, at, pixel }} ready={Boolean(left)}>
        {!mark && leader && (
          <path class="leader-star" d={STAR} transform={`translate(${-end} 0) scale(.8)`} />
        )}
        {!mark && (left || asleep) ? (
          <g class={left ? "plate-mark" : "plate-mark asleep"} transform={`translate(${end} 0)`}>
            <circle r={7.5} />
            <text y={4}>{left || "z"}</text>
          </g>
        ) : null}
      </Plate>
    </>
  );
}

const SteadyPlate = steady(NamePlate);

/** A name that lies where a move could end gives way, so that a tap means the ground under it. */
function inTheWay({ picks, reach, deployer }: TableController, at: Spot): boolean {
  if (deployer?.unit) return true;
  if (picks.action !== Action.MOVE || picks.offered.value || !reach) return false;
  return contains(reach.allMoves.length ? reach.allMoves : reach.oneMove, at);
}

/** A company's label on the live table, where it may shrink and must leave the company's sign clear. */
function labelOf(plate: Name, mark: string, forces: Forces, pixel: number): Labelled {
  const { company, figures: _, ...label } = plate;
  const short = roomFor(plateSize(mark, true), pixel);
  const shakiness = shakinessOf(company, forces);
  if (!shakiness || !company.pose) return { ...label, short };
  const [stance, ranks] = [company.pose, ranksOf(company.men, company.formation, forces.settings)];
  const sign = signGround({ shakiness, stance, ranks, flag: flagSpot(stance, ranks), pixel });
  return { ...label, short, ground: [...label.ground, sign] };
}

/** Names keep their size at any zoom, and give way to short marks where they would crowd the table. */
export function NamePlates({ controller }: TableProps): JSX.Element {
  const { picks, forces, offTable, game, onStage } = controller;
  const pixel = controller.viewport.pixel.value;
  const marks = marksOf(picks.view.companies);
  const plates = platesOf(forces, picks.view.companies, pixel);
  const places = useNamePlaces(
    controller,
    plates.map((plate) => labelOf(plate, marks.get(plate.id) ?? "", forces, pixel)),
    [
      ...countersOf(controller, Math.min(14, pixel)).map(({ box }) => box),
      ...offTable.slots.map(({ box }) => box),
      { ...offTable.extent, west: offTable.traysWest },
    ],
  );
  const hiding = onStage?.case === "hid" ? onStage.value.company : 0;
  return (
    <g>
      {plates.map(({ id, company, figures }) => {
        const at = places.get(id);
        if (!at || id === hiding || movesOf(game, id).length > 0) return null;
        const { name, side, leader, asleep } = company;
        const left = picks.canAct(id) ? picks.choicesFor(id)?.actionsLeft : 0;
        return (
          <g
            key={id}
            class={inTheWay(controller, at) ? "in-the-way" : ""}
            style={{ color: forces.livery(side).colour }}
            data-plate={name}
            {...handlersFor(controller, company)}
          >
            <SteadyPlate
              company={{ name, side, leader }}
              mark={at.short ? marks.get(id) : undefined}
              {...{ figures, at, pixel, left, asleep }}
            />
          </g>
        );
      })}
    </g>
  );
}
