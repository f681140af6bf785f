import { Action } from "@gen/morale/v1/orders_pb";
import type { MarchPlan } from "@gen/morale/v1/previews_pb";
import type { Shot } from "@gen/morale/v1/prompts_pb";
import { Formation } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import type { SketchedGhost } from "@/kit/advice/sketch";
import { FacingKnob } from "@/kit/FacingKnob";
import { byUnit } from "@/kit/orders/digest";
import { Pivot } from "@/kit/orders/Pivot";
import { inches, sentence } from "@/lib/words";
import {
  along,
  between,
  lengthOf,
  offset,
  placed,
  pointsOf,
  rectOf,
  type Spot,
  type Stance,
} from "@/table/geometry";
import { Tag, Tape } from "@/table/Tape";
import { tableBox } from "@/table/terrain/Ground";
import { ranksOf } from "../figures";
import { companyIn } from "../forces";
import { freeShotOf } from "../picks";
import { wayOf } from "../plans";
import type { TableProps } from "../table-controller";
import { Figures, Footprint } from "./Figures";
import "./plans.css";

/** How far the selected company can go, and where it can fire. */
export function ReachOutlines({ controller }: TableProps): JSX.Element | null {
  const { reach } = controller;
  const { action } = controller.picks;
  if (!reach || action === Action.CHANGE_FORMATION || action === Action.RALLY) return null;
  return (
    <g class="reach" clip-path="url(#reach-edge)">
      <clipPath id="reach-edge">
        <rect {...rectOf(tableBox(controller.forces.scenario.terrain))} />
      </clipPath>
      {action !== Action.CHARGE && <polygon class="arc" points={pointsOf(reach.arc)} />}
      {action !== Action.FIRE && action !== Action.CHARGE && (
        <polygon class="all-moves" points={pointsOf(reach.allMoves)} />
      )}
      {action !== Action.FIRE && <polygon class="one-move" points={pointsOf(reach.oneMove)} />}
    </g>
  );
}

interface GhostProps extends TableProps {
  id: number;
  at: Stance | undefined;
  formation?: Formation;
  illegal?: boolean;
}

function Ghost({ controller, id, at, formation, illegal }: GhostProps): JSX.Element | null {
  const company = companyIn(controller.picks.view, id);
  if (!company || !at) return null;
  const ranks = ranksOf(company.men, formation ?? company.formation, controller.forces.settings);
  return (
    <g class={illegal ? "ghost illegal" : "ghost"} transform={placed(at, at.facing)}>
      <Footprint ranks={ranks} margin={14} look="ghost-ground" />
      {!illegal && <Figures company={company} forces={controller.forces} ranks={ranks} />}
      <path class="ghost-front" d="M-40-28 0-78 40-28z" />
    </g>
  );
}

export function AdvisedGhost({ unit, column, ...ghost }: TableProps & SketchedGhost): JSX.Element {
  const formation = column ? Formation.COLUMN : Formation.LINE;
  return <Ghost {...ghost} id={unit} formation={column === undefined ? undefined : formation} />;
}

function Knob({
  controller: { viewport, picks },
  at,
}: TableProps & { at?: Stance }): JSX.Element | null {
  if (!at) return null;
  const turn = (facing: number): void => picks.amend({ facing });
  return (
    <FacingKnob
      viewport={viewport}
      at={at}
      onTurn={turn}
      tapsThrough={picks.asking.value === "facing"}
    />
  );
}

/** An objection, clear of the ghost at a spot and toward the middle of the table. */
function Reason({
  controller,
  at,
  text,
}: TableProps & { at: Spot; text: string }): JSX.Element | null {
  if (!text) return null;
  const pixel = controller.viewport.pixel.value;
  const away = at.y > (controller.forces.scenario.terrain?.depth ?? 0) / 2 ? -1 : 1;
  const clear = { x: at.x, y: at.y + away * (170 + 48 * pixel) };
  return <Tag at={clear} pixel={pixel} text={sentence(text)} illegal />;
}

/** Beside the tape, on the side where its length will not hide the ghost. */
const tagSpot = (path: Spot[], pixel: number): Spot =>
  offset(along(path, lengthOf(path) / 2), 0, 110 + 24 * pixel);

/** Each company's way, its ghost as it will end up, and its first volley. */
function Sequence({ controller, plan }: TableProps & { plan: MarchPlan }): JSX.Element {
  const pixel = controller.viewport.pixel.value;
  const parts = byUnit(plan.actions, ({ company }) => company);
  return (
    <>
      {parts.map(([id, actions]) => {
        const path = wayOf(controller, actions);
        const { pose, formation } = actions.at(-1) ?? {};
        const shot = actions.find((action) => action.shot)?.shot;
        const stirs = actions.some(({ action }) => action !== Action.FIRE);
        return (
          <g key={id}>
            {path.length > 1 && <Tape path={path} pixel={pixel * (parts.length > 1 ? 0.6 : 1)} />}
            {stirs && <Ghost controller={controller} id={id} at={pose} formation={formation} />}
            {shot && <Aim controller={controller} shot={shot} tagged={parts.length === 1} />}
          </g>
        );
      })}
    </>
  );
}

