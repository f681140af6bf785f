import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Keyboard,
  type LucideIcon,
  Pause,
  Play,
} from "lucide-preact";
import type { JSX } from "preact";
import type { Way } from "@/battle/review/timeline";
import { capitalised } from "@/lib/words";
import { Button } from "@/ui/Button";
import { stepName } from "./Heading";
import { showKeyGuide } from "./KeyGuide";
import { type Replay, SPEEDS } from "./replay";
import { Scrubber, type ScrubberProps } from "./Scrubber";
import "./transport.css";

type Props = { replay: Replay };

const STRIDES = ["step", "half", "turn"] as const;

const ICONS: Record<(typeof STRIDES)[number], [LucideIcon, LucideIcon]> = {
  step: [ChevronLeft, ChevronRight],
  half: [ChevronsLeft, ChevronsRight],
  turn: [ChevronFirst, ChevronLast],
};

function Strides({ replay, way }: Props & { way: Way }): JSX.Element {
  const stuck = replay.index.value === (way > 0 ? replay.timeline.last : 0);
  const buttons = STRIDES.map((stride) => {
    const Icon = ICONS[stride][way > 0 ? 1 : 0];
    const word = stride === "turn" ? replay.rules.words.turn.one : stride;
    return (
      <button
        key={stride}
        type="button"
        class="button stride"
        aria-label={`${way > 0 ? "Forward" : "Back"} a ${word}`}
        aria-disabled={stuck}
        onClick={() => replay.move(stride, way)}
      >
        <Icon size={22} aria-hidden />
        {capitalised(word)}
      </button>
    );
  });
  return <>{way > 0 ? buttons : buttons.reverse()}</>;
}

function PlayButton({ replay }: Props): JSX.Element {
  const [Icon, word] = replay.playing.value ? [Pause, "Pause"] : [Play, "Play"];
  return (
    <button type="button" class="button stride primary" onClick={() => replay.togglePlaying()}>
      <Icon size={22} aria-hidden />
      {word}
    </button>
  );
}

function Speed({ replay: { speed } }: Props): JSX.Element {
  const choose = ({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void => {
    speed.value = Number(currentTarget.value);
  };
  return (
    <select class="speed" aria-label="Speed" title="Speed" value={speed.value} onChange={choose}>
      {SPEEDS.map((each) => (
        <option key={each} value={each}>
          {each === 0.5 ? "½" : each}×
        </option>
      ))}
    </select>
  );
}

function Count({ replay }: Props): JSX.Element {
  return <p class="step-count">{stepName(replay, replay.index.value)}</p>;
}

/** The scrubber and the buttons, under the table. */
export function Transport({ session, analysed }: ScrubberProps): JSX.Element {
  const { replay } = session;
  return (
    <section class="transport" aria-label="Replay controls">
      <Scrubber session={session} analysed={analysed} />
      <Count replay={replay} />
      <div class="strides">
        <Strides replay={replay} way={-1} />
        <PlayButton replay={replay} />
        <Strides replay={replay} way={1} />
      </div>
      <div class="transport-options">
        <Speed replay={replay} />
        <Button icon={Keyboard} aria-haspopup="dialog" onClick={() => showKeyGuide(session)}>
          Keys
        </Button>
      </div>
    </section>
  );
}
