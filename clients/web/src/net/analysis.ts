import { create } from "@bufbuild/protobuf";
import { type AnalysisState, AnalysisStateSchema } from "@gen/v1/analysis_pb";
import { effect, untracked } from "@preact/signals";
import { connection, reasonOf } from "./connection";

export const isSettled = ({ analysis, fault }: AnalysisState): boolean =>
  analysis !== undefined || fault !== "";

/**
 * Has a battle analysed, and tells each state up to one that `isSettled`. A refusal is told as a
 * fault. Returns the function that stops the telling.
 */
export function followAnalysis(gameId: string, tell: (state: AnalysisState) => void): () => void {
  let following = true;
  const take = (state: AnalysisState): void => {
    if (!following) return;
    if (isSettled(state)) stop();
    tell(state);
  };
  const ask = (): void => {
    connection
      .retry({ case: "readAnalysis", value: { gameId } }, "analysisState")
      .catch((error: unknown) => create(AnalysisStateSchema, { gameId, fault: reasonOf(error) }))
      .then(take);
  };
  const stopListening = connection.onPush((push) => {
    if (push.case === "analysisState" && push.value.gameId === gameId) take(push.value);
  });
  // Pushes go only to the socket that asked, so each new socket asks again.
  const stopAsking = effect(() => {
    if (connection.state.value === "online") untracked(ask);
  });
  function stop(): void {
    following = false;
    stopListening();
    stopAsking();
  }
  return stop;
}
