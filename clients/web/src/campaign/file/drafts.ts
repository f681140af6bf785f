import { connection } from "@/net/connection";
import { recall, remember } from "@/preferences";

/** In place of an id, for a file that is no campaign's yet. */
export const UNMADE = "new";

/** For a browser that refuses storage, until the page is closed. */
const unstored = new Map<string, string>();

/** Each user of a shared tablet has drafts of her own. */
const keyOf = (id: string): string => `campaign-draft.${connection.user.peek()?.id}.${id}`;

/** Empty if there is none. */
export function draftOf(id: string): string {
  return unstored.get(keyOf(id)) ?? recall(keyOf(id)) ?? "";
}

/** Answers whether it will survive a reload. Empty text forgets the draft. */
export function keepDraft(id: string, text: string): boolean {
  const key = keyOf(id);
  remember(key, text);
  const stored = (recall(key) ?? "") === text;
  if (stored) unstored.delete(key);
  else unstored.set(key, text);
  return stored;
}
