import { GameStatus, type GameSummary } from "@gen/v1/summary_pb";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { connection } from "@/net/connection";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { DownloadList } from "./DownloadList";

interface Format {
  extension: string;
  name: string;
  use: string;
  /** In place of `use`, while the battle or its campaign is being fought. */
  meanwhile?: string;
}

const FORMATS: Format[] = [
  {
    extension: "html",
    name: "Report",
    use: "One page with its maps and charts, to print or send. Any browser opens it.",
  },
  {
    extension: "halfbound",
    name: "Record file",
    use: "The whole battle and its comments, to keep, or to import at another club.",
    meanwhile: "The battle as you know it, and its comments, to keep.",
  },
  { extension: "csv", name: "Dice", use: "A row for each roll, for a spreadsheet." },
  { extension: "json", name: "Record as JSON", use: "For programs of your own." },
];

function Downloads({ game, onClose }: { game: GameSummary; onClose(): void }): JSX.Element {
  const over = game.status === GameStatus.FINISHED;
  const whole = over && (!game.sealed || game.umpire?.user?.id === connection.user.value?.id);
  return (
    <Dialog title="Export this battle" onClose={onClose}>
      {!whole && (
        <p class="callout">
          The {over ? "campaign" : "battle"} is not over, so these files hold only what you know of{" "}
          {over ? "the battle" : "it"}, and cannot be imported.
        </p>
      )}
      <DownloadList
        formats={FORMATS.map((each) =>
          whole ? each : { ...each, use: each.meanwhile ?? each.use },
        )}
        addressOf={(extension) => `/api/records/${game.id}.${extension}`}
        onClose={onClose}
      />
    </Dialog>
  );
}

export function ExportMenu({ game }: { game: GameSummary }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Export
      </Button>
      {open && <Downloads game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
