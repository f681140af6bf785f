import type { Side } from "@gen/core/v1/basics_pb";
import { listOf } from "@/lib/words";
import type { UnitInfo } from "../unit-info";
import { HalfNarrator } from "./half-narrator";
import type { Half, Happening, History } from "./history";
import { tellDepartures, tellPreliminaries, tellScore } from "./own-battles";
import { asSentence, distinct, foremost, gathered, say } from "./prose";
import type { ReportAdapter, Sentence } from "./report-adapter";
import { placeCalled } from "./whereabouts";

export interface Paragraph {
  /** Whose half it tells of. None for a lull. */
  side?: Side;
  text: string;
}

/** One turn, or a run of turns in which nothing happened. */
export interface Chapter {
  first: number;
  last: number;
  halves: Half[];
  paragraphs: Paragraph[];
}

/** Minor sentences only bring a half up to this many. */
const ENOUGH = 4;

function tellPlaces({ happenings }: Half, narrator: HalfNarrator): Sentence[] {
  const taken = happenings.flatMap(({ event: { kind } }) =>
    kind.case === "placeTaken" ? kind.value : [],
  );
  return gathered(taken, ({ holder }) => holder).map((places) => {
    const army = narrator.army(places[0].holder);
    const names = listOf(
      places.map(({ feature }) => placeCalled(narrator.adapter.scenario, feature)),
    );
    return narrator.say(
      "place",
      `${army} took ${names}`,
      `${names} fell to ${army}`,
      `the half ended with ${army} in possession of ${names}`,
    );
  });
}

function tellClock({ happenings }: Half, narrator: HalfNarrator): Sentence[] {
  const out = happenings.flatMap(({ event: { kind } }) =>
    kind.case === "clockRanOut" ? kind.value.side : [],
  );
  return distinct(out).map((side) => say(`${narrator.army(side)} had no time left on their clock`));
}

export function sentencesOf(half: Half, narrator: HalfNarrator): Sentence[] {
  return [
    ...tellClock(half, narrator),
    ...tellPreliminaries(half, narrator),
    ...narrator.adapter.tell(half, narrator),
    ...tellDepartures(half, narrator),
    ...tellPlaces(half, narrator),
    ...tellScore(half, narrator),
  ];
}

export function tellHalf(half: Half, narrator: HalfNarrator): string {
  const all = sentencesOf(half, narrator);
  const room = Math.max(ENOUGH, all.filter(({ minor }) => !minor).length);
  const [kept] = foremost(all, room, ({ minor }) => (minor ? 0 : 1));
  return kept.map(({ text }) => text).join(" ");
}

function tellIdleness(side: Side, narrator: HalfNarrator): string {
  const did = narrator.vary("idle", "held their ground", "made no move of note", "waited");
  return asSentence(`${narrator.army(side)} ${did}`);
}

/** A run of turns with no paragraphs becomes one chapter. */
function withLulls(chapters: Chapter[]): Chapter[] {
  const isLull = (chapter: Chapter | undefined): boolean => chapter?.paragraphs.length === 0;
  const runOf = (chapter: Chapter): number => {
    let index = chapters.indexOf(chapter);
    while (isLull(chapter) && isLull(chapters[index - 1])) index--;
    return index;
  };
  return gathered(chapters, runOf).map((run) => ({
    first: run[0].first,
    last: (run.at(-1) ?? run[0]).last,
    halves: run.flatMap(({ halves }) => halves),
    paragraphs: isLull(run[0]) ? [{ text: "Neither side stirred." }] : run[0].paragraphs,
  }));
}

/** As they began the half, with any that the umpire added during it. */
function unitsIn({ before, after }: Half, adapter: ReportAdapter): UnitInfo[] {
  const units = adapter.units(before);
  return [
    ...units,
    ...adapter.units(after).filter(({ id }) => !units.some((unit) => unit.id === id)),
  ];
}

export function storyOf(history: History, adapter: ReportAdapter): Chapter[] {
  const uses = new Map<string, number>();
  const told = history.halves
    .map((half) => {
      const narrator = new HalfNarrator(adapter, unitsIn(half, adapter), uses);
      return { half, narrator, text: tellHalf(half, narrator) };
    })
    // A last half with nothing in it was never played out, so nobody was idle.
    .filter(({ half, text }) => text || half !== history.halves.at(-1));
  const chapters = gathered(told, ({ half }) => half.turn).map((turn) => ({
    first: turn[0].half.turn,
    last: turn[0].half.turn,
    halves: turn.map(({ half }) => half),
    paragraphs: turn.some(({ text }) => text)
      ? turn.map(({ half: { phasing }, narrator, text }) => ({
          side: phasing,
          text: text || tellIdleness(phasing, narrator),
        }))
      : [],
  }));
  return withLulls(chapters);
}

/** False if the umpire gave the result, and there is no play online to tell of. */
export function wasPlayed(history: History, adapter: ReportAdapter): boolean {
  if (!history.result?.typedIn) return true;
  // The first step may roll dice by itself, before anyone has given an order.
  const happenings = history.halves.flatMap((half) => half.happenings);
  const isPlay = ({ step, event }: Happening): boolean =>
    step !== happenings[0]?.step && event.kind.case === adapter.scenario.rules.case;
  return (
    happenings.some(isPlay) &&
    storyOf(history, adapter).some(({ paragraphs }) => paragraphs.some(({ side }) => side))
  );
}
