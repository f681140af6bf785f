import type { JSX } from "preact";
import { Leaflet } from "@/screens/Page";

export function NewCampaign(): JSX.Element {
  return <Leaflet title="A new campaign">{null}</Leaflet>;
}
