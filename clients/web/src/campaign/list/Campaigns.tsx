import type { JSX } from "preact";
import { Leaflet } from "@/screens/Page";

export function Campaigns(): JSX.Element {
  return <Leaflet title="Campaigns">{null}</Leaflet>;
}
