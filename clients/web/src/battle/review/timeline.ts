import type { Side } from "@gen/core/v1/basics_pb";
import type { Annotation } from "@gen/v1/archive_pb";
import type { Event, SeenStep } from "@gen/v1/play_pb";
import { takesUp, undoneAmong } from "../undone";

/** Where a replay is, in terms that all eyes share but for `aside`. */
export interface Place {
  /** As SeenStep counts. */
  step: number;
  /** How many private steps beyond it. */
  aside?: number;
}

export const placeOfNote = ({ step, secretStep }: Annotation): Place => ({
  step,
  aside: secretStep,
});

export const isAt = (note: Annotation, { step, aside = 0 }: Place): boolean =>
  note.step === step && note.secretStep === aside;

/** "step 12", or "a secret step after step 12" */
export const placeWords = ({ step, aside }: Place): string =>
  aside ? `a secret step after step ${step}` : `step ${step}`;

export interface Half {
  turn: number;
  phasing: Side;
  /** The index of the step in which it began, and of the event among that step's. */
  index: number;
  event: number;
}

/** A run of steps that were made in one half. An undo into another half begins a new one. */
export interface Stretch {
  /** None before the battle. */
  half?: Half;
  index: number;
  event: number;
}

export type Stride = "step" | "half" | "turn" | "moment" | "battle";
export type Way = 1 | -1;

/** The shape of a battle, for finding the way about it. An index is a place in its steps. */
export class Timeline {
  readonly last: number;
  readonly undone: Set<Event>;
  /** The halves, less any whose beginning was taken back. */
  readonly halves: Half[];
  /** The first half of each turn. */
  readonly turns: Half[];

  /** Every stretch in order, including those that were taken back. */
  readonly stretches: Stretch[] = [];

  /** `moments` are indexes, in order. */
  constructor(
    readonly steps: SeenStep[],
    private readonly moments: number[],
  ) {
    const numbers = new Map(
      steps.flatMap(({ events, number }) => events.map((event) => [event, number] as const)),
    );
    this.last = steps.length - 1;
    this.undone = undoneAmong([...numbers.keys()], (event) => numbers.get(event) ?? 0);
    this.halves = [];
    const leftInPlay = new Map<number, Half | undefined>();
    let half: Half | undefined;
    for (const [index, { number, events }] of steps.entries()) {
      for (const [at, event] of events.entries()) {
        const { kind } = event;
        const before = half;
        if (kind.case === "rewound" && !takesUp(kind.value))
          half = leftInPlay.get(kind.value.toStep);
        if (kind.case === "halfBegan") {
          half = { turn: kind.value.turn, phasing: kind.value.phasing, index, event: at };
          if (!this.undone.has(event)) this.halves.push(half);
        }
        if (half !== before) this.stretches.push({ half, index, event: at });
      }
      leftInPlay.set(number, half);
    }
    this.turns = this.halves.filter(({ turn }, at) => turn !== this.halves[at - 1]?.turn);
  }

  numberAt(index: number): number {
    return this.steps[index]?.number ?? 0;
  }

  placeOf(index: number): Place {
    const step = this.numberAt(index);
    return { step, aside: index - this.indexOf({ step }) };
  }

  /** A place that these steps lack gives the nearest that they have. */
  indexOf({ step, aside = 0 }: Place): number {
    let index = this.steps.findIndex(({ number }) => number >= step);
    if (index < 0) return this.last;
    for (let left = aside; left > 0 && this.steps[index + 1]?.number === step; left--) index++;
    return index;
  }

  stretchAt(index: number, event = Number.POSITIVE_INFINITY): Stretch | undefined {
    return this.stretches.findLast(
      (each) => each.index < index || (each.index === index && each.event <= event),
    );
  }

  /**
   * The half that a step left in play, or that one of its events was in, even if that half was later
   * taken back. None before the battle.
   */
  halfAt(index: number, event?: number): Half | undefined {
    return this.stretchAt(index, event)?.half;
  }

  /** The half that stands in place of the step's own, or else the last to stand before it. */
  standingHalfAt(index: number): Half | undefined {
    const own = this.halfAt(index);
    return (
      this.halves.find(({ turn, phasing }) => turn === own?.turn && phasing === own.phasing) ??
      this.halves.findLast((half) => half.index <= index)
    );
  }

  isUndone(index: number): boolean {
    return this.steps[index]?.events.some((event) => this.undone.has(event)) ?? false;
  }

  /** The index of the step that took this one back. */
  undoneBy(index: number): number | undefined {
    if (!this.isUndone(index)) return undefined;
    const number = this.numberAt(index);
    const undoes = ({ kind }: Event): boolean =>
      kind.case === "rewound" && kind.value.toStep < number;
    // A rewind to this very step brought it back, so only a later one counts.
    const restores = ({ kind }: Event): boolean =>
      kind.case === "rewound" && kind.value.toStep === number;
    const since = Math.max(
      index,
      this.steps.findLastIndex(({ events }) => events.some(restores)),
    );
    const after = (from: number): number =>
      this.steps.findIndex(({ events }, at) => at > from && events.some(undoes));
    return after(since) < 0 ? after(index) : after(since);
  }

  /** Runs of steps that were taken back, each as its first and last index. */
  undoneRuns(): [number, number][] {
    const runs: [number, number][] = [];
    for (const index of this.steps.keys()) {
      if (!this.isUndone(index)) continue;
      const run = runs.at(-1);
      if (run?.[1] === index - 1) run[1] = index;
      else runs.push([index, index]);
    }
    return runs;
  }

  /** Going back from within a half or turn leads to its start. Beyond the last is the end. */
  move(index: number, stride: Stride, way: Way): number {
    const stops = stride === "step" ? [index + way] : this.stopsOf(stride);
    return way > 0
      ? Math.min(this.last, ...stops.filter((stop) => stop > index))
      : Math.max(0, ...stops.filter((stop) => stop < index));
  }

  private stopsOf(stride: Exclude<Stride, "step">): number[] {
    if (stride === "battle") return [];
    if (stride === "moment") return this.moments;
    return (stride === "half" ? this.halves : this.turns).map(({ index }) => index);
  }
}
