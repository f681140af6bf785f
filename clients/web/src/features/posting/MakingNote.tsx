import type { JSX } from "preact";
import { Button } from "@/ui/Button";
import { Objection } from "@/ui/notes";
import type { Making } from "./use-making";
import "./posting.css";

/** How far a file has got, or what came of it. */
export function MakingNote({ making, what }: { making: Making; what: string }): JSX.Element {
  const { done, failure, saved } = making;
  return (
    <>
      {done !== undefined && (
        <div class="posting-progress">
          <label>
            Drawing {what}… <progress value={done} />
          </label>
          <Button onClick={making.cancel}>Cancel</Button>
        </div>
      )}
      <Objection reason={failure && `It was not saved. ${failure}`} />
      <output class="posting-saved">{saved && `Saved as ${saved}`}</output>
    </>
  );
}
