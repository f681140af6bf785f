import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Page, Waiting } from "@/screens/Page";
import type { Tab } from "./addresses";
import { Battles } from "./battles/Battles";
import { CampaignMap } from "./map/CampaignMap";
import { Room } from "./room";
import { UmpireDesk } from "./umpire/UmpireDesk";

export function CampaignPage({ id, tab }: { id: string; tab: Tab; item?: number }): JSX.Element {
  const room = useMemo(() => new Room(id), [id]);
  useEffect(() => room.open(), [room]);
  if (!room.loaded) return <Waiting>Unrolling the map…</Waiting>;
  return (
    <Page title={room.theatre.title}>
      <h1>{room.theatre.title}</h1>
      {tab === "map" && <CampaignMap theatre={room.theatre} view={room.now} />}
      {tab === "battles" && <Battles room={room} />}
      {tab === "umpire" && room.summary.umpiring && <UmpireDesk room={room} />}
    </Page>
  );
}
