import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchCode } from "@/net/code";
import { connection } from "@/net/connection";
import { Button } from "./Button";
import { Objection } from "./notes";

export const UNFETCHED = "Part of this page could not be fetched from the server.";

/** Older browsers remember a script that failed to come, so only a reload tries it again. */
export function Unfetched(): JSX.Element {
  return (
    <div class="notice">
      <Objection reason={UNFETCHED} />
      <Button onClick={() => location.reload()}>Reload the page</Button>
    </div>
  );
}

/** A part of a screen whose code is fetched when it is first shown, or once the server is back. */
export function fetched<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Part: ComponentType<P> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"arrived" | "missing">();
    const offline = !Part && connection.state.value === "offline";
    useEffect(() => {
      if (Part || offline) return;
      fetchCode(load).then(
        (loaded) => {
          Part = loaded;
          setOutcome("arrived");
        },
        () => setOutcome("missing"),
      );
    }, [offline]);
    if (Part) return <Part {...props} />;
    if (offline) return <p class="notice">This will appear as soon as the server answers again.</p>;
    return outcome === "missing" ? <Unfetched /> : null;
  };
}
