import type { Memoir } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { armyOf } from "@/lib/words";
import { datesOf, type ReportData } from "./report-data";

/** "Ann, for the Americans" */
export function bylineOf({ scenario }: ReportData, { writer, side }: Memoir): string {
  return `${writer?.name}, ${side ? `for the ${armyOf(scenario, side).name}` : "the umpire"}`;
}

/** The players' and the umpire's own accounts. */
export function Memoirs({ report }: { report: ReportData }): JSX.Element | null {
  const { memoirs } = report.review;
  if (memoirs.length === 0) return null;
  return (
    <section aria-label="In their own words">
      <h2>In their own words</h2>
      {memoirs.map((memoir) => (
        <div key={memoir.writtenMs} class="report-memoir">
          <h3>{bylineOf(report, memoir)}</h3>
          {memoir.text.split("\n\n").map((paragraph, index) => (
            <p key={index} class="report-account">
              {paragraph}
            </p>
          ))}
          <p class="report-note">{datesOf(memoir.writtenMs)}</p>
        </div>
      ))}
    </section>
  );
}
