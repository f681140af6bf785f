import { Eyes, type Review } from "@gen/v1/archive_pb";
import { readReview } from "@/battle/review/review";
import { withoutMetadata } from "@/kit/pictures/jpeg";
import type { RuleSets } from "@/kit/rule-sets";
import { connection } from "@/net/connection";
import { sendPicture } from "@/net/pictures";
import { blankCanvas, encoded, release, token } from "./canvas";
import { frameOfShape, wholeTable } from "./frames";
import { TablePainter } from "./table-painter";

/** What sites that show previews ask for. */
const COVER = { width: 1200, height: 630 };

/** The armies as they last stood. It has no caption, so a new title needs no new cover. */
function drawCover(review: Review, ruleSets: RuleSets): Promise<Blob> {
  return TablePainter.with(review, ruleSets, async (painter) => {
    const view = review.steps.at(-1)?.view;
    if (!view) throw new Error("The server sent no table.");
    const { adapter } = painter;
    const spots = adapter.units(view).flatMap(({ pose }) => pose ?? []);
    const frame = frameOfShape(COVER, spots, wholeTable(adapter.scenario.terrain));
    const pen = blankCanvas(COVER, token("--walnut"));
    await painter.paint(pen, view, frame, COVER);
    const jpeg = await encoded(pen, "image/jpeg");
    release(pen);
    return new Blob([withoutMetadata(new Uint8Array(await jpeg.arrayBuffer()))]);
  });
}

/** Covers are seen to one at a time, so that two parts of a page do not both draw one. */
let latest = Promise.resolve();

/** It is drawn with an onlooker's eyes, whatever the user herself may see. */
export function renewCover(gameId: string, ruleSets: RuleSets): Promise<void> {
  const renew = async (): Promise<void> => {
    const review = await readReview(gameId, Eyes.ONLOOKER);
    if (!review.wantsCover) return;
    const pictureId = await sendPicture(await drawCover(review, ruleSets));
    await connection.retry({ case: "setCover", value: { gameId, pictureId } }, "done");
  };
  latest = latest.then(renew, renew);
  return latest;
}
