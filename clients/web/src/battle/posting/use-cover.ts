import { type GameSummary, Visibility } from "@gen/v1/summary_pb";
import { useContext, useEffect } from "preact/hooks";
import { PostingContext } from "./posting";

/**
 * Gives a public battle a cover, if the user may and it wants one: now, as it is made public, and as
 * it ends. Nobody asked for that, so a failure is not shown, and the next visit tries again.
 */
export function useCover(game: GameSummary | undefined): void {
  const load = useContext(PostingContext);
  const id = game?.mayDescribe && game.visibility === Visibility.PUBLIC ? game.id : "";
  useEffect(() => {
    if (!id) return;
    load()
      .then(({ renewCover }) => renewCover(id))
      .catch(console.warn);
  }, [id, game?.standing?.result?.winner]);
}
