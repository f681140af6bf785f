import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { localTime } from "@/game/clocks/time";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";

/** The campaigns that wait for the user's orders. The lobby does without it if the list fails. */
export function CampaignReminder(): JSX.Element {
  const [changes, setChanges] = useState(0);
  useEffect(
    () => connection.onPush((push) => push.case === "campaignChanged" && setChanges((n) => n + 1)),
    [],
  );
  const { value } = useLoaded(
    () => connection.insist({ case: "listCampaigns", value: {} }, "campaignList"),
    String(changes),
  );
  const awaited = value?.campaigns.filter((campaign) => campaign.awaited) ?? [];
  return (
    <>
      {awaited.map(({ id, standing, deadlineMs }) => (
        <div key={id} class="callout">
          <p>
            <b>{standing?.title}</b> awaits your orders for turn {standing?.progress?.turn}
            {deadlineMs > 0 && `, by ${localTime(Number(deadlineMs), connection.now())}`}.
          </p>
          <Link href={`/campaigns/${id}`} class="button primary">
            Give your orders
          </Link>
        </div>
      ))}
    </>
  );
}