function March({ controller, plan }: TableProps & { plan: MarchPlan }): JSX.Element {
  const { picks, viewport } = controller;
  const pixel = viewport.pixel.value;
  const [lead] = plan.routes;
  const { exact, end, legs, friend } = picks.pending.value;
  // Until a place is given the ghost lies on its company, and must leave it free to be tapped.
  const unplaced = picks.asking.value === "place" && !end && !legs;
  const barred = exact && lead?.objection ? lead : undefined;
  const way = wayOf(
    controller,
    plan.actions.filter(({ company }) => company === lead?.company),
  );
  const path = barred?.path ?? way;
  return (
    // So must a friend be, for the second tap that picks it.
    <g class={unplaced || friend ? "untouchable" : undefined}>
      {barred && <Tape path={barred.path} pixel={pixel} illegal />}
      {!exact && lead?.objection && <polyline class="beyond" points={pointsOf(lead.path)} />}
      <g {...controller.ghostHandlers}>
        {barred && <Ghost controller={controller} id={barred.company} at={barred.ghost} illegal />}
        <Sequence controller={controller} plan={plan} />
      </g>
      {picks.legs.value?.map((spot, index) => (
        <circle key={index} class="pin" transform={placed(spot)} r={5 * pixel} />
      ))}
      {!unplaced && <Knob controller={controller} at={barred?.ghost ?? lead?.stop} />}
      {lengthOf(path) > 0 && (
        <Tag at={tagSpot(path, pixel)} pixel={pixel} text={inches(lengthOf(path))} />
      )}
      {barred?.ghost && (
        <Reason controller={controller} at={barred.ghost} text={barred.objection} />
      )}
      <Pivot controller={controller} />
    </g>
  );
}

/** A line from each figure that bears. */
function Aim({
  controller,
  shot: { lines, range },
  tagged = true,
}: TableProps & { shot: Shot; tagged?: boolean }): JSX.Element {
  const paths = lines.flatMap(({ from, to }): [Spot, Spot][] => (from && to ? [[from, to]] : []));
  const middle = paths[Math.floor(paths.length / 2)];
  return (
    <g class="aim">
      {paths.map((path, index) => (
        <g key={index}>
          <polyline points={pointsOf(path)} />
          <circle transform={placed(path[0])} r={22} />
        </g>
      ))}
      {tagged && middle && range > 300 && (
        <Tag
          at={between(...middle, 0.5)}
          pixel={controller.viewport.pixel.value}
          text={inches(range)}
        />
      )}
    </g>
  );
}

/** A ghost at the end of a straight tape. */
function Dash({
  controller,
  id,
  to,
}: TableProps & { id: number; to: Stance | undefined }): JSX.Element | null {
  const from = companyIn(controller.picks.view, id)?.pose;
  if (!from || !to) return null;
  return (
    <>
      <Tape path={[from, to]} pixel={controller.viewport.pixel.value} />
      <Ghost controller={controller} id={id} at={to} />
    </>
  );
}

/** What a free shot or an advance would do, which comes with the question. */
function Offer({ controller }: TableProps): JSX.Element | null {
  const { choices, question, pending } = controller.picks;
  const choice = choices.value;
  if (choice?.case === "freeShot" && question?.case === "freeShot") {
    const { shot, turn } = freeShotOf(choice.value, pending.value.turn);
    return (
      <>
        {turn && <Ghost controller={controller} id={question.value.company} at={shot?.pose} />}
        {shot && <Aim controller={controller} shot={shot} />}
      </>
    );
  }
  if (choice?.case !== "advance" || question?.case !== "advance" || !choice.value.pose) return null;
  const { pose, furthest } = choice.value;
  const short = furthest - Math.min(furthest, pending.value.distance ?? furthest);
  return (
    <Dash
      controller={controller}
      id={question.value.company}
      to={{ ...offset(pose, -short), facing: pose.facing }}
    />
  );
}

/** A hidden company where it would appear. It can be dragged and turned. */
function Appearance({
  controller,
  objection,
}: TableProps & { objection: string }): JSX.Element | null {
  const { appearance: at, selected } = controller.picks;
  if (!at) return null;
  const carry = (down: PointerEvent): void =>
    controller.viewport.drag(down, (to) => controller.placeAt(to));
  return (
    <>
      <g data-grip onPointerDown={carry}>
        <Ghost
          controller={controller}
          id={selected.value}
          at={at}
          formation={Formation.LINE}
          illegal={objection !== ""}
        />
      </g>
      <Knob controller={controller} at={at} />
      <Reason controller={controller} at={at} text={objection} />
    </>
  );
}

/** What the order in hand would do. */
export function Plan({ controller }: TableProps): JSX.Element | null {
  const { plan, picks, rest } = controller;
  const fixed = plan?.case === "march" && picks.engaging ? plan.value : rest;
  if (fixed) {
    return (
      <g class="untouchable">
        <Sequence controller={controller} plan={fixed} />
      </g>
    );
  }
  const id = picks.intent.value.reactor ?? picks.selected.value;
  switch (plan?.case) {
    case "march":
      return <March controller={controller} plan={plan.value} />;
    case "changeFormation": {
      const { pose, objection } = plan.value;
      const { formation } = picks.pending.value;
      const illegal = objection !== "";
      return (
        <>
          <Ghost
            controller={controller}
            id={id}
            at={pose}
            formation={formation}
            illegal={illegal}
          />
          <Knob controller={controller} at={pose} />
        </>
      );
    }
    case "appear":
      return <Appearance controller={controller} objection={plan.value.objection} />;
    case "fire":
      return <Aim controller={controller} shot={plan.value} />;
    case "charge":
      return <Dash controller={controller} id={id} to={plan.value.pose} />;
    default:
      return <Offer controller={controller} />;
  }
}
