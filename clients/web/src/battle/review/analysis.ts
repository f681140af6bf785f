import { create } from "@bufbuild/protobuf";
import { type AnalysisState, AnalysisStateSchema } from "@gen/v1/analysis_pb";
import type { Review } from "@gen/v1/archive_pb";
import { useEffect, useMemo, useState } from "preact/hooks";
import { followAnalysis } from "@/net/analysis";

/**
 * The battle's analysis, or how far the server has got with it. Undefined if the user may not have
 * one. A review that holds its analysis needs no socket.
 */
export function useAnalysis(review: Review): AnalysisState | undefined {
  const { mayAnalyse, analysis } = review;
  const gameId = review.game?.id ?? "";
  // Other eyes give another review with the same last step. A corrected result adds a step.
  const subject = `${gameId}/${review.steps.at(-1)?.number}`;
  const first = useMemo(
    () => create(AnalysisStateSchema, { gameId, analysis, percent: analysis ? 100 : 0 }),
    [gameId, analysis],
  );
  const [told, setTold] = useState<{ subject: string; state: AnalysisState }>();
  const mustAsk = mayAnalyse && !analysis;
  useEffect(() => {
    if (!mustAsk) return;
    return followAnalysis(gameId, (state) => setTold({ subject, state }));
  }, [mustAsk, subject]);
  if (!mayAnalyse) return undefined;
  return mustAsk && told?.subject === subject ? told.state : first;
}
