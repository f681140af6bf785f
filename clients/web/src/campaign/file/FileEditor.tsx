import { Download, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { changeCampaignFile, createCampaign } from "@/net/campaigns";
import { useAttempt } from "@/net/hooks";
import { Page } from "@/screens/Page";
import { Button } from "@/ui/Button";
import { Crumb } from "@/ui/Crumb";
import { Confirm } from "@/ui/Dialog";
import { download } from "@/ui/download";
import { Objection } from "@/ui/notes";
import { count } from "@/words";
import { tabAddress } from "../addresses";
import { useCheck } from "./checking";
import { draftOf, keepDraft, UNMADE } from "./drafts";
import { Faults } from "./Faults";
import { Preview } from "./Preview";
import { goToLine, TextPane } from "./TextPane";
import "./file.css";

interface Props {
  id: string;
  /** The file as the server has it. Empty if it has none. */
  saved: string;
}

function fileName(title = ""): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return `${words?.join("-") ?? "campaign"}.yaml`;
}

function safety(changed: boolean, stored: boolean): string {
  if (!changed) return "The file can be changed until the campaign begins.";
  return stored
    ? "Not saved yet. This browser keeps your draft meanwhile."
    : "Not saved yet, and this browser will not keep a draft. Download it before you leave.";
}

export function FileEditor({ id, saved }: Props): JSX.Element {
  const [, navigate] = useLocation();
  const [text, setText] = useState(() => draftOf(id) || saved);
  const [stored, setStored] = useState(true);
  const [discarding, setDiscarding] = useState(false);
  const { busy, failure, attempt } = useAttempt();
  const [refused, setRefused] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const check = useCheck(text);
  const unmade = id === UNMADE;
  const { theatre, start } = check.drawn ?? {};
  const change = (to: string): void => {
    setText(to);
    setRefused(undefined);
    setStored(keepDraft(id, to === saved ? "" : to));
  };
  const save = async (): Promise<void> => {
    const { faults, campaignId } = await (unmade
      ? createCampaign(text)
      : changeCampaignFile(id, text));
    if (faults.length > 0) return setRefused(`Mend its ${count(faults.length, "fault")} first.`);
    keepDraft(id, "");
    navigate(tabAddress(unmade ? campaignId : id, "umpire"), { replace: unmade });
  };
  const discard = (): void => {
    change(saved);
    if (unmade) navigate("/campaigns/new", { replace: true });
  };
  return (
    <Page title="The campaign's file">
      <div class="file-editor">
        <header>
          <div>
            {unmade ? (
              <Crumb href="/campaigns/new">Start a campaign</Crumb>
            ) : (
              <Crumb href={tabAddress(id, "umpire")}>The umpire's desk</Crumb>
            )}
            <h1>{theatre?.title || "The campaign's file"}</h1>
            <small>
              {safety(text !== saved, stored)}{" "}
              <Link href="/campaign-guide#the-file">How to write one</Link>
            </small>
          </div>
          <div class="button-row">
            <Button icon={Undo2} disabled={text === saved} onClick={() => setDiscarding(true)}>
              Discard
            </Button>
            <Button icon={Download} onClick={() => download(fileName(theatre?.title), text)}>
              Download
            </Button>
            <Button look="primary" aria-disabled={busy} onClick={() => attempt(save)}>
              {unmade ? "Make the campaign" : "Save"}
            </Button>
          </div>
          <Objection reason={failure || refused} />
        </header>
        <div class="file-text">
          <TextPane
            field={field}
            text={text}
            faultyLines={check.faults.map(({ line }) => line)}
            onChange={change}
          />
          <Faults
            check={check}
            stale={check.text !== text}
            onPick={(line) => field.current && goToLine(field.current, line)}
          />
        </div>
        <section class="file-preview" aria-label="Preview">
          {theatre ? (
            <Preview theatre={theatre} start={start} />
          ) : (
            <p class="empty-shelf">The map will be drawn here, once its places can be read.</p>
          )}
        </section>
      </div>
      {discarding && (
        <Confirm
          title="Discard your draft?"
          yes="Discard it"
          no="Keep it"
          danger
          onYes={discard}
          onClose={() => setDiscarding(false)}
        >
          <p>
            {unmade ? "This text will be gone." : "The file goes back to how it was last saved."}
          </p>
        </Confirm>
      )}
    </Page>
  );
}
