import type { Posting } from "@/battle/posting/posting";
import { ruleSets } from "./rule-sets";

/** Few visits draw a picture, so the code and its libraries are fetched only for one. */
export const loadPosting = async (): Promise<Posting> =>
  (await import("@/features/posting")).postingWith(ruleSets);
