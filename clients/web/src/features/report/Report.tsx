import type { ComponentChildren, JSX } from "preact";
import { DiceAuditNote } from "@/battle/review/DiceAuditNote";
import { pointsFor } from "@/kit/report/own-battles";
import { lossesOf, SIDES, strengthOf } from "@/kit/report/summary";
import { capitalised } from "@/lib/words";
import { Chart } from "./Chart";
import { Findings } from "./Findings";
import { Heading } from "./Heading";
import { LedgerTable } from "./LedgerTable";
import { Memoirs } from "./Memoirs";
import { OpeningMap } from "./maps";
import { OrderOfBattle } from "./OrderOfBattle";
import { RollTallies } from "./RollTallies";
import { Rulings } from "./Rulings";
import type { ReportData } from "./report-data";
import { Story } from "./Story";
import { TableAccount } from "./TableAccount";
import "./report.css";
import "./print.css";

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Figures({ report }: { report: ReportData }): JSX.Element {
  const { adapter, history } = report;
  return (
    <>
      <Section title="The figures">
        <div class="report-pair">
          <Chart
            report={report}
            title={adapter.measure}
            measure={(view, side) => strengthOf(adapter, view, side)}
          />
          {SIDES.some((side) => lossesOf(adapter, history.end, side) > 0) && (
            <Chart
              report={report}
              title={`${capitalised(adapter.words.unit.many)} lost`}
              measure={(view, side) => lossesOf(adapter, view, side)}
            />
          )}
          {history.end.progress?.score && (
            <Chart
              report={report}
              title="Points"
              measure={(view, side) => pointsFor(view.progress?.score, side)}
            />
          )}
        </div>
        <div class="report-pair">
          {adapter.ledgers(history).map((ledger) => (
            <LedgerTable key={ledger.title} report={report} ledger={ledger} />
          ))}
        </div>
        {history.result?.typedIn && (
          <p class="report-note">
            These count only the play online. The final losses are in the order of battle.
          </p>
        )}
      </Section>
      {(!history.result?.typedIn || report.review.rolls.length > 0) && (
        <Section title="The rolls">
          <RollTallies report={report} />
        </Section>
      )}
    </>
  );
}

/** The after-action report. It is the same on the site and in the exported file. */
export function Report({ report }: { report: ReportData }): JSX.Element {
  const { adapter, review, played } = report;
  // A logged battle has no umpire, though its result is stored as a ruling.
  const logged = review.tableAccount && !review.game?.umpire;
  return (
    <article class="report">
      <div class="report-front stack">
        <Heading report={report} />
        {played && <OpeningMap report={report} />}
      </div>
      <Findings report={report} />
      <TableAccount report={report} />
      <Memoirs report={report} />
      <Story report={report} />
      {((played && review.game?.umpire) || review.rulings.length > (logged ? 1 : 0)) && (
        <Section title="The umpire's rulings">
          <Rulings report={report} />
        </Section>
      )}
      <Section title="The order of battle">
        <OrderOfBattle report={report} />
      </Section>
      {played && <Figures report={report} />}
      <footer class="report-foot">
        {played && review.audit && (
          <DiceAuditNote audit={review.audit} sealed={review.game?.sealed} />
        )}
        <p class="report-note">
          Fought under {adapter.credit}. Whatever Halfbound has added is a house rule, and is not
          his.{" "}
          {played
            ? "Halfbound was the referee, and wrote this report from its record of the battle."
            : `Halfbound wrote this report from the result that ${review.tableAccount ? "was entered and confirmed" : "the umpire typed in"}.`}
        </p>
      </footer>
    </article>
  );
}
