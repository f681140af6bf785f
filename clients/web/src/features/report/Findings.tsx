import type { JSX } from "preact";
import type { KeyEntry } from "@/kit/report/findings";
import type { Reckoning } from "@/kit/report/reckoning";
import { armyOf } from "@/lib/words";
import { ColumnHeadings } from "@/ui/ColumnHeadings";
import { Flag } from "@/ui/Flag";
import { ChanceFigure } from "./ChanceFigure";
import { halfCalled, type ReportData } from "./report-data";
import "./findings.css";

type Props = { report: ReportData };

const signed = (points: number): string => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;

function Sum({ report, reckoning }: Props & { reckoning: Reckoning }): JSX.Element {
  const { side, start, luck, play, result, verdict, sureness } = reckoning;
  const { name } = armyOf(report.scenario, side);
  return (
    <div>
      <h3>{verdict.replace(/\.$/, "")}</h3>
      <table class="report-table report-sum" aria-label={`Luck and play, for the ${name}`}>
        <ColumnHeadings names={["For the", "Start", "Luck", "Play", "Result"]} />
        <tbody>
          <tr>
            <th scope="row">{name}</th>
            <td>{start}</td>
            <td>{signed(luck)}</td>
            <td>{signed(play)}</td>
            <td>= {result}</td>
          </tr>
        </tbody>
      </table>
      <p class="report-note">
        In points of the chance of winning: a win is 100, and a draw 50. Luck is what each roll gave
        beyond what was to be expected of it. Play is the rest, and both sides' orders count in it.
      </p>
      <p class="report-note">{sureness}</p>
    </div>
  );
}

interface ListProps extends Props {
  title: string;
  entries: KeyEntry[];
  /** What is said if there are none. */
  none: string;
}

function KeyList({ report, title, entries, none }: ListProps): JSX.Element {
  const { Link, adapter } = report;
  return (
    <div>
      <h3>{title}</h3>
      {entries.length === 0 ? (
        <p>{none}</p>
      ) : (
        <ul class="report-keys" aria-label={title}>
          {entries.map(({ step, half, side, title: lead, text }) => (
            <li key={`${step} ${side}`} class="report-half">
              <Flag side={side} livery={adapter.presenter.livery(side)} />
              <b>{lead}.</b> <Link step={step}>{halfCalled(report, half)}</Link>. {text}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Where the battle was won and lost, by the analysis. */
export function Findings({ report }: Props): JSX.Element | null {
  const { findings } = report;
  if (!findings) return null;
  return (
    <section aria-label="Dice or generalship">
      <h2>Dice or generalship</h2>
      <div class="report-pair">
        <ChanceFigure report={report} analysis={findings.analysis} />
        <Sum report={report} reckoning={findings.reckoning} />
      </div>
      <div class="report-pair">
        <KeyList
          report={report}
          title="The rolls that mattered"
          entries={findings.rolls}
          none="No one roll made much difference."
        />
        <KeyList
          report={report}
          title="The decisions that mattered"
          entries={findings.decisions}
          none="No order was clearly better or worse than the computer's own."
        />
      </div>
    </section>
  );
}
