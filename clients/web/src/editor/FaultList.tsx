import { CircleAlert, CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Objection } from "@/ui/notes";
import { count } from "@/words";
import { trouble } from "./checking";
import type { Item } from "./draft";
import { nameOf } from "./faults";
import { forgetful } from "./storage";
import { checking, draft, faults, verdict } from "./store";

const FORGETFUL = "This browser will not keep your draft. Save it before you leave.";

function summary(): string {
  if (!verdict.value) return "Checking…";
  const { length } = faults.value;
  return length ? `${count(length, "fault")} to mend` : "No faults. It is ready to play.";
}

/** What the server's checker finds. A fault leads to the thing that it is in. */
export function FaultList({ onShow }: { onShow(item: Item): void }): JSX.Element {
  const [open, setOpen] = useState(() => matchMedia("(width >= 600px)").matches);
  const faulty = faults.value.length > 0;
  const Icon = faulty ? CircleAlert : CircleCheck;
  return (
    <section class={faulty ? "fault-list faulty" : "fault-list"} aria-label="Faults">
      <header>
        {verdict.value && <Icon size={20} aria-hidden />}
        <output aria-label="Check" aria-busy={checking.value}>
          {summary()}
        </output>
        {faulty && (
          <button
            type="button"
            class="button quiet"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {open ? "Hide" : "Show"}
          </button>
        )}
      </header>
      <Objection reason={checking.value ? trouble.value && `Not checked. ${trouble.value}` : ""} />
      <Objection reason={forgetful.value ? FORGETFUL : ""} />
      {faulty && open && (
        <ol>
          {faults.value.map(({ item = "title", cause }, index) => (
            <li key={index}>
              <button type="button" onClick={() => onShow(item)}>
                <i>{index + 1}</i>{" "}
                <span>
                  <b>{nameOf(draft.value, item)}</b> {cause}
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
