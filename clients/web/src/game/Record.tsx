import type { JSX } from "preact";
import { DescribeButton } from "@/screens/archive/Describe";
import { ExportMenu } from "@/screens/archive/ExportMenu";
import { CampaignLink } from "./CampaignLink";
import { RefightNote } from "./RefightNote";
import type { Showing } from "./showing";

type Props = { game: Showing };

/** A battle's title, and where it came from. */
export function Provenance({ game }: Props): JSX.Element {
  const { title, campaign, campaignId, imported } = game.summary.value;
  const particulars = [
    title && game.scenario.title,
    !campaignId && campaign,
    imported && "Imported from a record",
  ];
  const subtitle = particulars.filter(Boolean).join(" · ");
  return (
    <>
      <div class="provenance">
        <h2>{game.title}</h2>
        {subtitle && <p class="hint">{subtitle}</p>}
      </div>
      <CampaignLink game={game.summary.value} />
      <RefightNote game={game} />
    </>
  );
}

export function Sharing({ game: { summary } }: Props): JSX.Element {
  return (
    <>
      <ExportMenu game={summary.value} />
      <DescribeButton
        game={summary.value}
        onChanged={(changed) => {
          summary.value = changed;
        }}
      />
    </>
  );
}
