import { Bookmark, Check, GitBranch, Link2, MessageSquarePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "@/ui/Button";
import { InfoDialog } from "@/ui/InfoDialog";
import { InvitationLink } from "@/widgets/InvitationLink";
import { toggleBookmark } from "./notes/bookmarks";
import { PostButton } from "./PostButton";
import { RefightDialog } from "./RefightDialog";
import type { ReplaySession } from "./replay-session";

type Props = { session: ReplaySession };

function CopyLink({ session }: Props): JSX.Element {
  const [copied, setCopied] = useState("");
  const url = location.origin + session.address;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(url);
    } catch {
      // On plain http only a selected field can be copied.
      session.dialog.value = (
        <InfoDialog
          title="The link to this step"
          button="Done"
          onClose={() => session.closeDialog()}
        >
          <InvitationLink url={url} label="Link" />
        </InfoDialog>
      );
    }
  };
  return (
    <Button icon={copied === url ? Check : Link2} aria-live="polite" onClick={copy}>
      {copied === url ? "Copied" : "Copy link"}
    </Button>
  );
}

/** What can be done with the step on show. */
export function StepActions({ session }: Props): JSX.Element {
  const { replay, notes } = session;
  const { mayAnnotate, mayRefight } = replay.review;
  const marked = notes.at(replay.place).some(({ bookmark }) => bookmark);
  const refight = (): void => {
    const { timeline, index } = replay;
    const half = timeline.standingHalfAt(index.value) ?? timeline.halves[0];
    replay.goTo(index.value);
    if (half) session.dialog.value = <RefightDialog session={session} from={half} />;
  };
  return (
    <div class="step-actions">
      {mayAnnotate && (
        <>
          <Button icon={MessageSquarePlus} onClick={() => session.write()}>
            Comment
          </Button>
          <Button icon={Bookmark} aria-pressed={marked} onClick={() => toggleBookmark(session)}>
            Bookmark
          </Button>
        </>
      )}
      <CopyLink session={session} />
      <PostButton session={session} />
      {mayRefight && !replay.summary.value.sealed && replay.timeline.halves.length > 0 && (
        <Button icon={GitBranch} aria-haspopup="dialog" onClick={refight}>
          Refight from here
        </Button>
      )}
    </div>
  );
}
