import { Presence, type Stand } from "@gen/increments/v1/table_pb";
import type { JSX } from "preact";
import { placed, rectOf } from "@/table/geometry";
import type { Desk } from "../desk";
import type { Berth } from "../sidelines";
import { Gunfire } from "./Gunfire";
import { NamePlates } from "./NamePlates";
import { Plan, ReachOutlines } from "./Plans";
import { Demolition, Misses, OpenHouses } from "./Sites";
import { Halo, handlersFor, StandPiece } from "./StandPiece";
import "./stands.css";

function waitOf({ presence, arrival }: Stand): string {
  if (presence === Presence.HIDDEN) return "hidden";
  return presence === Presence.EXPECTED ? `due in bound ${arrival?.turn}` : "in reserve";
}

/** A waiting company's card and name, which pick it up whole. */
function BerthCard({ desk, berth }: { desk: Desk; berth: Berth }): JSX.Element | null {
  const { picks, forces } = desk;
  const waiting = picks.view.stands.filter(
    ({ id, presence }) => berth.stands.has(id) && presence < Presence.ON_TABLE,
  );
  const first = waiting.find(({ id }) => picks.canAct(id)) ?? waiting[0];
  if (!first) return null;
  return (
    <g
      class={picks.canAct(first.id) ? "berth ready" : "berth"}
      data-berth={forces.companyName(berth.company)}
      {...handlersFor(desk, first, true)}
    >
      <rect {...rectOf(berth.card)} rx={30} />
      <text transform={placed(berth.label)} dy=".35em" font-size={135}>
        {forces.companyName(berth.company)}, {waitOf(first)}
      </text>
    </g>
  );
}

/** Everything of the Time Increment game that is on or beside the table, from the bottom up. */
export function Pieces({ desk }: { desk: Desk }): JSX.Element {
  const stands = desk.picks.view.stands.filter(({ presence }) => presence !== Presence.DESTROYED);
  return (
    <>
      {desk.sidelines.berths.map((berth, index) => (
        <BerthCard key={index} desk={desk} berth={berth} />
      ))}
      <ReachOutlines desk={desk} />
      <Misses desk={desk} />
      {stands.map((stand) => (
        <Halo key={stand.id} desk={desk} stand={stand} />
      ))}
      {stands.map((stand) => (
        <StandPiece key={stand.id} desk={desk} stand={stand} />
      ))}
      <Demolition desk={desk} />
      <NamePlates desk={desk} />
      <OpenHouses desk={desk} />
      <g class="plan">
        <Plan desk={desk} />
      </g>
      <Gunfire desk={desk} />
    </>
  );
}
