import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCover } from "@/battle/posting/use-cover";
import { AddressKeeper, indexIn } from "@/battle/review/address";
import { eyesIn } from "@/battle/review/review";
import type { RuleSets } from "@/kit/rule-sets";
import { useRuleSets } from "@/kit/rule-sets";
import { connection } from "@/net/connection";
import { Waiting } from "@/widgets/Page";
import { ReviewRefused } from "@/widgets/ReviewRefused";
import { openReplay } from "./open-replay";
import { ReplayTable } from "./ReplayTable";
import { ReplaySession } from "./replay-session";

interface Props {
  id: string;
  step?: string;
}

const WAITING = "Laying out the table…";

async function openSession({ id, step }: Props, ruleSets: RuleSets): Promise<ReplaySession> {
  const query = new URLSearchParams(location.search);
  const opened = await openReplay(id, eyesIn(query), ruleSets);
  // Other eyes count the secret steps differently.
  if (opened.objection) query.delete("private");
  opened.replay.goTo(indexIn(opened.replay.timeline, step, query));
  return new ReplaySession(opened, ruleSets);
}

function useKeptAddress(session: ReplaySession | undefined): void {
  useEffect(() => {
    if (!session) return undefined;
    const keeper = new AddressKeeper(session.replay.id);
    const stop = effect(() => keeper.keep(session.address));
    return () => {
      stop();
      keeper.close();
    };
  }, [session]);
}

/** The address is read once, and from then on follows the replay. */
function Opening(props: Props): JSX.Element {
  const ruleSets = useRuleSets();
  const [session, setSession] = useState<ReplaySession>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    const opening = openSession(props, ruleSets);
    opening.then(setSession, (error: unknown) => setFailure({ error }));
    return () =>
      void opening.then(
        (opened) => opened.close(),
        () => {},
      );
  }, []);
  useKeptAddress(session);
  useCover(session?.replay.summary.value);
  if (failure) return <ReviewRefused error={failure.error} />;
  return session ? <ReplayTable session={session} /> : <Waiting>{WAITING}</Waiting>;
}

export function ReplayScreen(props: Props): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>{WAITING}</Waiting>;
  return <Opening key={`${props.id} ${user?.id}`} {...props} />;
}
