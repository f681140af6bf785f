import type { Feature } from "@gen/core/v1/terrain_pb";
import { Action } from "@gen/morale/v1/orders_pb";
import type { Cache } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { boxOf, middleOf, placed, pointsOf } from "@/table/geometry";
import { textWidth } from "@/table/text-width";
import { woodsOf } from "../ambush";
import { blocksOf, knownCaches } from "../caches";
import type { Desk } from "../desk";
import { eventOnStage } from "./slide";
import "./searching.css";

type Props = { desk: Desk };

const FONT = 13;

/** The ground that a tap would pick, and the block that is being searched. */
function groundInHand({ picks, forces, game }: Desk): Feature[] {
  if (picks.hidingCaches) return blocksOf(forces);
  if (picks.action === Action.APPEAR) return woodsOf(forces);
  const event = eventOnStage(game);
  return blocksOf(forces).filter(
    ({ id }) => event?.case === "searched" && event.value.block === id,
  );
}

export function OfferedGround({ desk }: Props): JSX.Element {
  return (
    <g class="offered-ground">
      {groundInHand(desk).map(({ id, points }) => (
        <polygon key={id} points={pointsOf(points)} />
      ))}
    </g>
  );
}

/** A counter that says what a block holds: a keg with the cache's name, or that it is empty. */
function BlockCounter({
  desk,
  block,
  cache,
}: Props & { block: Feature; cache: Cache | undefined }): JSX.Element {
  const box = boxOf(block.points);
  const pixel = Math.min(14, desk.viewport.pixel.value);
  const at = { x: middleOf(box).x, y: box.north - 4 * pixel };
  const text = cache ? `${cache.name}${cache.found ? " found" : ""}` : "Empty";
  const width = textWidth(text, FONT) + 30;
  const look = cache ? (cache.found ? "found" : "secret") : "bare";
  return (
    <g class={`block-counter ${look}`} transform={`${placed(at)} scale(${pixel})`}>
      <rect x={-width / 2} y={-11} width={width} height={22} rx={3} />
      <path
        transform={`translate(${12 - width / 2} 0)`}
        d={
          cache
            ? "M-4-7h8q3.5 7 0 14h-8q-3.5-7 0-14zM-5.3-3h10.6M-5.3 3h10.6"
            : "M-4-4l8 8M4-4l-8 8"
        }
      />
      <text x={23 - width / 2} y={4.5} font-size={FONT}>
        {text}
      </text>
    </g>
  );
}

export function BlockCounters({ desk }: Props): JSX.Element {
  const { picks, forces, game } = desk;
  const caches = picks.hidingCaches
    ? picks.view.caches.map((cache, index) => ({ ...cache, block: picks.cacheBlocks[index] ?? 0 }))
    : knownCaches(game);
  return (
    <g>
      {blocksOf(forces).map((block) => {
        const cache = caches.find((each) => each.block === block.id);
        const known = cache || picks.view.searched.includes(block.id);
        return known && <BlockCounter key={block.id} desk={desk} block={block} cache={cache} />;
      })}
    </g>
  );
}
