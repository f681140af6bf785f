import type { Side } from "@gen/core/v1/basics_pb";
import {
  type Event,
  type Preview,
  type Prompt,
  type Scenario,
  Span,
  type View,
} from "@gen/v1/play_pb";
import type { ComputerLevel, GameSummary, Seat } from "@gen/v1/summary_pb";
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { connection, type Reply, reasonOf } from "@/net/connection";
import { pause, until } from "@/net/waiting";
import { pace, remember } from "@/preferences";
import { ruleSetOf } from "@/rules/registry";
import type { Line, OrderInit, QueryInit, RuleSet, Script } from "@/rules/rule-set";
import type { Spot } from "@/table/geometry";
import { type Feed, watch } from "./feed";
import { narrate } from "./narration";
import { type Beat, Playback } from "./playback";

const TEMPO = { slow: 1.8, normal: 1, off: 0 };
/** Keeps a drag well inside the socket's rate limit. */
const PREVIEW_GAP_MS = 25;

export const seenKey = (id: string): string => `seen.${id}`;

/** crypto.randomUUID is missing on plain http, which is how a club's own network serves. */
function newOrderId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}

interface Opening {
  summary: GameSummary;
  scenario: Scenario;
  feeds: Feed[];
  feed: Feed;
  view: View;
}

/** One open game: what is on show, what is asked, and the way to answer. */
export class Game {
  readonly scenario: Scenario;
  readonly rules: RuleSet;
  readonly script: Script;
  readonly playback: Playback;
  readonly summary: Signal<GameSummary>;
  /** More than one when a player has taken both sides. */
  readonly feeds: Feed[];
  /** The seat whose knowledge is on show. */
  readonly feed: Signal<Feed>;
  readonly sending = signal(false);
  /** Why the last order was refused. */
  readonly refusal = signal("");
  /** The units of the log line that is being pointed at. */
  readonly highlighted = signal<number[]>([]);
  /** True while what happened in the player's absence is being played. */
  readonly catchingUp = signal(false);
  /** True from a skip until the computer has finished, so that one press skips all that it does. */
  readonly hurrying = signal(false);
  /** Held back until the table has caught up with it. */
  readonly prompt = computed(() =>
    this.playback.beat.value ? undefined : this.promptTo(this.feed.value),
  );

  private readonly lines = new WeakMap<Event, Line | undefined>();
  private readonly watching = signal(true);
  private readonly stops: (() => void)[];
  private previews: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor({ summary, scenario, feeds, feed, view }: Opening) {
    this.scenario = scenario;
    this.rules = ruleSetOf(scenario);
    this.script = this.rules.script(scenario);
    this.summary = signal(summary);
    this.feeds = feeds;
    this.feed = signal(feed);
    this.playback = new Playback(
      {
        script: this.script,
        narrate: (event) => this.lineOf(event),
        dwellsOn: (line) => untracked(() => this.dwellsOn(line)),
        tempo: () => (this.hurrying.peek() ? 0 : TEMPO[pace.peek()]),
      },
      view,
    );
    this.catchUp();
    this.stops = [
      connection.onPush((push) => this.receive(push)),
      effect(() => remember(seenKey(summary.id), String(this.playback.seen.value))),
      effect(() => this.followSocket()),
      effect(() => this.turnToAskedSeat()),
      effect(() => {
        if (!this.playback.beat.value) this.catchingUp.value = false;
      }),
      effect(() => {
        if (!this.awaited?.computer) this.hurrying.value = false;
      }),
    ];
  }

  get view(): View {
    return this.playback.view.value;
  }

  get side(): Side {
    return this.feed.value.seat.side;
  }

  /** The seat that the table on show is waiting for, unless the viewer has something to answer. */
  get awaited(): Seat | undefined {
    if (this.playback.beat.value || this.prompt.value) return undefined;
    const { questions } = this.view;
    const asked = questions.find(({ side }) => side !== this.side) ?? questions[0];
    return asked && this.seatOf(asked.side);
  }

  seatOf(side: Side): Seat | undefined {
    return this.summary.value.seats.find((seat) => seat.side === side);
  }

  isComputer(side: Side | undefined): boolean {
    return Boolean(side && this.seatOf(side)?.computer);
  }

  /** A seat is still sent its prompts while the computer stands in, but they are not the user's. */
  promptTo({ seat, prompt }: Feed): Prompt | undefined {
    return this.isComputer(seat.side) ? undefined : prompt.value;
  }

  lineOf(event: Event): Line | undefined {
    if (!this.lines.has(event)) this.lines.set(event, narrate(this.scenario, this.script, event));
    return this.lines.get(event);
  }

