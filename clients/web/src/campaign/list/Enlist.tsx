import type { Faction, Theatre } from "@gen/v1/campaign_pb";
import type { CampaignSummary } from "@gen/v1/campaign_room_pb";
import type { JSX } from "preact";
import { Link, Redirect, useLocation } from "wouter-preact";
import { InvitationLink } from "@/game/InvitationLink";
import { joinCampaign, readCampaignInvitation } from "@/net/campaigns";
import { useLoaded } from "@/net/hooks";
import { Admission } from "@/screens/door/Admission";
import { DeadEnd, Page, Waiting } from "@/screens/Page";
import { sentence } from "@/words";
import { campaignAddress } from "../addresses";
import { Badge } from "../Badge";
import { CampaignMap } from "../map/CampaignMap";
import { termsInWords } from "../umpire/terms";
import { factionName, otherFaction } from "../words";
import { howFar, phaseOf, sizeOf } from "./describe";
import "@/ui/choice.css";

interface Offered {
  campaign: CampaignSummary;
  theatre: Theatre;
  /** Neither, for the umpire's place. */
  faction: Faction;
}

function Place({ campaign, theatre, faction }: Offered): JSX.Element {
  if (!faction) return <p>This campaign has no umpire. Whoever takes it on sees both sides.</p>;
  return (
    <>
      <p class="offered-side">
        <Badge of={theatre} faction={faction} />
        <span>
          <strong>{factionName(theatre, faction)}</strong>
          <small>Against the {factionName(theatre, otherFaction(faction))}</small>
        </span>
      </p>
      <ul class="terms">
        {phaseOf(campaign) > 0 && <li>{howFar(campaign)}.</li>}
        {termsInWords(campaign.terms).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
    </>
  );
}

/** For someone who is in the campaign already, and cannot use the link. */
function NotForYou({ campaign, theatre, faction }: Offered): JSX.Element {
  const own = campaign.umpiring
    ? "are its umpire"
    : `fight for the ${factionName(theatre, campaign.faction)}`;
  return (
    <div class="name-form">
      <p>
        <strong>You {own}.</strong> This link is for those who are to join the{" "}
        {factionName(theatre, faction)}.
      </p>
      {campaign.umpiring && <InvitationLink url={location.href} />}
      <Link href={campaignAddress(campaign.id)} class="button primary">
        Go to the campaign
      </Link>
    </div>
  );
}

function Offer({ token, ...offered }: Offered & { token: string }): JSX.Element {
  const [, navigate] = useLocation();
  const { campaign, theatre, faction } = offered;
  const accept = async (): Promise<void> => {
    await joinCampaign(token);
    navigate(campaignAddress(campaign.id), { replace: true });
  };
  const join = faction ? `Join the ${factionName(theatre, faction)}` : "Be its umpire";
  return (
    <Admission submit={join} deed="join" onAccept={accept}>
      <Place {...offered} />
    </Admission>
  );
}

export function Enlist({ token }: { token: string }): JSX.Element {
  const { value, failure } = useLoaded(() => readCampaignInvitation(token));
  if (failure) {
    return (
      <DeadEnd title="This invitation cannot be used">
        {sentence(failure)} Ask the umpire for a new one.
      </DeadEnd>
    );
  }
  if (!value?.campaign || !value.theatre) return <Waiting>Opening the invitation…</Waiting>;
  const { campaign, theatre, faction } = value;
  if (faction ? campaign.faction === faction : campaign.umpiring) {
    return <Redirect to={campaignAddress(campaign.id)} replace />;
  }
  const offered = { campaign, theatre, faction };
  const inIt = faction > 0 && (campaign.umpiring || campaign.member > 0);
  const host = !inIt && faction > 0 && campaign.umpire?.name;
  return (
    <Page title="Invitation">
      <div class="spread">
        <div>
          <p class="eyebrow">
            {host ? `${host}, the umpire, invites you to a campaign` : "Invitation"}
          </p>
          <h1>{theatre.title}</h1>
          <p class="lead">{theatre.summary}</p>
          {inIt ? <NotForYou {...offered} /> : <Offer {...offered} token={token} />}
        </div>
        <div>
          <CampaignMap theatre={theatre} still />
          <p class="aside">{sizeOf(theatre)}</p>
        </div>
      </div>
    </Page>
  );
}
