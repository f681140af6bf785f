import { type Company, Presence } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { placed, type Stance } from "@/table/geometry";
import type { Desk } from "../desk";
import { ranksOf } from "../figures";
import type { Forces } from "../forces";
import { BerthLabel, Tray } from "./Beside";
import { CompanyPiece } from "./CompanyPiece";
import { FigureGlyphs, Figures } from "./Figures";
import { NamePlates } from "./NamePlates";
import { Plan, ReachOutlines } from "./Plans";
import { BlockCounters, OfferedGround } from "./Searching";
import { Smoke } from "./Smoke";
import { eventOnStage } from "./slide";
import "./pieces.css";

/** A company is drawn from the moment that it begins to come out of hiding. */
function stanceOnShow({ game, sidelines }: Desk, company: Company): Stance | undefined {
  if (company.presence === Presence.REMOVED) return undefined;
  const kind = eventOnStage(game);
  const moving = kind?.case === "moved" && kind.value.company === company.id;
  return sidelines.stanceOf(company) ?? (moving ? kind.value.pose : undefined);
}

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
      {picks.view.companies.map((company) => {
        const stance = stanceOnShow(desk, company);
        return (
          stance && <CompanyPiece key={company.id} desk={desk} company={company} stance={stance} />
        );
      })}
      <NamePlates desk={desk} />
      <BlockCounters desk={desk} />
      <Plan desk={desk} />
      <Smoke desk={desk} />
    </>
  );
}

export function Deployment({ forces: { start, settings } }: { forces: Forces }): JSX.Element {
  return (
    <>
      <FigureGlyphs />
      {start.companies.map(
        (company) =>
          company.pose && (
            <g key={company.id} transform={placed(company.pose, company.pose.facing)}>
              <Figures
                company={company}
                ranks={ranksOf(company.men, company.formation, settings)}
              />
            </g>
          ),
      )}
    </>
  );
}
