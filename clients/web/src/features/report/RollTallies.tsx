import type { Side } from "@gen/core/v1/basics_pb";
import type { JSX } from "preact";
import { SIDES } from "@/kit/report/summary";
import { armyOf, capitalised } from "@/lib/words";
import { ColumnHeadings } from "@/ui/ColumnHeadings";
import { Army } from "./Army";
import type { ReportData } from "./report-data";
import { type Tally, talliesOf } from "./tallies";

const NOTES: Record<Tally["measure"], string> = {
  count: "(went well)",
  higher: "(average; high is good)",
  lower: "(average; low is good)",
};

function Row({ purpose, rolls, measure, expected, actual }: Tally): JSX.Element {
  const counted = measure === "count";
  return (
    <tr>
      <th scope="row">
        {capitalised(purpose)} <small>{NOTES[measure]}</small>
      </th>
      <td>{rolls}</td>
      <td>{expected.toFixed(1)}</td>
      <td>{counted ? actual : actual.toFixed(1)}</td>
    </tr>
  );
}

function SideRolls({ report, side }: { report: ReportData; side: Side }): JSX.Element {
  const tallies = talliesOf(report.review.rolls, side);
  const { name } = armyOf(report.scenario, side);
  return (
    <div>
      <h3>
        <Army report={report} side={side} />
      </h3>
      {tallies.length === 0 ? (
        <p>The {name} made no roll that could go well or badly.</p>
      ) : (
        <table class="report-table figures" aria-label={`The rolls of the ${name}`}>
          <ColumnHeadings names={["For", "Rolls", "Expected", "Actual"]} />
          <tbody>
            {tallies.map((tally, index) => (
              <Row key={index} {...tally} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

export function RollTallies({ report }: { report: ReportData }): JSX.Element {
  return (
    <>
      <div class="report-pair">
        {SIDES.map((side) => (
          <SideRolls key={side} report={report} side={side} />
        ))}
      </div>
      <p class="report-note">
        This is a count, and no measure of luck: much may hang on one roll, and nothing on another.
        Rolls that were taken back are left out.
      </p>
    </>
  );
}
