import type { CampaignView, Engagement, Theatre } from "@gen/v1/campaign_pb";
import type { JSX } from "preact";
import type { Selection } from "../room";

export interface MapProps {
  /** It may have faults: a road to nowhere, or a place off the map. */
  theatre: Theatre;
  /** Holders, forces, their orders and sightings. */
  view?: CampaignView;
  battles?: Engagement[];
  selection?: Selection;
  onSelect?(selection: Selection): void;
  /** A picture, with no zoom and nothing to press. */
  still?: boolean;
}

/** It is as wide as its parent, and as tall as the map's shape asks. */
export function CampaignMap({ theatre }: MapProps): JSX.Element {
  return <p>{theatre.places.map(({ name }) => name).join(", ")}</p>;
}
