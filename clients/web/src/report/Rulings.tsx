import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rulingsIn } from "@/game/umpire/made";
import type { Dossier } from "./dossier";

/** The table links here, for what its players were not told at the time. */
export function Rulings({ dossier }: { dossier: Dossier }): JSX.Element {
  const { review, scenario, chronicler, Link } = dossier;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (location.hash === "#rulings") list.current?.parentElement?.scrollIntoView();
  }, []);
  const rulings = rulingsIn(review, scenario, chronicler.script, chronicler.words.turn[0]);
  return (
    <div ref={list} class="report-rulings">
      {rulings.length === 0 && <p>There are none to tell of.</p>}
      {rulings.map(({ step, when, text, undone }, index) => (
        <p key={index}>
          <span>
            <Link step={step}>{when}</Link>
          </span>
          <span>
            {undone ? (
              <>
                Taken back: <del>{text}</del>
              </>
            ) : (
              text
            )}
          </span>
        </p>
      ))}
    </div>
  );
}
