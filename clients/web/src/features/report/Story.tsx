import type { Annotation } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { byWeight, headlinesOf } from "@/kit/report/moments";
import { type Chapter, type Paragraph, storyOf } from "@/kit/report/story";
import { tellEnding } from "@/kit/report/summary";
import { armyOf, capitalised } from "@/lib/words";
import { Flag } from "@/ui/Flag";
import { Comment } from "./Comment";
import { ClosingMap, TurningPointMap } from "./maps";
import { halfOfComment, type ReportData } from "./report-data";

/** Maps are slow to draw and take paper, so only the first few comments with arrows have one. */
const MOST_SKETCHES = 6;

function Title({ report, chapter }: { report: ReportData; chapter: Chapter }): JSX.Element {
  const { adapter, moments, Link } = report;
  const { first, last, halves } = chapter;
  const { one, many } = adapter.words.turn;
  const span =
    first === last
      ? `${one} ${first}`
      : `${many} ${first} ${last > first + 1 ? "to" : "and"} ${last}`;
  const own = byWeight(moments.filter(({ half }) => halves.includes(half)));
  const [chief] = headlinesOf(own, adapter);
  return (
    <h3>
      <span class="report-turn">
        <Link step={halves[0]?.step ?? 0}>{capitalised(span)}</Link>
      </span>{" "}
      {chief && <i>{capitalised(chief)}</i>}
    </h3>
  );
}

function Told({ report, side, text }: Paragraph & { report: ReportData }): JSX.Element {
  return (
    <p class="report-half">
      {side && <Flag side={side} livery={report.adapter.presenter.livery(side)} />}
      {side && <span class="unseen">{armyOf(report.scenario, side).adjective} half. </span>}
      {text}
    </p>
  );
}

/** The turns, each with its turning point and the comments on its steps. */
export function Story({ report }: { report: ReportData }): JSX.Element | null {
  const { history, adapter, findings, review, played } = report;
  const chapters = played ? storyOf(history, adapter) : [];
  const points = findings?.turningPoints ?? [];
  const comments = review.annotations.filter(({ bookmark }) => !bookmark);
  const sketched = comments.filter(({ arrows }) => arrows.length > 0).slice(0, MOST_SKETCHES);
  const isDrawn = (comment: Annotation): boolean => played && sketched.includes(comment);
  const chapterOf = (comment: Annotation): Chapter | undefined =>
    chapters.findLast(({ first }) => first <= halfOfComment(report, comment).turn);
  const commentsOn = (chapter?: Chapter): JSX.Element[] =>
    comments
      .filter((comment) => chapterOf(comment) === chapter)
      .map((each, index) => (
        <Comment key={index} report={report} comment={each} drawn={isDrawn(each)} />
      ));
  if (!played && comments.length === 0) return null;
  return (
    <section aria-labelledby="report-story">
      <h2 id="report-story">
        {played && history.result?.typedIn?.onTheTable
          ? "The part that was played online"
          : "The battle"}
      </h2>
      <div class="report-turns">
        {commentsOn(undefined)}
        {chapters.map((chapter) => (
          <div key={chapter.first} class="report-chapter">
            <div class="report-prose">
              <Title report={report} chapter={chapter} />
              {chapter.paragraphs.map((paragraph, index) => (
                <Told key={index} report={report} {...paragraph} />
              ))}
            </div>
            {points
              .filter(({ half }) => chapter.halves.includes(half))
              .map((point) => (
                <TurningPointMap
                  key={`${point.step} ${point.gainer}`}
                  report={report}
                  point={point}
                />
              ))}
            {commentsOn(chapter)}
          </div>
        ))}
        <p class="report-ending">{tellEnding(history, adapter)}</p>
        {played && <ClosingMap report={report} />}
      </div>
    </section>
  );
}
