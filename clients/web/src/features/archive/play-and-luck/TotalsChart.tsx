import type { PlayedBattle } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { dateOf } from "@/lib/dates";
import { count } from "@/lib/words";
import { useWidth } from "@/ui/use-width";
import { runningTotals, signed } from "./averages";

const HEIGHT = 220;
const EDGE = { left: 44, right: 10, top: 10, bottom: 28 };
const GAPS = [10, 25, 50, 100, 250, 500, 1000, 2500, 5000];
const MOST_GAPS = 5;
/** With more battles than this, their dots would hide the lines. */
const MOST_DOTS = 30;

/** Round figures, from one at or below the lowest total to one at or above the highest. */
function ticksFor(totals: number[]): number[] {
  const [low, high] = [Math.min(...totals, -1), Math.max(...totals, 1)];
  const gap = GAPS.find((each) => (high - low) / each <= MOST_GAPS) ?? high - low;
  const first = Math.floor(low / gap);
  return Array.from({ length: Math.ceil(high / gap) - first + 1 }, (_, i) => (first + i) * gap);
}

/** The running totals of play and of luck. There must be at least one battle. */
export function TotalsChart({ battles }: { battles: PlayedBattle[] }): JSX.Element {
  const [ref, width] = useWidth();
  const totals = { luck: runningTotals(battles, "luck"), play: runningTotals(battles, "play") };
  const ticks = ticksFor([...totals.luck, ...totals.play]);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number): number =>
    EDGE.left + (index / battles.length) * (width - EDGE.left - EDGE.right);
  const y = (points: number): number =>
    EDGE.top + ((high - points) / (high - low)) * (HEIGHT - EDGE.top - EDGE.bottom);
  const [first, last] = [battles[0], battles.at(-1)].map((each) => dateOf(each?.endedMs ?? 0n));
  const [play, luck] = [totals.play, totals.luck].map((each) => signed(each.at(-1) ?? 0));
  const about = `Over ${count(battles.length, "battle")}, play adds up to ${play} and luck to ${luck}`;
  return (
    <figure class="surface totals-chart">
      <figcaption>
        Running totals <span class="play">Play {play}</span> <span class="luck">Luck {luck}</span>
      </figcaption>
      <div ref={ref}>
        <svg role="img" aria-label={about} width="100%" height={HEIGHT}>
          {ticks.map((tick) => (
            <g key={tick} class={tick === 0 ? "tick zero" : "tick"}>
              <line x1={x(0)} x2={x(battles.length)} y1={y(tick)} y2={y(tick)} />
              <text x={EDGE.left - 8} y={y(tick) + 4} text-anchor="end">
                {signed(tick)}
              </text>
            </g>
          ))}
          {first !== last && (
            <text x={x(0)} y={HEIGHT - 6}>
              {first}
            </text>
          )}
          <text x={x(battles.length)} y={HEIGHT - 6} text-anchor="end">
            {last}
          </text>
          {Object.entries(totals).map(([share, each]) => (
            <g key={share} class={share}>
              <polyline points={each.map((total, i) => `${x(i)},${y(total)}`).join(" ")} />
              {battles.length <= MOST_DOTS &&
                each
                  .slice(1)
                  .map((total, i) => <circle key={i} cx={x(i + 1)} cy={y(total)} r={3.5} />)}
            </g>
          ))}
        </svg>
      </div>
    </figure>
  );
}
