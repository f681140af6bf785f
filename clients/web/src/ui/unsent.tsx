import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { connection } from "@/net/connection";

/** For a form whose request keeps being sent, so that nobody closes it and makes another. */
export function Unsent({ busy }: { busy: boolean }): JSX.Element | null {
  if (!busy || connection.state.value === "online") return null;
  return (
    <p class="hint" role="status">
      It will be sent as soon as the server answers again, even if you close this.
    </p>
  );
}

/** It does nothing once its form has gone, so that a late answer cannot close the next. */
export function useClosing(close: () => void): () => void {
  const gone = useRef(false);
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  return () => {
    if (!gone.current) close();
  };
}
