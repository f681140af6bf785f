import type { GameSummary } from "@gen/v1/summary_pb";
import type { JSX } from "preact";
import { CopyField } from "@/widgets/InvitationLink";
import { titleOf } from "../summary/names";

/** The HTML that puts a public battle's replay in another site's page. */
export function EmbedCode({ game }: { game: GameSummary }): JSX.Element {
  const title = titleOf(game).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const frame = 'width="800" height="680" style="max-width:100%;border:0" loading="lazy"';
  return (
    <CopyField
      text={`<iframe src="${location.origin}/embed/${game.id}" title="Replay of ${title}" ${frame}></iframe>`}
      label="Embed code"
      button="Copy the embed code"
    />
  );
}
