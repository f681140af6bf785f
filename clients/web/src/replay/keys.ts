import { useLayoutEffect } from "preact/hooks";
import type { Exhibit } from "@/rules/rule-set";
import { showKeyGuide } from "./KeyGuide";
import { toggleBookmark } from "./notes/bookmarks";
import type { Study } from "./study";

function nextEyes(study: Study): void {
  const { allowed, eyes } = study.replay.review;
  const next = allowed[(allowed.indexOf(study.awaited.value ?? eyes) + 1) % allowed.length];
  if (next) void study.look(next);
}

function actOf(study: Study, { key, shiftKey, repeat }: KeyboardEvent): (() => void) | undefined {
  const { replay } = study;
  const moves: Record<string, () => void> = {
    ArrowLeft: () => replay.move(shiftKey ? "half" : "step", -1),
    ArrowRight: () => replay.move(shiftKey ? "half" : "step", 1),
    PageUp: () => replay.move("turn", -1),
    PageDown: () => replay.move("turn", 1),
    "[": () => replay.move("moment", -1),
    "]": () => replay.move("moment", 1),
    Home: () => replay.move("battle", -1),
    End: () => replay.move("battle", 1),
  };
  const writing = { b: () => toggleBookmark(study), c: () => study.write() };
  const switches: Record<string, () => void> = {
    " ": () => replay.togglePlaying(),
    e: () => nextEyes(study),
    "?": () => showKeyGuide(study),
    ...(replay.review.mayAnnotate && writing),
  };
  return moves[key] ?? (repeat ? undefined : switches[key.toLowerCase()]);
}

const TYPED_IN = "dialog, textarea, input:not([type=radio], [type=range])";

/** The controls that have a use of their own for a key, once Tab has led to them. */
function claimantsOf(key: string): string {
  if (key === " ") return "button, summary, select, [type=radio], [role=application]";
  return key.startsWith("Arrow") ? "select, [type=radio], [role=application]" : "select";
}

/** The replay's keys work wherever a click has left the focus, except in text. */
export function useKeys(study: Study, exhibit: Exhibit): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const press = (event: KeyboardEvent): void => {
      const { key, target } = event;
      const within = (selector: string): boolean =>
        target instanceof Element && target.closest(selector) !== null;
      if (key === "Tab") study.tabbing = true;
      if (key === "Escape" && study.notes.drawing.value) study.notes.setDrawing(false);
      else if (key === "Escape") exhibit.escape();
      if (event.ctrlKey || event.metaKey || event.altKey || within(TYPED_IN)) return;
      const act = study.tabbing && within(claimantsOf(key)) ? undefined : actOf(study, event);
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    };
    const point = (): void => {
      study.tabbing = false;
    };
    window.addEventListener("keydown", press, options);
    window.addEventListener("pointerdown", point, options);
    return () => listening.abort();
  }, [study, exhibit]);
}
