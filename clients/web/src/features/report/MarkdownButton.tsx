import type { GameSummary } from "@gen/v1/summary_pb";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { PostingContext } from "@/battle/posting/posting";
import { Button } from "@/ui/Button";

/** Saves the report that is on the page as Markdown. */
export function MarkdownButton({ game }: { game: GameSummary }): JSX.Element {
  const load = useContext(PostingContext);
  const [dialog, setDialog] = useState<JSX.Element>();
  const open = async (): Promise<void> => {
    const { MarkdownDialog } = await load();
    const article = document.querySelector("article.report");
    if (article)
      setDialog(<MarkdownDialog {...{ game, article }} onClose={() => setDialog(undefined)} />);
  };
  return (
    <>
      <Button icon={Download} aria-haspopup="dialog" onClick={() => open().catch(console.warn)}>
        For a blog
      </Button>
      {dialog}
    </>
  );
}
