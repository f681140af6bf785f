import type { KeyDecision } from "@gen/v1/analysis_pb";
import { batch } from "@preact/signals";
import type { ReplaySession } from "../replay-session";

/** Shows the table just before a decision, with the computer's choice drawn on it. */
export function visitDecision(session: ReplaySession, { step, advice }: KeyDecision): void {
  const { replay } = session;
  batch(() => {
    replay.goTo(Math.max(0, replay.timeline.indexOf({ step }) - 1));
    if (advice) session.adviser.show(advice);
    session.show("play");
  });
}
