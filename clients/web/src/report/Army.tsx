import type { Side } from "@gen/core/v1/basics_pb";
import type { JSX } from "preact";
import { Flag } from "@/ui/Flag";
import { armyOf } from "@/words";
import type { Dossier } from "./dossier";

/** A side's flag and name. */
export function Army({ dossier, side }: { dossier: Dossier; side: Side }): JSX.Element {
  return (
    <span class="report-army">
      <Flag side={side} livery={dossier.chronicler.script.livery(side)} />
      {armyOf(dossier.scenario, side).name}
    </span>
  );
}
