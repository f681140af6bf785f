import type { JSX } from "preact";
import { playedBy } from "@/battle/credits";
import { verdict } from "@/battle/narration";
import { UMPIRE_SEAT } from "@/battle/seats";
import { titleOf } from "@/battle/summary/names";
import { SIDES, summaryOf, tellEyes } from "@/kit/report/summary";
import { Army } from "./Army";
import { datesOf, type ReportData } from "./report-data";

export function reportTitle({ review: { game }, scenario }: ReportData): string {
  return (game && titleOf(game)) || scenario.title;
}

function particularsOf(report: ReportData): string[] {
  const { game, beganMs } = report.review;
  const { scenario, adapter } = report;
  const stints = game?.stints.filter(({ seat }) => seat === UMPIRE_SEAT) ?? [];
  const present = game?.umpire?.user?.name ?? game?.umpire?.label;
  const umpires = [...stints.map(({ user }) => user?.name), present].filter(Boolean);
  return [
    reportTitle(report) !== scenario.title && scenario.title,
    scenario.period,
    game?.campaign,
    umpires.length > 0 && `Umpired by ${umpires.join(", then ")}`,
    game?.refightOf && `Refought from ${adapter.words.turn.one} ${game.refightOf.turn}`,
    beganMs > 0 && datesOf(beganMs, game?.updatedMs),
  ].flatMap((each) => each || []);
}

export function Heading({ report }: { report: ReportData }): JSX.Element {
  const { review, scenario, adapter, history } = report;
  const { result } = history;
  return (
    <header>
      <p class="eyebrow">After-action report</p>
      <h1>{reportTitle(report)}</h1>
      <p class="report-particulars">{particularsOf(report).join(" · ")}</p>
      <p class="report-result">
        {result ? verdict(scenario, result) : "Still being fought"}
        {result?.typedIn?.corrected && " (corrected)"}
      </p>
      {summaryOf(history, adapter, report.findings?.decided)
        .split("\n")
        .map((paragraph, index) => (
          <p key={index} class="report-summary">
            {paragraph}
          </p>
        ))}
      <dl class="report-sides">
        {SIDES.map((side) => (
          <div key={side}>
            <dt>
              <Army report={report} side={side} />
            </dt>
            <dd>
              Played by{" "}
              <b>
                {(review.game && playedBy(review.game, side, adapter.words.turn.one)) ||
                  "an empty seat"}
              </b>
            </dd>
            <dd>{adapter.muster(side)}</dd>
          </div>
        ))}
      </dl>
      {report.played && (
        <p class="report-note">{tellEyes(scenario, review.eyes, Boolean(result))}</p>
      )}
    </header>
  );
}
