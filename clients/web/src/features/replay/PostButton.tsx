import { ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { PostingContext } from "@/battle/posting/posting";
import { Button } from "@/ui/Button";
import type { ReplaySession } from "./replay-session";

/** Stops the replay, and offers its step and its battle as pictures. */
export function PostButton({ session }: { session: ReplaySession }): JSX.Element {
  const load = useContext(PostingContext);
  const open = async (): Promise<void> => {
    const { replay, viewport } = session;
    const index = replay.index.value;
    replay.goTo(index);
    const view = replay.viewCache.viewAt(index);
    if (!view) throw new Error("This step's table has not come yet. Try again in a moment.");
    const { PicturesDialog } = await load();
    session.dialog.value = (
      <PicturesDialog
        {...{ index, view }}
        review={replay.review}
        game={replay.summary.value}
        inSight={viewport.inWindow}
        onClose={() => session.closeDialog()}
      />
    );
  };
  return (
    <Button icon={ImagePlus} aria-haspopup="dialog" onClick={() => void session.attempt(open)}>
      Post
    </Button>
  );
}
