import type { Side } from "@gen/core/v1/basics_pb";
import type { Analysis } from "@gen/v1/analysis_pb";
import { Lightbulb, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { decisionTitle, decisionWords } from "@/battle/review/decision-words";
import { AdviceNote } from "@/kit/advice/AdviceNote";
import { armyOf } from "@/lib/words";
import { Button } from "@/ui/Button";
import { RefightDialog } from "../RefightDialog";
import type { ReplaySession } from "../replay-session";
import "./analysis.css";

type Props = { session: ReplaySession; analysis?: Analysis };

/** Says so if what was really done next was a key decision. */
function NextDecision({ session: { replay }, analysis }: Props): JSX.Element | null {
  const next = replay.index.value + 1;
  const decision = analysis?.decisions.find(
    ({ step }) => replay.timeline.indexOf({ step }) === next,
  );
  if (!decision) return null;
  return (
    <p class="hint">
      <b>Next: {decisionTitle(replay.scenario, decision)}.</b> {replay.headline(next)?.text}{" "}
      {decisionWords(decision)}
    </p>
  );
}

/** What the computer would do after the step on show, and the way to try it oneself. */
export function StepAdvice({ session, analysis }: Props): JSX.Element | null {
  const { replay, adviser } = session;
  const { mayAnalyse, mayRefight, eyes } = replay.review;
  if (!mayAnalyse || replay.view.progress?.result) return null;
  const index = replay.index.value;
  const asked = replay.viewCache.viewAt(index)?.questions.map(({ side }) => side) ?? [];
  const advised = adviser.current?.advice?.side;
  const deciding = advised ?? asked.find((side) => side === replay.side) ?? asked[0];
  const other = advised && asked.find((side) => side !== advised);
  const nameOf = (side: Side): string => armyOf(replay.scenario, side).name;
  const ask = (side: Side | undefined): void => {
    replay.goTo(index);
    void adviser.ask({ case: "askAdvice", value: { gameId: replay.id, eyes, index, side } });
  };
  const refight = (): void => {
    if (!deciding) return;
    replay.goTo(index);
    const decision = { step: replay.place.step, side: deciding };
    session.dialog.value = <RefightDialog session={session} from={decision} />;
  };
  return (
    <>
      <AdviceNote adviser={adviser} title={advised ? `For the ${nameOf(advised)}:` : ""} />
      <div class="advice-actions">
        <Button icon={Lightbulb} onClick={() => ask(other || deciding)}>
          {other ? `And for the ${nameOf(other)}?` : "What would the computer do?"}
        </Button>
        {mayRefight && (
          <Button icon={Swords} aria-haspopup="dialog" aria-disabled={!deciding} onClick={refight}>
            Try it yourself
          </Button>
        )}
      </div>
      <NextDecision session={session} analysis={analysis} />
    </>
  );
}
