import { Visibility } from "@gen/v1/summary_pb";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { MarkdownProps } from "@/battle/posting/posting";
import { titleOf } from "@/battle/summary/names";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { stemOf } from "./file-name";
import { MakingNote } from "./MakingNote";
import { zipOf } from "./report-zip";
import { SecretsNote } from "./SecretsNote";
import { useMaking } from "./use-making";

/** Offers the report as Markdown, in a zip with its pictures. */
export function MarkdownDialog({ game, article, onClose }: MarkdownProps): JSX.Element {
  const making = useMaking();
  const stem = stemOf(titleOf(game));
  const linked = game.visibility === Visibility.PUBLIC;
  const save = (): void =>
    making.save(`${stem}.zip`, (pause) => zipOf(article, { stem, linked }, pause));
  return (
    <Dialog title="The report, for a blog" onClose={onClose}>
      <SecretsNote game={game} />
      <p>
        The report as it is on this page, in Markdown, with its maps, charts and photographs beside
        it in a zip.{" "}
        {linked
          ? "Its turns and maps lead to the replay."
          : "The battle is not public, so nothing in it leads to the replay."}
      </p>
      <MakingNote making={making} what="its pictures" />
      <div class="dialog-buttons">
        <Button onClick={onClose}>Close</Button>
        <Button look="primary" icon={Download} disabled={making.done !== undefined} onClick={save}>
          Save the Markdown
        </Button>
      </div>
    </Dialog>
  );
}
