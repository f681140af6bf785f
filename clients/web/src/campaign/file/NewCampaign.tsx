import { CampaignPhase, type Theatre } from "@gen/v1/campaign_pb";
import type { CampaignSummary } from "@gen/v1/campaign_room_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import {
  campaignFileText,
  createCampaign,
  listCampaigns,
  shippedCampaignText,
} from "@/net/campaigns";
import { hasName } from "@/net/guest";
import { useAttempt, useLoaded } from "@/net/hooks";
import { DropZone } from "@/screens/library/DropZone";
import { NameForm } from "@/screens/NameForm";
import { Leaflet, Page } from "@/screens/Page";
import { Button } from "@/ui/Button";
import { Crumb } from "@/ui/Crumb";
import { Confirm } from "@/ui/Dialog";
import { Objection } from "@/ui/notes";
import { fileAddress, tabAddress } from "../addresses";
import { howFar, phaseOf, sizeOf } from "../list/describe";
import { CampaignMap } from "../map/CampaignMap";
import { draftOf, keepDraft, UNMADE } from "./drafts";
import { textOfFile } from "./reading";
import "@/screens/lobby/lobby.css";
import "./file.css";

function Shipped({ theatre, onPick }: { theatre: Theatre; onPick(): void }): JSX.Element {
  return (
    <article class="surface shipped-campaign" aria-label={theatre.title}>
      <CampaignMap theatre={theatre} still />
      <div>
        <h3>{theatre.title}</h3>
        <small>{sizeOf(theatre)}</small>
        <p>{theatre.summary}</p>
      </div>
      <Button look="primary" onClick={onPick}>
        Umpire this campaign
      </Button>
    </article>
  );
}

function Earlier({
  campaigns,
  onPick,
}: {
  campaigns: CampaignSummary[];
  onPick(id: string): void;
}): JSX.Element | null {
  const readable = campaigns.filter(
    (each) => each.umpiring || phaseOf(each) === CampaignPhase.OVER,
  );
  if (readable.length === 0) return null;
  return (
    <section aria-label="From an earlier campaign">
      <h2 class="eyebrow">From an earlier campaign</h2>
      <ul>
        {readable.map((campaign) => (
          <li key={campaign.id} class="surface game-row">
            <span>
              <strong>{campaign.standing?.title}</strong>
              <small>{howFar(campaign)}</small>
            </span>
            <Button
              aria-label={`Use its file: ${campaign.standing?.title}`}
              onClick={() => onPick(campaign.id)}
            >
              Use its file
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Sources(): JSX.Element {
  const [, navigate] = useLocation();
  const { value: list, failure: unlisted } = useLoaded(listCampaigns);
  const { busy, failure, attempt } = useAttempt();
  const [faulty, setFaulty] = useState<string>();
  const mend = (text: string): void => {
    keepDraft(UNMADE, text);
    navigate(fileAddress(UNMADE));
  };
  const make = (read: () => Promise<string>): void =>
    attempt(async () => {
      const text = await read();
      const { campaignId } = await createCampaign(text);
      if (campaignId) navigate(tabAddress(campaignId, "umpire"));
      else if (["", text].includes(draftOf(UNMADE))) mend(text);
      else setFaulty(text);
    });
  return (
    <div class="campaign-sources">
      <div>
        <Crumb href="/campaigns">Campaigns</Crumb>
        <h1>Start a campaign</h1>
        <p>
          You will be its umpire. Nothing is fixed until you begin it: even its file can be changed.
        </p>
      </div>
      {draftOf(UNMADE) && (
        <div class="callout">
          <p>
            You have a draft that is not yet a campaign.{" "}
            <Link href={fileAddress(UNMADE)}>Go on with it</Link>
          </p>
        </div>
      )}
      <section class="shipped-campaigns" aria-label="From the library">
        <h2 class="eyebrow">From the library</h2>
        {list?.shipped.map(
          ({ name, theatre }) =>
            theatre && (
              <Shipped
                key={name}
                theatre={theatre}
                onPick={() => make(() => shippedCampaignText(name))}
              />
            ),
        )}
      </section>
      <section aria-label="From a file of your own">
        <h2 class="eyebrow">From a file of your own</h2>
        <DropZone busy={busy} onFile={(file) => make(() => textOfFile(file))}>
          YAML, up to 1 MB. If it has faults, you can mend them here.
        </DropZone>
      </section>
      <Earlier
        campaigns={list?.campaigns ?? []}
        onPick={(id) => make(() => campaignFileText(id))}
      />
      <Objection reason={failure || unlisted} />
      {faulty && (
        <Confirm
          title="This file has faults"
          yes="Replace the draft"
          no="Keep the draft"
          danger
          onYes={() => mend(faulty)}
          onClose={() => setFaulty(undefined)}
        >
          <p>You can mend them here, but it will take the place of your earlier draft.</p>
        </Confirm>
      )}
    </div>
  );
}

export function NewCampaign(): JSX.Element {
  if (!hasName()) {
    return (
      <Leaflet title="Start a campaign">
        <p>You will be its umpire, and your invitations will bear your name.</p>
        <NameForm submit="Go on" onNamed={() => {}} />
      </Leaflet>
    );
  }
  return (
    <Page title="Start a campaign">
      <Sources />
    </Page>
  );
}
