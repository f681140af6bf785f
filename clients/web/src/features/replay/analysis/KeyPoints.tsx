import type { Side } from "@gen/core/v1/basics_pb";
import type { Analysis } from "@gen/v1/analysis_pb";
import { Dices, type LucideIcon, Signpost } from "lucide-preact";
import type { JSX } from "preact";
import {
  decisionTitle,
  decisionWords,
  favouredBy,
  rollWords,
} from "@/battle/review/decision-words";
import type { Replay } from "../replay";
import type { ReplaySession } from "../replay-session";
import { visitDecision } from "./visit";
import "./analysis.css";

interface PointProps {
  replay: Replay;
  step: number;
  side: Side;
  icon: LucideIcon;
  title: string;
  weight: string;
  onClick(): void;
}

function Point({
  replay,
  step,
  side,
  icon: Icon,
  title,
  weight,
  onClick,
}: PointProps): JSX.Element {
  const index = replay.timeline.indexOf({ step });
  const line = replay.headline(index);
  return (
    <button
      type="button"
      class="row-button key-point"
      style={{ "--gainer": replay.presenter.livery(side).colour }}
      onClick={onClick}
    >
      <Icon size={26} aria-hidden />
      <span>
        <small>{replay.nameOfHalf(replay.timeline.halfAt(index, line?.event ?? 0))}</small>
        <span>
          <b>{title}.</b> {line?.text}
        </span>
        <small>{weight}</small>
      </span>
    </button>
  );
}

/** The decisions and the rolls that mattered, the weightiest first, each leading to its step. */
export function KeyPoints(props: { session: ReplaySession; analysis: Analysis }): JSX.Element {
  const { session, analysis } = props;
  const { replay } = session;
  const { scenario } = replay;
  const marginAt = (number: number): number | undefined =>
    analysis.steps.find(({ step }) => step === number)?.margin;
  return (
    <div>
      <h2 class="eyebrow">What decided it</h2>
      {analysis.decisions.length + analysis.rolls.length === 0 && (
        <p class="hint">No one roll or decision changed the chances much.</p>
      )}
      {analysis.decisions.map((decision) => (
        <Point
          key={`${decision.step} ${decision.side}`}
          replay={replay}
          step={decision.step}
          side={decision.side}
          icon={Signpost}
          title={decisionTitle(scenario, decision)}
          weight={decisionWords(decision)}
          onClick={() => visitDecision(session, decision)}
        />
      ))}
      {analysis.rolls.map((roll) => (
        <Point
          key={roll.step}
          replay={replay}
          step={roll.step}
          side={favouredBy(roll)}
          icon={Dices}
          title="Luck"
          weight={rollWords(scenario, roll, marginAt(roll.step))}
          onClick={() => replay.goToPlace({ step: roll.step })}
        />
      ))}
    </div>
  );
}
