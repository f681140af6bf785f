import type { Side } from "@gen/core/v1/basics_pb";
import type { Event, SeenStep } from "@gen/v1/play_pb";
import { undoneAmong } from "@/game/undone";

/** Where a replay is, in terms that all eyes share but for `aside`. */
export interface Place {
  /** As SeenStep counts. */
  step: number;
  /** How many private steps beyond it. */
  aside?: number;
}

export interface Half {
  turn: number;
  phasing: Side;
  /** Of the step in which it began, and of the event among that step's. */
  index: number;
  event: number;
}

export type Stride = "step" | "half" | "turn" | "moment" | "battle";
export type Way = 1 | -1;

/** The shape of a battle, for finding the way about it. An index is a place in its steps. */
export class Timeline {
  readonly last: number;
  readonly undone: Set<Event>;
  /** Less any whose beginning was taken back. */
  readonly halves: Half[];
  /** The first half of each. */
  readonly turns: Half[];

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
    this.halves = steps.flatMap(({ events }, index) =>
      events.flatMap((event, at) => {
        const { kind } = event;
        if (kind.case !== "halfBegan" || this.undone.has(event)) return [];
        return { turn: kind.value.turn, phasing: kind.value.phasing, index, event: at };
      }),
    );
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

  /** The half that a step leaves in play, or that one of its events is in. None before the battle. */
  halfAt(index: number, event = Number.POSITIVE_INFINITY): Half | undefined {
    return this.halves
      .filter((half) => half.index < index || (half.index === index && half.event <= event))
      .at(-1);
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
