import { Eyes } from "@gen/v1/archive_pb";
import { type GameSummary, Visibility } from "@gen/v1/summary_pb";
import { useContext, useEffect } from "preact/hooks";
import { connection } from "@/net/connection";
import { sendPicture } from "@/net/pictures";
import { readReview } from "../review/review";
import { type Posting, PostingContext } from "./posting";

/** Covers are seen to one at a time, so that two parts of a page do not both draw one. */
let latest = Promise.resolve();

async function renewCover(gameId: string, load: () => Promise<Posting>): Promise<void> {
  const review = await readReview(gameId, Eyes.ONLOOKER);
  if (!review.wantsCover) return;
  const pictureId = await sendPicture(await (await load()).drawCover(review));
  await connection.retry({ case: "setCover", value: { gameId, pictureId } }, "done");
}

/**
 * Gives a public battle a cover, if the user may and it wants one: now, as it is made public, and as
 * it ends. Nobody asked for that, so a failure is not shown, and the next visit tries again.
 */
export function useCover(game: GameSummary | undefined): void {
  const load = useContext(PostingContext);
  const id = game?.mayDescribe && game.visibility === Visibility.PUBLIC ? game.id : "";
  useEffect(() => {
    if (id) latest = latest.then(() => renewCover(id, load)).catch(console.warn);
  }, [id, game?.standing?.result?.winner]);
}
