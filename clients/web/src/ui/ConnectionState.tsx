import type { JSX } from "preact";
import { connection } from "@/net/connection";

const WORDS = { connecting: "Connecting…", online: "Connected", offline: "Reconnecting…" };

export function ConnectionState(): JSX.Element {
  const state = connection.state.value;
  return (
    <output class={`connection ${state}`} aria-label="Connection" title={WORDS[state]}>
      <span>{WORDS[state]}</span>
    </output>
  );
}
