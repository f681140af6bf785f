import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Where the keyboard most likely wants to be. Pressing none of these gives an order. */
const LANDINGS = [".play .actions [aria-pressed=true]", ".play [data-next]"];
/** The first of these that can be reached, failing those. */
const HAVENS = [".play", ".panel-tabs :checked", ".panel-tabs input", "dialog[open] h2"];

const isUsable = (element: Element | null): boolean =>
  element !== null && element.getClientRects().length > 0 && !element.matches("body, :disabled");

function focusFirst(elements: (HTMLElement | null | undefined)[], preventScroll: boolean): void {
  elements.some((element) => {
    element?.focus({ preventScroll });
    return element && element === document.activeElement;
  });
}

/** When the control that had the focus is taken away, hands the focus on within the screen. */
export function useKeptFocus(): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const screen = ref.current;
    if (!screen) return undefined;
    const find = (selector: string): HTMLElement | null => screen.querySelector(selector);
    let typing = false;
    let last: Element | undefined;
    let form: Element | null | undefined;
    /** Whether the focus rests on the panel only for want of anything better. */
    let parked = false;
    const note = ({ type, target }: Event): void => {
      parked = false;
      if (type !== "focusin") typing = type === "keydown";
      else if (target instanceof Element) [last, form] = [target, target.closest("form")];
    };
    const keep = (): void => {
      // Only the keyboard pays for a layout, since a drag changes the screen in every frame.
      const lost = typing ? !isUsable(document.activeElement) : last?.isConnected === false;
      if (!lost && !parked) return;
      // A field would raise the keyboard of a touch screen.
      const field = form?.querySelector<HTMLElement>("[inputmode]");
      const better = typing ? [field, ...LANDINGS.map(find)] : [];
      focusFirst([...better, ...HAVENS.map(find)], !typing);
      parked = typing && document.activeElement === find(".play");
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown", "focusin"]) {
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    const observer = new MutationObserver(keep);
    const attributeFilter = ["class", "disabled", "open"];
    observer.observe(screen, { childList: true, subtree: true, attributeFilter });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
  return ref;
}
