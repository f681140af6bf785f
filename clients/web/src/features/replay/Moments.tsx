import { Gavel } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { rulingsIn } from "@/battle/umpire/made";
import { momentMarks } from "./marks";
import type { Replay } from "./replay";

function Rulings({ replay }: { replay: Replay }): JSX.Element | null {
  const rulings = rulingsIn(replay.review, replay);
  if (rulings.length === 0) return null;
  return (
    <div>
      <h2 class="eyebrow">The umpire's rulings</h2>
      {rulings.map(({ step, when, text, undone }, at) => (
        <button
          key={at}
          type="button"
          class="row-button"
          onClick={() => replay.goToPlace({ step })}
        >
          <Gavel size={26} aria-hidden />
          <span>
            <small>
              {when}
              {undone && ", taken back"}.
            </small>{" "}
            {undone ? <del>{text}</del> : text}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The moments that mattered, by half, each leading to its step. */
export function Moments({
  replay,
  children,
}: {
  replay: Replay;
  children: ComponentChildren;
}): JSX.Element {
  const { timeline } = replay;
  const marks = momentMarks(replay);
  const halves = [...new Set(marks.map(({ index, event }) => timeline.halfAt(index, event)))];
  return (
    <section class="about moments" aria-label="Moments">
      {children}
      {marks.length === 0 && (
        <p class="hint">
          Nothing has been decided yet. Losses, fights at close quarters and places taken will be
          listed here.
        </p>
      )}
      {halves.map((half) => (
        <div key={half}>
          <h2 class="eyebrow">{replay.nameOfHalf(half)}</h2>
          {marks
            .filter(({ index, event }) => timeline.halfAt(index, event) === half)
            .map(({ index, icon: Icon, text, side }, at) => (
              <button
                key={at}
                type="button"
                class="row-button"
                style={{ "--gainer": side ? replay.presenter.livery(side).colour : undefined }}
                aria-current={index === replay.index.value ? "step" : undefined}
                onClick={() => replay.goTo(index)}
              >
                <Icon size={26} aria-hidden />
                {text}
              </button>
            ))}
        </div>
      ))}
      <Rulings replay={replay} />
    </section>
  );
}
