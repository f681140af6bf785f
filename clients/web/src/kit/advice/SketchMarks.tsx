import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { capitalised } from "@/lib/words";
import { placed, pointsOf } from "@/table/geometry";
import { Tag, Tape } from "@/table/Tape";
import type { UnitInfo } from "../unit-info";
import type { AdviceProps } from "./part";
import type { Sketch } from "./sketch";
import "./advice.css";

interface Props extends Omit<AdviceProps, "game"> {
  sketch: Sketch;
  /** The units of the table. */
  units: UnitInfo[];
}

const RING_MARGIN = 30;
/** More than this many would hide the units. */
const MOST_TAGS = 3;

function Ring({ unit, target }: { unit: UnitInfo; target: boolean }): JSX.Element | null {
  const { footprint } = unit;
  if (!footprint) return null;
  const [width, height] = [footprint.width + 2 * RING_MARGIN, footprint.depth + 2 * RING_MARGIN];
  return (
    <rect
      class={target ? "advised-target" : "advised"}
      transform={placed(footprint, footprint.facing)}
      {...{ x: -width / 2, y: -height / 2, width, height, rx: RING_MARGIN }}
    />
  );
}

/** The computer's order, drawn as one's own is before it is sent, and brought into sight. */
export function SketchMarks({ advice, sketch, units, viewport, ghost }: Props): JSX.Element {
  const pixel = viewport.pixel.value;
  const tags = sketch.tags(units.filter(({ side }) => side === advice.side));
  useEffect(() => viewport.reveal([...sketch.spots, ...tags.map(({ at }) => at)]), [advice]);
  return (
    <g class="advice-marks">
      {sketch.areas.map((area, index) => (
        <polygon key={index} class="advised" points={pointsOf(area)} />
      ))}
      {[...sketch.rings].map(([unit, target]) => (
        <Ring key={unit.id} unit={unit} target={target} />
      ))}
      {sketch.ways.map((way, index) => (
        <Tape key={index} path={way} pixel={pixel * (sketch.ghosts.size > 1 ? 0.6 : 1)} />
      ))}
      {[...sketch.ghosts.values()].map((each) => (
        <g key={each.unit}>{ghost(each)}</g>
      ))}
      {sketch.shots.map((shot, index) => (
        <g key={index} class="aim">
          <polyline points={pointsOf(shot)} />
          <circle transform={placed(shot[0])} r={22} />
        </g>
      ))}
      {tags.length <= MOST_TAGS &&
        tags.map(({ at, text }, index) => {
          const southwards = sketch.shots.some(([from, to]) => to.y < from.y);
          const clear = (southwards ? 1 : -1) * (130 + 22 * pixel);
          return (
            <Tag
              key={index}
              at={{ x: at.x, y: at.y + clear }}
              pixel={pixel}
              text={capitalised(text)}
            />
          );
        })}
    </g>
  );
}
