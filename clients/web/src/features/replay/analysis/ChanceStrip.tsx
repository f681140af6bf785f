import { Side } from "@gen/core/v1/basics_pb";
import type { Analysis, AnalysisState } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ChanceGraph } from "@/battle/review/ChanceGraph";
import { chanceWords } from "@/battle/review/decision-words";
import { armyOf, sentence } from "@/lib/words";
import { clamp } from "@/table/geometry";
import type { Replay } from "../replay";
import type { ReplaySession } from "../replay-session";
import { visitDecision } from "./visit";
import "./analysis.css";

/** In pixels. */
const HEIGHT = 46;
const MARK_REACH = 10;

type Props = { session: ReplaySession; width: number };

/** These two follow the step apart from the graph, which is drawn once. */
function Cursor({ replay }: { replay: Replay }): JSX.Element {
  return (
    <i style={{ left: `${(100 * replay.index.value) / Math.max(1, replay.timeline.last)}%` }} />
  );
}

function Present({ replay, analysis }: { replay: Replay; analysis: Analysis }): JSX.Element {
  const number = replay.timeline.numberAt(replay.index.value);
  const chance = analysis.steps.find(({ step }) => step === number);
  return <p>{chance && chanceWords(replay.scenario, chance)}</p>;
}

function Graph({ session, width, analysis }: Props & { analysis: Analysis }): JSX.Element {
  const { replay } = session;
  const { timeline, scenario } = replay;
  const shareOf = useMemo(() => {
    // In reverse, so that a public step prevails over the secret ones that repeat its number.
    const places = timeline.steps.map(({ number }, index) => [number, index] as const);
    const indexes = new Map(places.reverse());
    return (step: number): number => (indexes.get(step) ?? 0) / Math.max(1, timeline.last);
  }, [timeline]);
  const xOf = ({ clientX, currentTarget }: JSX.TargetedPointerEvent<HTMLElement>): number =>
    clientX - currentTarget.getBoundingClientRect().left;
  const scrub = (x: number): void =>
    replay.goTo(Math.round(clamp(x / width, 0, 1) * timeline.last));
  const press = (down: JSX.TargetedPointerEvent<HTMLElement>): void => {
    const x = xOf(down);
    const away = ({ step }: { step: number }): number => Math.abs(shareOf(step) * width - x);
    const [mark] = [...analysis.decisions, ...analysis.rolls]
      .filter((each) => away(each) <= MARK_REACH)
      .sort((a, b) => away(a) - away(b));
    if (!mark) {
      down.currentTarget.setPointerCapture(down.pointerId);
      scrub(x);
    } else if ("judgement" in mark) visitDecision(session, mark);
    else replay.goToPlace({ step: mark.step });
  };
  const [above, below] = [Side.ATTACKER, Side.DEFENDER].map((side) => armyOf(scenario, side).name);
  return (
    <div
      class="chance-plot"
      onPointerDown={press}
      onPointerMove={(move) =>
        move.currentTarget.hasPointerCapture(move.pointerId) && move.buttons > 0 && scrub(xOf(move))
      }
    >
      <ChanceGraph
        analysis={analysis}
        width={width}
        height={HEIGHT}
        shareOf={shareOf}
        colourOf={(side) => replay.presenter.livery(side).colour}
        label={`The chance of winning, step by step: the ${above} above, and the ${below} below`}
      />
      <Cursor replay={replay} />
    </div>
  );
}

function Progress({ state }: { state: AnalysisState }): JSX.Element {
  if (state.fault) return <p role="alert">{sentence(`There is no analysis. ${state.fault}`)}</p>;
  return (
    <label>
      {state.waiting ? "Other battles are being analysed first…" : "Working out the chances…"}
      <progress max={100} value={state.percent} />
    </label>
  );
}

/** The chance of winning, under the scrubber. It keeps one height, so that the table stays still. */
export function ChanceStrip({ state, ...props }: Props & { state: AnalysisState }): JSX.Element {
  const { analysis } = state;
  return (
    <section class="chance-strip" aria-label="The chance of winning">
      {analysis && props.width > 0 ? (
        <>
          <Graph {...props} analysis={analysis} />
          <Present replay={props.session.replay} analysis={analysis} />
        </>
      ) : (
        <Progress state={state} />
      )}
    </section>
  );
}
