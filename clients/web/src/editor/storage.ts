import { effect, signal } from "@preact/signals";
import { recall, remember } from "@/preferences";
import type { Draft } from "./draft";
import { draft, open, type Saved, saved } from "./store";
import { write } from "./writing";

interface Stored {
  draft: Draft;
  saved: Saved;
}

/** Whose draft the store holds, if it holds one. */
export const author = signal<string | undefined>(undefined);
/** Set while the browser refuses to keep the draft. */
export const forgetful = signal(false);

/** Each user of a shared tablet has a draft of her own. */
const keyOf = (user: string): string => `draft.${user}`;

function stored(user: string): Stored | undefined {
  try {
    const found: Stored = JSON.parse(recall(keyOf(user)) ?? "");
    // Anything that is not a draft throws here, and not later in the editor.
    write(found.draft);
    return found;
  } catch {
    return undefined;
  }
}

function restore(user: string): void {
  const found = stored(user);
  author.value = undefined;
  if (!found) return;
  open(found.draft, found.saved);
  author.value = user;
}

/** Takes up the user's draft, and keeps it across reloads and tabs until the result is called. */
export function keepStored(user: string): () => void {
  const packed = (): string => JSON.stringify({ draft: draft.value, saved: saved.value });
  const catchUp = (): void => {
    const kept = recall(keyOf(user));
    if (author.peek() !== user || (kept && !forgetful.peek() && kept !== packed())) restore(user);
  };
  catchUp();
  window.addEventListener("storage", catchUp);
  const stop = effect(() => {
    if (author.value !== user) return;
    const text = packed();
    remember(keyOf(user), text);
    forgetful.value = recall(keyOf(user)) !== text;
  });
  return () => {
    stop();
    window.removeEventListener("storage", catchUp);
  };
}
