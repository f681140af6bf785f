import type { RuleSets } from "@/kit/rule-sets";
import { encoded, release } from "./canvas";
import { CaptionedPicture, type Subject } from "./captioned";
import type { Scene } from "./scenes";
import { TablePainter } from "./table-painter";

const LONGER_SIDE = 1600;

export function pngOf(subject: Subject, scene: Scene, ruleSets: RuleSets): Promise<Blob> {
  return TablePainter.with(subject.review, ruleSets, async (painter) => {
    const picture = new CaptionedPicture(painter, subject, LONGER_SIDE);
    await picture.paint(scene);
    return encoded(picture.pen, "image/png").finally(() => release(picture.pen));
  });
}
