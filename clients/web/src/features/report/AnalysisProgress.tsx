import type { AnalysisState } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { sentence } from "@/lib/words";

/** Stands over the report until the analysis is in it. */
export function AnalysisProgress({ state }: { state: AnalysisState }): JSX.Element | null {
  if (state.analysis) return null;
  if (state.fault) {
    return (
      <p class="report-progress report-note" role="status">
        This report judges nothing, since there is no analysis. {sentence(state.fault)}
      </p>
    );
  }
  return (
    <label class="report-progress">
      {state.waiting
        ? "The computer will work out what decided this battle, after some others…"
        : "The computer is working out what decided this battle…"}
      <progress value={state.percent} max={100} />
    </label>
  );
}
