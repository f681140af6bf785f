import { CampaignPhase } from "@gen/v1/campaign_pb";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportAddress } from "@/net/campaigns";
import { DownloadList } from "@/screens/archive/DownloadList";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import type { Room } from "../room";

const FORMATS = [
  {
    extension: "halfbound-campaign",
    name: "Record file",
    use: "The campaign and its battles, to keep.",
  },
  { extension: "json", name: "Record as JSON", use: "For programs of your own." },
  {
    extension: "yaml",
    name: "Campaign file",
    use: "The map and the armies as they began, to change or to play again.",
  },
] as const;

function Downloads({ room, onClose }: { room: Room; onClose(): void }): JSX.Element {
  const over = room.progress.phase === CampaignPhase.OVER;
  const whole = over || room.summary.umpiring;
  const caution = whole
    ? "The campaign is not over, and these files hold both sides' secrets."
    : "The campaign is not over, so these files hold only what you know of it, and cannot be imported.";
  return (
    <Dialog title="Export this campaign" onClose={onClose}>
      {!over && <p class="callout">{caution}</p>}
      <DownloadList
        formats={FORMATS.filter(({ extension }) => whole || extension !== "yaml")}
        addressOf={(extension) => exportAddress(room.id, extension)}
        onClose={onClose}
      />
    </Dialog>
  );
}

export function Export({ room }: { room: Room }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Export
      </Button>
      {open && <Downloads room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