  /** Where on the table a line of the log is about. */
  spotsOf({ spots, units = [] }: Line): Spot[] {
    return spots ?? this.script.locate(this.playback.view.peek(), units);
  }

  /** Where a beat's units are, and where it will leave them. */
  sceneOf({ line, event }: Beat): Spot[] {
    if (!line) return [];
    const after = this.script.apply(this.playback.view.peek(), event);
    return [
      ...this.spotsOf(line),
      ...(line.spots ? [] : this.script.locate(after, line.units ?? [])),
    ];
  }

  skip(): void {
    batch(() => {
      this.playback.skip();
      this.hurrying.value = Boolean(this.awaited?.computer);
    });
  }

  /** With no level, the computer gives the seat up. */
  async seatComputer({ id: seat }: Seat, level: ComputerLevel): Promise<void> {
    const value = { gameId: this.summary.peek().id, seat, level };
    this.summary.value = await connection.insist({ case: "seatComputer", value }, "gameSummary");
  }

  /** Keeps sending, under one id, until the server has answered. */
  async send(order: OrderInit, span = Span.UNSPECIFIED): Promise<void> {
    if (this.sending.peek()) return;
    const { address, prompt } = this.feed.peek();
    const value = { ...address, orderId: newOrderId(), promptId: prompt.peek()?.id, order, span };
    this.sending.value = true;
    this.refusal.value = "";
    try {
      await connection.insist({ case: "sendOrder", value }, "accepted");
    } catch (error) {
      this.refusal.value = reasonOf(error);
    } finally {
      this.sending.value = false;
    }
  }

  /** One at a time. `current` is read when its turn comes, so that the latest wish is asked. */
  preview(current: () => QueryInit | undefined): Promise<Preview | undefined> {
    const answer = this.previews.then(async () => {
      await until(() => this.watching.value);
      const query = current();
      if (!query || this.closed) return undefined;
      const value = { ...this.feed.peek().address, query };
      return connection.insist({ case: "askPreview", value }, "preview");
    });
    this.previews = answer.catch(() => {}).then(() => pause(PREVIEW_GAP_MS));
    return answer;
  }

  close(): void {
    this.closed = true;
    for (const stop of this.stops) stop();
    for (const feed of this.feeds) feed.unwatch();
    this.playback.stop();
  }

  private receive(push: Reply): void {
    const { id } = this.summary.peek();
    if (push.case === "gameSummary" && push.value.id === id) this.summary.value = push.value;
    if (push.case !== "update" || push.value.gameId !== id) return;
    const feed = this.feeds.find(({ seat }) => seat.id === push.value.seat);
    batch(() => {
      feed?.take(push.value);
      if (feed === this.feed.peek()) this.playback.add(push.value.steps);
    });
  }

  /** The computer leaves no pauses of its own in which to take in what has happened. */
  private dwellsOn({ side, weight }: Line): boolean {
    if (weight === "minor") return this.isComputer(side);
    return this.summary.value.seats.some(({ computer }) => computer);
  }

  private catchUp(): void {
    const { steps, alreadySeen } = this.feed.peek();
    batch(() => {
      this.playback.restart(steps, alreadySeen);
      this.catchingUp.value = alreadySeen > 1 && this.playback.beat.peek() !== undefined;
    });
  }

  private followSocket(): void {
    if (connection.state.value !== "online") this.watching.value = false;
    else if (!this.watching.peek()) void untracked(() => this.watchAgain());
  }

  private async watchAgain(): Promise<void> {
    const renew = async (feed: Feed): Promise<void> => {
      const watching = await watch(feed.address, this.playback.seen.peek());
      if (this.closed) return;
      batch(() => {
        feed.restart(watching);
        if (watching.game) this.summary.value = watching.game;
        if (feed === this.feed.peek()) this.catchUp();
      });
    };
    try {
      await Promise.all(this.feeds.map(renew));
      this.watching.value = true;
    } catch (error) {
      this.refusal.value = reasonOf(error);
    }
  }

  /** With both sides in one tab, shows the seat that is asked, once both have heard the same. */
  private turnToAskedSeat(): void {
    const shown = this.feed.value;
    if (this.playback.beat.value || this.sending.value || this.promptTo(shown)) return;
    const asked = this.feeds.find(
      (feed) => this.promptTo(feed) && feed.latest.value === shown.latest.value,
    );
    if (!asked) return;
    this.feed.value = asked;
    untracked(() => this.playback.restart(asked.steps, asked.steps.length));
  }
}
