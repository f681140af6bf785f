import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import { Objection } from "./notes";

export const UNFETCHED = "Part of this page could not be fetched from the server.";

/** Browsers remember a script that failed to come, so only a reload tries it again. */
export function Unfetched(): JSX.Element {
  return (
    <div class="notice">
      <Objection reason={UNFETCHED} />
      <Button onClick={() => location.reload()}>Reload the page</Button>
    </div>
  );
}

interface Props<T> {
  from(): Promise<T>;
  meanwhile?: ComponentChildren;
  children(fetched: T): ComponentChildren;
}

/** Shows a part whose code is fetched only now. */
export function Fetched<T>({ from, meanwhile, children }: Props<T>): JSX.Element {
  const [state, setState] = useState<{ fetched: T } | "failed">();
  useEffect(() => {
    from().then(
      (fetched) => setState({ fetched }),
      () => setState("failed"),
    );
  }, []);
  if (state === "failed") return <Unfetched />;
  return <>{state ? children(state.fetched) : meanwhile}</>;
}
