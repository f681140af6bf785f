import { Presence } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import type { Desk } from "../desk";
import { BerthLabel, Tray } from "./Beside";
import { BlockCounters } from "./BlockCounters";
import { CompanyPiece } from "./CompanyPiece";
import { FigureGlyphs } from "./Figures";
import { NamePlates } from "./NamePlates";
import { OfferedGround } from "./OfferedGround";
import { Plan, ReachOutlines } from "./Plans";
import { Smoke } from "./Smoke";
import "./pieces.css";

/** Everything of the morale game that is on or beside the table, from the bottom up. */
export function Pieces({ desk }: { desk: Desk }): JSX.Element {
  const { picks, sidelines, forces } = desk;
  return (
    <>
      <FigureGlyphs />
      {forces.scenario.armies.map(({ side }) => (
        <Tray key={side} desk={desk} side={side} />
      ))}
      {sidelines.berths.map((berth) => (
        <BerthLabel key={berth.battalion} desk={desk} berth={berth} />
      ))}
      <OfferedGround desk={desk} />
      <ReachOutlines desk={desk} />
      <BlockCounters desk={desk} />
      {picks.view.companies.map((company) => {
        const stance = company.presence !== Presence.REMOVED && sidelines.stanceOf(company);
        return (
          stance && <CompanyPiece key={company.id} desk={desk} company={company} stance={stance} />
        );
      })}
      <NamePlates desk={desk} />
      <g class="plan">
        <Plan desk={desk} />
      </g>
      <Smoke desk={desk} />
    </>
  );
}
