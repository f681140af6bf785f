/** An entry of a Chromium trace. Times are in microseconds, and `tdur` is the thread's CPU time. */
export interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

export const CATEGORIES = [
  "toplevel",
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
];

const MAIN_WORK = {
  script: /^(FunctionCall|RunMicrotasks|EventDispatch|TimerFire|FireAnimationFrame)$/,
  style: /^(UpdateLayoutTree|Layout|HitTest)$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

const THREADS = {
  main: /^CrRendererMain$/,
  raster: /^(CompositorTileWorker|ThreadPoolForegroundWorker)/,
  composite: /^(Compositor|VizCompositorThread)$/,
};

export type Costs = Record<keyof typeof MAIN_WORK | keyof typeof THREADS, number>;

function keyFor<K extends string>(patterns: Record<K, RegExp>, name: string): K | undefined {
  return (Object.keys(patterns) as K[]).find((key) => patterns[key].test(name));
}

/** Milliseconds of CPU time, by thread, and within the main thread by the kind of work. */
export function costsOf(events: TraceEvent[]): Costs {
  const costs = { main: 0, script: 0, style: 0, paint: 0, raster: 0, composite: 0 };
  for (const { pid, tid, args } of events.filter(({ name }) => name === "thread_name")) {
    const thread = keyFor(THREADS, args?.name ?? "");
    if (!thread) continue;
    const spans = events
      .filter((event) => event.ph === "X" && event.pid === pid && event.tid === tid)
      .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
    const open: { end: number; work?: keyof typeof MAIN_WORK }[] = [];
    for (const { name, ts, dur = 0, tdur = 0 } of spans) {
      while ((open.at(-1)?.end ?? Infinity) <= ts) open.pop();
      const outer = open.at(-1);
      const work = (thread === "main" && keyFor(MAIN_WORK, name)) || outer?.work;
      // A span's time is its own, and not also that of the span around it.
      if (!outer) costs[thread] += tdur / 1000;
      if (outer?.work) costs[outer.work] -= tdur / 1000;
      if (work) costs[work] += tdur / 1000;
      open.push({ end: ts + dur, work });
    }
  }
  return costs;
}
