import type { AnalysisState } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useWidth } from "@/ui/use-width";
import { ChanceStrip } from "./analysis/ChanceStrip";
import { stepName } from "./Heading";
import { bunched, type Mark, momentMarks, nextIn, noteMarks } from "./marks";
import type { Replay } from "./replay";
import type { ReplaySession } from "./replay-session";
import "./scrubber.css";

/** In pixels. */
const MARK_ROOM = 32;
const NUMBER_ROOM = 20;

interface Props {
  replay: Replay;
  /** How many steps there are to a pixel. */
  density: number;
}

const shareOf = ({ timeline }: Replay, steps: number): string =>
  `${(100 * steps) / Math.max(1, timeline.last)}%`;

function Lane(props: Props & { marks: Mark[]; name: string }): JSX.Element {
  const { replay, density, marks, name } = props;
  // An empty lane's room is kept, so that the table does not change size with the first comment.
  if (marks.length === 0) return <div class="lane" />;
  return (
    <ul class="lane" aria-label={name}>
      {bunched(marks, MARK_ROOM * density).map((bunch) => {
        const [{ icon: Icon, side } = bunch[0]] = [...bunch].sort((a, b) => b.rank - a.rank);
        const words = bunch.map(({ text }) => text).join("\n");
        const colour = side ? replay.presenter.livery(side).colour : undefined;
        return (
          <li key={bunch[0].index} style={{ left: shareOf(replay, bunch[0].index) }}>
            <button
              type="button"
              style={{ "--gainer": colour }}
              aria-label={words}
              title={words}
              onClick={() => replay.goTo(nextIn(bunch, replay.index.peek()))}
            >
              <Icon size={15} aria-hidden />
              {bunch.length > 1 && <small aria-hidden="true">{bunch.length}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Each half in its side's colour, the turns numbered, and what was taken back hatched. */
function Track({ replay, density }: Props): JSX.Element {
  const { stretches, turns, last } = replay.timeline;
  const stretch = (from: number, to: number): JSX.CSSProperties => ({
    left: shareOf(replay, from),
    width: shareOf(replay, to - from),
  });
  return (
    <div class="track" aria-hidden="true">
      {stretches.map(({ index, half }, at) => (
        <i
          key={at}
          style={{
            ...stretch(index, stretches[at + 1]?.index ?? last),
            "--side": half && replay.presenter.livery(half.phasing).colour,
          }}
        />
      ))}
      {replay.timeline.undoneRuns().map(([from, to]) => (
        <s key={from} style={stretch(from - 0.5, to + 0.5)} />
      ))}
      {bunched(turns, NUMBER_ROOM * density).map(([{ turn, index }]) => (
        <b key={turn} style={{ left: shareOf(replay, index) }}>
          {turn}
        </b>
      ))}
    </div>
  );
}

function Slider({ replay }: { replay: Replay }): JSX.Element {
  const index = replay.index.value;
  const { timeline } = replay;
  return (
    <input
      type="range"
      aria-label="Step"
      aria-valuetext={`${stepName(replay, index)}. ${replay.nameOfHalf(timeline.halfAt(index))}`}
      max={timeline.last}
      value={index}
      onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
    />
  );
}

export type ScrubberProps = { session: ReplaySession; analysed?: AnalysisState };

/** The whole battle on a line, with its moments above, and its comments and chances below. */
export function Scrubber({ session, analysed }: ScrubberProps): JSX.Element {
  const { replay, notes } = session;
  const [ref, width] = useWidth();
  const scale = { replay, density: Math.max(1, replay.timeline.last) / Math.max(1, width) };
  const moments = useMemo(() => momentMarks(replay), [replay]);
  const comments = noteMarks(replay, notes.list.value);
  return (
    <div class="scrubber" ref={ref}>
      <Lane {...scale} name="Moments on the scrubber" marks={moments} />
      <div class="slide">
        <Track {...scale} />
        <Slider replay={replay} />
      </div>
      {analysed && <ChanceStrip session={session} state={analysed} width={width} />}
      <Lane {...scale} name="Comments on the scrubber" marks={comments} />
    </div>
  );
}
