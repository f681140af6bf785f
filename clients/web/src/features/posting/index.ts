import type { Posting } from "@/battle/posting/posting";
import type { RuleSets } from "@/kit/rule-sets";
import { renewCover } from "./cover";
import { MarkdownDialog } from "./MarkdownDialog";
import { PicturesDialog } from "./PicturesDialog";

export function postingWith(ruleSets: RuleSets): Posting {
  return { PicturesDialog, MarkdownDialog, renewCover: (id) => renewCover(id, ruleSets) };
}
