import type { Analysis } from "@gen/v1/analysis_pb";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Objectives } from "@/battle/Objectives";
import { Sheet } from "@/battle/Sheet";
import { Objection } from "@/ui/notes";
import { KeyPoints } from "./analysis/KeyPoints";
import { StepAdvice } from "./analysis/StepAdvice";
import { FoldedRanges } from "./FoldedRanges";
import { Moments } from "./Moments";
import { Composer } from "./notes/Composer";
import { AllNotes, StepNotes } from "./notes/NoteLists";
import { Particulars } from "./Particulars";
import { ReplayLog } from "./ReplayLog";
import type { ReplaySession, Tab } from "./replay-session";
import { Ending, StandingAnswers } from "./Situation";
import { StepActions } from "./StepActions";
import "./panel.css";

interface Props {
  session: ReplaySession;
  analysis?: Analysis;
  /** The rule set's part. */
  children: ComponentChildren;
}

const TABS: { value: Tab; label: string }[] = [
  { value: "play", label: "Step" },
  { value: "log", label: "Log" },
  { value: "moments", label: "Moments" },
  { value: "notes", label: "Comments" },
  { value: "about", label: "Battle" },
];

function StepTab({ session, analysis, children }: Props): JSX.Element {
  const { replay } = session;
  const draft = session.notes.draft.value;
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The keyboard carries on from here when the form that had the focus has gone.
    if (session.tabbing && document.activeElement === document.body) ref.current?.focus();
  }, [draft?.id]);
  const refusal = session.refusal.value;
  const commented = session.notes.at(replay.place)[0];
  useLayoutEffect(() => {
    if ((refusal || commented) && !draft) ref.current?.scrollTo(0, 0);
  }, [refusal, commented]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="play" ref={ref} tabIndex={0} aria-label="The step">
      <Objection reason={refusal} />
      <StepActions session={session} />
      {draft && <Composer key={draft.id} session={session} draft={draft} />}
      <StepNotes session={session} />
      <StepAdvice session={session} analysis={analysis} />
      <Ending session={session} />
      {children}
      <FoldedRanges>
        <replay.screens.Ranges game={replay} />
      </FoldedRanges>
      <StandingAnswers replay={replay} />
      <Objectives game={replay} />
    </section>
  );
}

export function ReplayPanel({ session, analysis, children }: Props): JSX.Element {
  const tab = session.tab.value;
  const fold = (folded: boolean): void => {
    session.folded.value = folded;
  };
  return (
    <Sheet
      label="Comments and log"
      tabs={TABS}
      tab={tab}
      folded={session.folded.value}
      onShow={(next) => session.show(next)}
      onFold={fold}
    >
      <StepTab session={session} analysis={analysis}>
        {children}
      </StepTab>
      {tab === "moments" && (
        <Moments replay={session.replay}>
          {analysis && <KeyPoints session={session} analysis={analysis} />}
        </Moments>
      )}
      {tab === "notes" && <AllNotes session={session} />}
      {tab === "about" && <Particulars session={session} />}
      {(tab === "play" || tab === "log") && <ReplayLog session={session} />}
    </Sheet>
  );
}
