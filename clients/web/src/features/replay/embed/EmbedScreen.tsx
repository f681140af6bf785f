import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BaseLocationHook, Link, Router } from "wouter-preact";
import { indexIn } from "@/battle/review/address";
import { eyesIn } from "@/battle/review/review";
import { type RuleSets, useRuleSets } from "@/kit/rule-sets";
import { connection, Refused } from "@/net/connection";
import { openReplay } from "../open-replay";
import { ReplayTable } from "../ReplayTable";
import { ReplaySession } from "../replay-session";
import "./embed.css";

/** The same words for a battle that is private, and for one that does not exist. */
const NOT_SHOWN = "There is no public battle at this address.";

/** Every link opens a tab of its own, so that no other screen is ever shown in another site's frame. */
const useNewTabs: BaseLocationHook = () => [
  location.pathname,
  (address: string) => window.open(address, "_blank", "noopener"),
];

async function openSession(id: string, ruleSets: RuleSets): Promise<ReplaySession> {
  const query = new URLSearchParams(location.search);
  const opened = await openReplay(id, eyesIn(query), ruleSets);
  opened.replay.goTo(indexIn(opened.replay.timeline, query.get("step") ?? undefined, query));
  return new ReplaySession(opened, ruleSets);
}

function Notice({ children }: { children: string }): JSX.Element {
  return (
    <main class="embed-notice">
      <img src="/icon.svg" alt="" width={48} height={48} />
      <h1>{children}</h1>
    </main>
  );
}

function WayOut({ session }: { session: ReplaySession }): JSX.Element {
  return (
    <footer class="embed-foot">
      <span>{session.replay.title}</span>
      <Link href={session.address}>Open in Halfbound</Link>
    </footer>
  );
}

/** A public battle's replay, alone and read-only, for another site's frame. */
export function EmbedScreen({ id }: { id: string }): JSX.Element {
  const ruleSets = useRuleSets();
  const [session, setSession] = useState<ReplaySession>();
  const [failure, setFailure] = useState("");
  const fail = (error: unknown): void =>
    setFailure(error instanceof Refused ? NOT_SHOWN : "This battle cannot be shown just now.");
  useEffect(() => void openSession(id, ruleSets).then(setSession, fail), []);
  // A battle that has been made private since is taken away, as soon as more of it is refused.
  const refused = session?.replay.viewCache.failure.value || session?.refusal.value;
  useEffect(() => {
    const value = { gameId: id, count: 1 };
    if (refused) connection.retry({ case: "readSteps", value }, "steps").catch(fail);
  }, [refused]);
  if (failure) return <Notice>{failure}</Notice>;
  if (!session) {
    const offline = connection.state.value === "offline";
    return <Notice>{offline ? "The server is not answering." : "Laying out the table…"}</Notice>;
  }
  return (
    <Router hook={useNewTabs}>
      <div class="embed">
        <ReplayTable session={session} footer={<WayOut session={session} />} />
      </div>
    </Router>
  );
}
