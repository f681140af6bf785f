import { Side } from "@gen/core/v1/basics_pb";
import type { Analysis } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { ChanceGraph } from "@/battle/review/ChanceGraph";
import { percent } from "@/battle/review/decision-words";
import { gathered } from "@/kit/report/prose";
import { armyOf, capitalised } from "@/lib/words";
import type { ReportData } from "./report-data";

interface Props {
  report: ReportData;
  analysis: Analysis;
}

const [WIDTH, HEIGHT] = [420, 232];
const PLOT = { left: 40, top: 4, width: 372, height: 188 };
/** The graph keeps this much clear above 100% and below 0%. */
const INSET = 5;
const MOST_TURNS_NAMED = 12;

/** A turn, and the steps with which it began and ended. */
interface Span {
  turn: number;
  from: number;
  to: number;
}

function spansOf({ report, analysis }: Props): Span[] {
  const firsts = gathered(report.history.halves, ({ turn }) => turn).map(([first]) => first);
  return firsts.map(({ turn, step }, index) => ({
    turn,
    from: step,
    to: firsts[index + 1]?.step ?? analysis.steps.at(-1)?.step ?? step,
  }));
}

/** Each turn has the same width, however many steps it took. */
function shareAmong(spans: Span[], step: number): number {
  const index = spans.findIndex(({ to }) => step <= to);
  const span = spans[index];
  if (!span) return 1;
  return (index + Math.max(0, step - span.from) / Math.max(1, span.to - span.from)) / spans.length;
}

function Axes({ spans, word }: { spans: Span[]; word: string }): JSX.Element {
  const x = (turns: number): number => PLOT.left + (PLOT.width * turns) / spans.length;
  const y = (chance: number): number => PLOT.top + INSET + (1 - chance) * (PLOT.height - 2 * INSET);
  const every = Math.ceil(spans.length / MOST_TURNS_NAMED);
  return (
    <g class="chart-axes">
      {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
        <g key={chance}>
          <path d={`M${PLOT.left} ${y(chance)}h${PLOT.width}`} />
          <text x={PLOT.left - 6} y={y(chance) + 4} text-anchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      {spans.map(({ turn }, index) => (
        <g key={turn}>
          <path d={`M${x(index + 1)} ${y(1)}V${y(0) + 5}`} />
          <text x={x(index + 0.5)} y={y(0) + 19}>
            {index % every === 0 && turn}
          </text>
        </g>
      ))}
      <text x={x(spans.length / 2)} y={HEIGHT - 6}>
        {capitalised(word)}
      </text>
    </g>
  );
}

/** The graph of the chance, with its axes. */
export function ChanceFigure({ report, analysis }: Props): JSX.Element {
  const { scenario, adapter } = report;
  const word = adapter.words.turn.one;
  const spans = spansOf({ report, analysis });
  const title = `The ${armyOf(scenario, Side.ATTACKER).adjective} chance of winning`;
  const after = spans.map(({ turn, to }) => {
    const chance = analysis.steps.find(({ step }) => step === to)?.attackerChance ?? analysis.end;
    return `${percent(chance)} after ${word} ${turn}`;
  });
  const label = `${title}: ${[`${percent(analysis.start)} at the start`, ...after].join(", ")}`;
  return (
    <figure class="report-chart">
      <figcaption>
        <h3>{title}</h3>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        <Axes spans={spans} word={word} />
        <svg
          x={PLOT.left}
          y={PLOT.top}
          width={PLOT.width}
          height={PLOT.height}
          overflow="visible"
          aria-hidden="true"
        >
          <ChanceGraph
            analysis={analysis}
            width={PLOT.width}
            height={PLOT.height}
            shareOf={(step) => shareAmong(spans, step)}
            colourOf={(side) => adapter.presenter.livery(side).colour}
            label={title}
          />
        </svg>
      </svg>
      <p class="report-note">
        The grey band is the margin of error. A disc marks a roll that mattered, and a diamond a
        decision, which is hollow if it may be noise.
      </p>
    </figure>
  );
}
