import type { Memoir } from "@gen/v1/archive_pb";
import { RefusalCode } from "@gen/v1/refusal_pb";
import { type GameSummary, Visibility } from "@gen/v1/summary_pb";
import { Feather } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { connection, Refused } from "@/net/connection";
import { useAttempt } from "@/net/hooks";
import { Button } from "@/ui/Button";
import { ConfirmRequest } from "@/ui/ConfirmRequest";
import { Dialog } from "@/ui/Dialog";
import { DialogButton } from "@/ui/DialogButton";
import { Objection } from "@/ui/notes";
import { useStoredText } from "@/ui/stored-text";
import { UnsentNote, useCloseWhileMounted } from "@/ui/unsent";
import { bylineOf } from "./Memoirs";
import { objectionToMemoir, readMemoirs, writeMemoir } from "./memoir-requests";
import type { ReportData } from "./report-data";

interface Props {
  report: ReportData;
  game: GameSummary;
  onChange(memoirs: Memoir[]): void;
}

const READERS: Record<Visibility, string> = {
  [Visibility.UNSPECIFIED]: "The battle's players can read it.",
  [Visibility.CLUB]: "Every member of the club can read it.",
  [Visibility.PUBLIC]: "Anyone with the battle's address can read it.",
};

const SEALED =
  "Until the campaign is closed, only your own side and the umpire can read it. Then anyone who sees the battle can.";

const STALE =
  "You have saved another version since this page was opened. It is shown below. Save again to replace it.";

const isOwn = ({ writer }: Memoir): boolean =>
  Boolean(writer?.id) && writer?.id === connection.user.value?.id;

function Form({ report, game, onChange, onClose }: Props & { onClose(): void }): JSX.Element {
  const saved = report.review.memoirs.find(isOwn);
  // The browser keeps what is typed until the server has it.
  const [draft, setDraft] = useStoredText(`memoir.${game.id}`);
  const [text, setText] = useState(draft || (saved?.text ?? ""));
  const [stale, setStale] = useState(false);
  const { busy, failure, attempt } = useAttempt();
  const close = useCloseWhileMounted(onClose);
  const type = (typed: string): void => {
    setText(typed);
    setDraft(typed === saved?.text ? "" : typed);
  };
  const save = async (): Promise<void> => {
    const objection = objectionToMemoir(text);
    if (objection) throw new Error(objection);
    try {
      onChange(await writeMemoir(game.id, text, saved));
    } catch (error) {
      if (!(error instanceof Refused && error.code === RefusalCode.STALE)) throw error;
      onChange(await readMemoirs(game.id));
      setStale(true);
      throw new Error(STALE);
    }
    setDraft("");
    close();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(save);
  };
  return (
    <form class="stack memoir-form" onSubmit={submit}>
      <label>
        What you planned, and how it went
        <textarea
          rows={10}
          value={text}
          readOnly={busy}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      <p class="hint">
        It goes in the report, and in its exports. {game.sealed ? SEALED : READERS[game.visibility]}
      </p>
      {draft && saved && !busy && (
        <p class="hint">
          These changes are not saved yet.{" "}
          <Button onClick={() => type(saved.text)}>Go back to what is saved</Button>
        </p>
      )}
      <Objection reason={failure} />
      {stale && <blockquote class="report-account">{saved?.text}</blockquote>}
      <UnsentNote busy={busy} />
      <div class="dialog-buttons">
        <Button onClick={close}>Close</Button>
        <Button look="primary" type="submit" aria-disabled={busy}>
          Save your story
        </Button>
      </div>
    </form>
  );
}

function Deletion({ report, game, onChange, memoir }: Props & { memoir: Memoir }): JSX.Element {
  const whose = isOwn(memoir) ? "your story" : `the story by ${bylineOf(report, memoir)}`;
  return (
    <DialogButton label={`Delete ${whose}`}>
      {(close) => (
        <ConfirmRequest
          title={`Delete ${whose}?`}
          yes="Delete it"
          danger
          onYes={async () => onChange(await writeMemoir(game.id, "", memoir))}
          onClose={close}
        >
          <p>It cannot be brought back.</p>
        </ConfirmRequest>
      )}
    </DialogButton>
  );
}

/** Writes the user's own account, and deletes any that she may. The report itself has no buttons. */
export function MemoirButton(props: Props): JSX.Element | null {
  const { memoirs, mayWriteMemoir } = props.report.review;
  const deletable = memoirs.filter(({ mayDelete }) => mayDelete);
  if (!mayWriteMemoir && deletable.length === 0) return null;
  const writing = memoirs.some(isOwn) ? "Edit your story" : "Add your story";
  return (
    <DialogButton icon={Feather} label={mayWriteMemoir ? writing : "Players' stories"}>
      {(close) => (
        <Dialog
          title={mayWriteMemoir ? "Your account of the battle" : "Players' stories"}
          onClose={close}
        >
          {mayWriteMemoir && <Form {...props} onClose={close} />}
          <div class="wrap-row memoir-deletions">
            {deletable.map((memoir) => (
              <Deletion key={memoir.writtenMs} {...props} memoir={memoir} />
            ))}
            {!mayWriteMemoir && <Button onClick={close}>Close</Button>}
          </div>
        </Dialog>
      )}
    </DialogButton>
  );
}
