import type { AnalysisState } from "@gen/v1/analysis_pb";
import type { PlayedBattle } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count } from "@/lib/words";
import { followAnalysis, isSettled } from "@/net/analysis";
import { Button } from "@/ui/Button";
import { Objection } from "@/ui/notes";

interface Props {
  /** Those that have no analysis, the oldest first. */
  battles: PlayedBattle[];
  onAnalysed(): void;
}

interface Run {
  battles: PlayedBattle[];
  done: number;
  state?: AnalysisState;
}

/** Has the battles analysed one by one, the latest first, for as long as the page is open. */
export function AnalyseTheRest({ battles, onAnalysed }: Props): JSX.Element | null {
  const [run, setRun] = useState<Run>();
  const [fault, setFault] = useState("");
  const current = run?.battles[run.done];
  useEffect(() => {
    if (!run || !current) return;
    return followAnalysis(current.gameId, (state) => {
      if (!isSettled(state)) return setRun({ ...run, state });
      if (state.analysis) onAnalysed();
      else setFault(`${current.title}: ${state.fault}`);
      setRun({ battles: run.battles, done: run.done + 1 });
    });
  }, [current]);

  if (!current && battles.length === 0) return null;
  const begin = (): void => {
    setFault("");
    setRun({ battles: [...battles].reverse(), done: 0 });
  };
  return (
    <div class="analyse-the-rest">
      {run && current ? (
        <label>
          <span role="status">
            {run.state?.waiting ? "Waiting to analyse" : "Analysing"} {run.done + 1} of{" "}
            {run.battles.length}: {current.title}
          </span>
          <progress value={run.done + (run.state?.percent ?? 0) / 100} max={run.battles.length} />
        </label>
      ) : (
        <p>
          {count(battles.length, "battle has", "battles have")} not been analysed. Each takes a few
          seconds.
        </p>
      )}
      {current ? (
        <Button onClick={() => setRun(undefined)}>Stop</Button>
      ) : (
        <Button look="primary" onClick={begin}>
          Analyse {battles.length === 1 ? "it" : "them"}
        </Button>
      )}
      <Objection reason={fault} />
    </div>
  );
}
