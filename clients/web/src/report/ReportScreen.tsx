import type { JSX } from "preact";
import { useSearchParams } from "wouter-preact";
import { useLoaded } from "@/net/hooks";
import { eyesIn, readReview } from "@/replay/review";
import { DeadEnd, Page, Waiting } from "@/screens/Page";
import { Report } from "./Report";

export function ReportScreen({ id }: { id: string }): JSX.Element {
  const eyes = eyesIn(useSearchParams()[0]);
  const { value: review, failure } = useLoaded(() => readReview(id, eyes), String(eyes));
  if (failure) return <DeadEnd title="This report cannot be shown">{failure}</DeadEnd>;
  if (!review) return <Waiting>Writing the report…</Waiting>;
  return (
    <Page title="After-action report">
      <Report review={review} />
    </Page>
  );
}
