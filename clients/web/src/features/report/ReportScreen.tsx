import type { Eyes, Memoir, Review } from "@gen/v1/archive_pb";
import { Play, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Link, useSearchParams } from "wouter-preact";
import { navigate } from "wouter-preact/use-browser-location";
import { useCover } from "@/battle/posting/use-cover";
import { addressOf } from "@/battle/review/address";
import { useAnalysis } from "@/battle/review/analysis";
import {
  eyesIn,
  eyesOption,
  readReview,
  replayAddress,
  reportAddress,
  scenarioOf,
} from "@/battle/review/review";
import { ExportMenu } from "@/battle/summary/ExportMenu";
import type { RuleSets } from "@/kit/rule-sets";
import { useRuleSets } from "@/kit/rule-sets";
import { connection } from "@/net/connection";
import { Button } from "@/ui/Button";
import { ButtonLink } from "@/ui/ButtonLink";
import { Select } from "@/ui/Select";
import { Page, Waiting } from "@/widgets/Page";
import { ReviewRefused } from "@/widgets/ReviewRefused";
import { AnalysisProgress } from "./AnalysisProgress";
import { reportTitle } from "./Heading";
import { MarkdownButton } from "./MarkdownButton";
import { MemoirButton } from "./MemoirButton";
import { Report } from "./Report";
import { type ReplayLink, type ReportData, reportDataOf, withAnalysis } from "./report-data";

type Loaded = { report: ReportData } | { error: unknown };

async function linkedReportData(
  id: string,
  review: Review,
  { named, loadReport }: RuleSets,
): Promise<ReportData> {
  const ToReplay: ReplayLink = ({ children, ...place }) => (
    <Link href={addressOf(id, place, review.eyes)}>{children}</Link>
  );
  const rules = named(scenarioOf(review).rules.case);
  return reportDataOf(review, rules, await loadReport(rules), ToReplay);
}

/** The last report stays on show while the next is fetched. */
function useReportData(id: string, eyes: Eyes): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  const ruleSets = useRuleSets();
  const user = connection.user.value;
  const known = user !== undefined;
  useEffect(() => {
    if (!known) return undefined;
    let wanted = true;
    readReview(id, eyes)
      .then(
        async (review): Promise<Loaded> => ({
          report: await linkedReportData(id, review, ruleSets),
        }),
      )
      .catch((error: unknown): Loaded => ({ error }))
      .then((outcome) => wanted && setLoaded(outcome));
    return () => {
      wanted = false;
    };
  }, [id, eyes, known, user?.id]);
  return loaded;
}

interface OpenProps {
  id: string;
  report: ReportData;
  onMemoirs(memoirs: Memoir[]): void;
}

function Tools({ id, report, onMemoirs }: OpenProps): JSX.Element {
  const { review, scenario } = report;
  useCover(review.game);
  return (
    <div class="report-tools wrap-row">
      <ButtonLink href={replayAddress(id, undefined, review.eyes)} icon={Play} label="Replay" />
      <Button icon={Printer} onClick={() => window.print()}>
        Print
      </Button>
      {review.game && <ExportMenu game={review.game} />}
      {review.game && <MarkdownButton game={review.game} />}
      {review.game && <MemoirButton report={report} game={review.game} onChange={onMemoirs} />}
      {review.allowed.length > 1 && (
        <Select
          label="Whose eyes"
          options={review.allowed.map((eyes): [Eyes, string] => [eyes, eyesOption(scenario, eyes)])}
          value={review.eyes}
          onChange={(eyes) => navigate(reportAddress(id, eyes))}
        />
      )}
    </div>
  );
}

function Opened({ id, fetched }: { id: string; fetched: ReportData }): JSX.Element {
  const state = useAnalysis(fetched.review);
  const [written, setWritten] = useState<{ over: ReportData; memoirs: Memoir[] }>();
  const memoirs = written?.over === fetched ? written.memoirs : fetched.review.memoirs;
  const analysed = useMemo(
    () => withAnalysis(fetched, state?.analysis),
    [fetched, state?.analysis],
  );
  const report = useMemo(
    () => ({ ...analysed, review: { ...analysed.review, memoirs } }),
    [analysed, memoirs],
  );
  // Its maps are slow to lay out.
  const content = useMemo(() => <Report report={report} />, [report]);
  return (
    <Page title={`${reportTitle(report)}: after-action report`}>
      <Tools
        id={id}
        report={report}
        onMemoirs={(now) => setWritten({ over: fetched, memoirs: now })}
      />
      {state && <AnalysisProgress state={state} />}
      {content}
    </Page>
  );
}

export function ReportScreen({ id }: { id: string }): JSX.Element {
  const loaded = useReportData(id, eyesIn(useSearchParams()[0]));
  if (!loaded) return <Waiting>Writing the report…</Waiting>;
  if ("error" in loaded) return <ReviewRefused error={loaded.error} />;
  return <Opened id={id} fetched={loaded.report} />;
}
