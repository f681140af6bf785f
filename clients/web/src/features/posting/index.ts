import type { Posting } from "@/battle/posting/posting";
import type { RuleSets } from "@/kit/rule-sets";
import { drawCover } from "./cover";
import { MarkdownDialog } from "./MarkdownDialog";
import { PicturesDialog } from "./PicturesDialog";

export function postingWith(ruleSets: RuleSets): Posting {
  return { PicturesDialog, MarkdownDialog, drawCover: (review) => drawCover(review, ruleSets) };
}
