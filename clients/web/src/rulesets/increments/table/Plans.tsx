import { Action } from "@gen/increments/v1/orders_pb";
import type { MarchPlan, PlannedAction, Route } from "@gen/increments/v1/prompts_pb";
import { Presence, type Stand } from "@gen/increments/v1/table_pb";
import type { JSX } from "preact";
import type { SketchedGhost } from "@/kit/advice/sketch";
import { inches, sentence } from "@/lib/words";
import {
  along,
  between,
  boxOf,
  distance,
  lengthOf,
  offset,
  placed,
  pointsOf,
  rectOf,
  type Spot,
} from "@/table/geometry";
import { Tag, Tape } from "@/table/Tape";
import { tableBox } from "@/table/terrain/Ground";
import { standIn } from "../forces";
import type { TableProps } from "../table-controller";
import { Platoon, Surround } from "./Platoon";
import "@/kit/orders/orders.css";

/** How far the selected stand can go for each TI, and how far it can fire. */
export function ReachOutlines({ controller }: TableProps): JSX.Element | null {
  const { reach, picks, forces } = controller;
  if (!reach || (picks.action && !picks.moving && picks.action !== Action.FIRE)) return null;
  const walking = !picks.action || picks.action === Action.MOVE;
  const pose = picks.stand?.presence === Presence.ON_TABLE && picks.stand.pose;
  // Ranges run from the edge of the base, so each is a square with round corners.
  const ranges = [...new Set([reach.atInfantry, reach.atTanks])].filter((range) => range > 0);
  return (
    <g class="reach" clip-path="url(#reach-edge)">
      <clipPath id="reach-edge">
        <rect {...rectOf(tableBox(forces.scenario.terrain))} />
      </clipPath>
      {pose &&
        ranges.map((range) => (
          <rect
            key={range}
            class={picks.action === Action.FIRE ? "range aiming" : "range"}
            {...rectOf(boxOf([pose], forces.size / 2 + range))}
            rx={range}
          />
        ))}
      {walking &&
        reach.moves.map(({ points }, index) => (
          <polygon
            key={index}
            class={index === reach.moves.length - 1 ? "ti-ring last" : "ti-ring"}
            points={pointsOf(points)}
          />
        ))}
    </g>
  );
}

interface GhostProps extends TableProps {
  stand: Pick<Stand, "side" | "troops" | "traits"> | undefined;
  at: Spot | undefined;
  facing?: number;
  illegal?: boolean;
}

export function Ghost({
  controller,
  stand,
  at,
  facing = 0,
  illegal,
}: GhostProps): JSX.Element | null {
  if (!stand || !at) return null;
  const { size } = controller.forces;
  return (
    <g class={illegal ? "ghost illegal" : "ghost"} transform={placed(at)}>
      <Surround size={size} margin={14} look="ghost-ground" />
      {!illegal && (
        <Platoon
          stand={stand}
          livery={controller.forces.livery(stand.side)}
          size={size}
          facing={facing}
        />
      )}
    </g>
  );
}

export function AdvisedGhost({ controller, unit, at }: TableProps & SketchedGhost): JSX.Element {
  const stand = standIn(controller.picks.view, unit);
  return <Ghost controller={controller} stand={stand} at={at} facing={at.facing} />;
}

/** The cost goes beside the tape, and the reason beyond its end if there is room. */
function TapeTags({
  controller,
  path,
  ti,
  objection,
}: TableProps & Pick<Route, "path" | "ti" | "objection">): JSX.Element | null {
  const pixel = controller.viewport.pixel.value;
  const end = path.at(-1);
  if (!end) return null;
  const length = lengthOf(path);
  const southwards = end.y < (path[0] ?? end).y;
  const depth = controller.forces.scenario.terrain?.depth ?? 0;
  const room = (southwards ? end.y : depth - end.y) > 90 * pixel;
  const away = southwards === room ? -1 : 1;
  const beside = offset(along(path, length / 2), 0, 60 + 46 * pixel);
  return (
    <>
      {length > 0 && <Tag at={beside} pixel={pixel} text={`${inches(length)} · ${ti} TI`} />}
      {objection && (
        <Tag
          at={{ x: end.x, y: end.y + away * (130 + 36 * pixel) }}
          pixel={pixel}
          text={sentence(objection)}
          illegal
        />
      )}
    </>
  );
}

/** A move or an assault as a tape and a ghost, or fire as a line. */
function Step(props: TableProps & { plan: MarchPlan; action: PlannedAction }): JSX.Element | null {
  const { controller, plan, action } = props;
  const { view } = controller.picks;
  const pixel = controller.viewport.pixel.value;
  const stand = standIn(view, action.stand);
  const moved = plan.actions.find((each) => each.stand === action.stand && each.path.length > 0);
  const [from, to] = [moved?.at ?? stand?.pose, standIn(view, action.target)?.pose];
  const leads = action.stand === plan.routes[0]?.stand;
  if (action.shot) {
    if (!from || !to) return null;
    return (
      <g class="aim">
        <polyline points={pointsOf([from, to])} />
        {leads && distance(from, to) > 80 * pixel && (
          <Tag at={between(from, to, 0.5)} pixel={pixel} text={inches(action.shot.range)} />
        )}
      </g>
    );
  }
  const contact = action.assault?.contact;
  const path = from && contact ? [from, contact] : action.path;
  const { facing } = along(path, lengthOf(path));
  return (
    <>
      {leads ? (
        <Tape path={path} pixel={pixel} />
      ) : (
        <polyline class="following" points={pointsOf(path)} />
      )}
      <Ghost controller={controller} stand={stand} at={path.at(-1)} facing={facing} />
    </>
  );
}

function Sequence({ controller, plan }: TableProps & { plan: MarchPlan }): JSX.Element {
  return (
    <>
      {plan.actions.map((action, index) => (
        <Step key={index} controller={controller} plan={plan} action={action} />
      ))}
    </>
  );
}

function March({ controller, plan }: TableProps & { plan: MarchPlan }): JSX.Element {
  const { picks, viewport } = controller;
  const pixel = viewport.pixel.value;
  const [lead] = plan.routes;
  const { exact } = picks.pending.value;
  const barred = exact && lead?.objection ? lead : undefined;
  const tagged = barred ?? plan.actions.find(({ stand }) => stand === lead?.stand);
  return (
    <>
      {barred && <Tape path={barred.path} pixel={pixel} illegal />}
      {!exact && lead?.objection && <polyline class="beyond" points={pointsOf(lead.path)} />}
      <g {...controller.ghostHandlers}>
        <Ghost controller={controller} stand={picks.stand} at={barred?.path.at(-1)} illegal />
        <Sequence controller={controller} plan={plan} />
      </g>
      {picks.legs.value?.map((spot, index) => (
        <circle key={index} class="pin" transform={placed(spot)} r={5 * pixel} />
      ))}
      {tagged && (
        <TapeTags
          controller={controller}
          path={tagged.path}
          ti={tagged.ti}
          objection={barred?.objection ?? ""}
        />
      )}
    </>
  );
}

/** What the order in hand would do, or the rest of one that was halted. */
export function Plan({ controller }: TableProps): JSX.Element | null {
  const { plan, picks, rest } = controller;
  const shown = plan?.case === "march" ? plan.value : rest;
  if (!shown) return null;
  const Drawn = picks.moving && !rest ? March : Sequence;
  // A second tap on a friend must reach it.
  const movable = Drawn === March && !picks.hints.value.friend;
  return (
    <g class={movable ? undefined : "untouchable"}>
      <Drawn controller={controller} plan={shown} />
    </g>
  );
}
