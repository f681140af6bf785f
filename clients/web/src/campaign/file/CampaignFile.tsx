import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { campaignFileText, exportAddress, readCampaign } from "@/net/campaigns";
import { useLoaded } from "@/net/hooks";
import { DeadEnd, Leaflet, Waiting } from "@/screens/Page";
import { Button } from "@/ui/Button";
import { download } from "@/ui/download";
import { sentence } from "@/words";
import { campaignAddress } from "../addresses";
import { draftOf, UNMADE } from "./drafts";
import { FileEditor } from "./FileEditor";

function Begun({ id }: { id: string }): JSX.Element {
  const draft = draftOf(id);
  return (
    <Leaflet title="The campaign has begun">
      <p>Its file can no longer be changed, but its umpire can make rulings.</p>
      <div class="button-row">
        <Link href={campaignAddress(id)} class="button primary">
          Go to the campaign
        </Link>
        <a href={exportAddress(id, "yaml")} download class="button plain">
          Download the file
        </a>
        {draft && (
          <Button onClick={() => download("draft.yaml", draft)}>Download your unsaved draft</Button>
        )}
      </div>
    </Leaflet>
  );
}

function SavedFile({ id }: { id: string }): JSX.Element {
  const { value, failure } = useLoaded(async () => {
    const [{ now }, text] = await Promise.all([readCampaign(id), campaignFileText(id)]);
    return { text, begun: Boolean(now?.progress?.phase) };
  });
  // A reading that fails after a dropped connection must not close the editor.
  const opened = useRef(value);
  opened.current = value ?? opened.current;
  if (opened.current?.begun) return <Begun id={id} />;
  if (opened.current) return <FileEditor id={id} saved={opened.current.text} />;
  if (failure) return <DeadEnd title="This file cannot be opened">{sentence(failure)}</DeadEnd>;
  return <Waiting>Opening the file…</Waiting>;
}

export function CampaignFile({ id }: { id: string }): JSX.Element {
  return id === UNMADE ? <FileEditor id={id} saved="" /> : <SavedFile id={id} />;
}
