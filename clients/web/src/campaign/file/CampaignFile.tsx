import type { JSX } from "preact";
import { Leaflet } from "@/screens/Page";

export function CampaignFile({ id }: { id: string }): JSX.Element {
  return <Leaflet title="The campaign's file">{id}</Leaflet>;
}
