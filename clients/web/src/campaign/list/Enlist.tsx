import type { JSX } from "preact";
import { Leaflet } from "@/screens/Page";

export function Enlist({ token }: { token: string }): JSX.Element {
  return <Leaflet title="Enlist">{token}</Leaflet>;
}
