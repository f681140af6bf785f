import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { Adviser } from "@/battle/adviser";
import { IconButton } from "@/ui/Button";
import { Objection } from "@/ui/notes";

/** The reason for the order that is drawn on the table. */
export function AdviceNote({
  adviser,
  title,
}: {
  adviser: Adviser;
  title: string;
}): JSX.Element | null {
  const { current } = adviser;
  if (!current) return null;
  if (current.failure) return <Objection reason={current.failure} />;
  return (
    <div class="notice holding advice-note">
      <output aria-label="The computer's advice" aria-busy={!current.advice}>
        {current.advice ? (
          <>
            <b>{title}</b> {current.advice.reason}
          </>
        ) : (
          "The computer is thinking…"
        )}
      </output>
      <IconButton icon={X} label="Put the advice away" onClick={() => adviser.dismiss()} />
    </div>
  );
}
