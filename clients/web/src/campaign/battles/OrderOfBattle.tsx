import type { JSX } from "preact";
import { Leaflet } from "@/screens/Page";

export function OrderOfBattle({ id, battle }: { id: string; battle: number }): JSX.Element {
  return (
    <Leaflet title="Order of battle">
      {id} {battle}
    </Leaflet>
  );
}
