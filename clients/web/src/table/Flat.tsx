import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

/**
 * Paints many small shapes as one thing, which takes no taps. Chromium otherwise goes through every
 * transformed shape on the page whenever any one of them moves, but a marker is a single item to it.
 */
export function Flat({ children }: { children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        {children}
      </marker>
      <path d="M0 0h1" fill="none" stroke="none" marker-start={`url(#${id})`} />
    </>
  );
}
