import type { Side } from "@gen/core/v1/basics_pb";
import type { Prompt, Scenario, Span, View } from "@gen/v1/play_pb";
import type { GameSummary } from "@gen/v1/summary_pb";
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { animationTempo, writeStored } from "@/lib/preferences";
import { connection, type Request, reasonOf } from "@/net/connection";
import { Adviser } from "./adviser";
import type { BattleRules } from "./battle-rules";
import { BattleView } from "./battle-view";
import { DeploymentDraft } from "./deployment-draft";
import type { Line } from "./line";
import { Offers } from "./offers/offers";
import { Previews } from "./previews";
import type { OrderInit, SeatStream } from "./seat-stream";
import { Subscription } from "./subscription";
import { attend } from "./talk/attendance";
import { TableChat } from "./talk/table-chat";
import { Seating } from "./teams/seating";

export const seenKey = (id: string): string => `seen.${id}`;

interface Opening {
  summary: GameSummary;
  scenario: Scenario;
  rules: BattleRules;
  streams: SeatStream[];
  stream: SeatStream;
  view: View;
}

/** One open game: what is on show, what is asked, and the way to answer. */
export class Game extends BattleView {
  /** One for each of the user's seats, or a spectator's one. */
  readonly streams: SeatStream[];
  /** The seat whose knowledge is on show. */
  readonly stream: Signal<SeatStream>;
  /** A player's seat that the umpire is looking through. It is not one of her `feeds`. */
  borrowed?: SeatStream;
  readonly seating = new Seating(this);
  readonly previews = new Previews(this);
  readonly deployment = new DeploymentDraft(this);
  readonly talk: TableChat;
  readonly offers: Offers;
  readonly subscription: Subscription;
  readonly sending = signal(false);
  /** Why the last order was refused. */
  readonly refusal = signal("");
  /** A dialog that must outlast the tab from which it was opened. */
  readonly dialog = signal<ComponentChildren>(null);
  /** True while what happened in the player's absence is being played. */
  readonly catchingUp = signal(false);
  /** True from a skip until the computer has finished, so that one press skips all that it does. */
  readonly hurrying = signal(false);
  /** Held back until the table has caught up with it. */
  readonly prompt = computed(() =>
    this.playback.beat.value ? undefined : this.promptTo(this.stream.value),
  );
  readonly hints = new Adviser(() => {
    const { seat, latest } = this.stream.value;
    return `${seat.id} ${latest.value} ${this.prompt.value?.id}`;
  });

  private readonly stops: (() => void)[];
  private closed = false;

  constructor({ summary, scenario, rules, streams, stream, view }: Opening) {
    super(summary, scenario, rules, view);
    this.streams = streams;
    this.stream = signal(stream);
    this.catchUp();
    this.talk = new TableChat(this.id);
    this.offers = new Offers(this);
    this.subscription = new Subscription(this);
    this.stops = [
      attend(this),
      effect(() => writeStored(seenKey(summary.id), String(this.playback.seen.value))),
      effect(() => this.turnToAskedSeat()),
      effect(() => {
        const shown = this.stream.value;
        if (shown.pastBefore.value > 0) void untracked(() => this.fillInThePast(shown));
      }),
      effect(() => {
        if (!this.playback.beat.value) this.catchingUp.value = false;
      }),
      effect(() => {
        if (!this.seating.awaitsComputer) this.hurrying.value = false;
      }),
    ];
  }

  /** None for a spectator. */
  get side(): Side {
    return this.stream.value.seat.side;
  }

  /** While the viewer deploys, her units stand where she has put them so far. */
  override get view(): View {
    return this.deployment.view.value;
  }

  get paused(): boolean {
    return this.summary.value.paused && !this.summary.value.standing?.result;
  }

  /** Every seat that the server is telling this page about. */
  get watched(): SeatStream[] {
    return this.borrowed ? [...this.streams, this.borrowed] : this.streams;
  }

  override knowsSecretsOf(side: Side): boolean {
    return this.side ? side === this.side : this.seating.umpiring;
  }

  /** A seat is still sent its prompts in a pause, or while the computer stands in. */
  promptTo({ seat, prompt }: SeatStream): Prompt | undefined {
    if (this.paused && !this.seating.umpiring) return undefined;
    return this.seating.seat(seat.id)?.computer ? undefined : prompt.value;
  }

  skip(): void {
    batch(() => {
      this.playback.skip();
      this.hurrying.value = this.seating.awaitsComputer;
    });
  }

  /** Plays the steps that the seat on show has not seen. */
  catchUp(): void {
    const { steps, alreadySeen } = this.stream.peek();
    this.amendments.learn(steps);
    batch(() => {
      this.playback.restart(steps, alreadySeen);
      this.catchingUp.value = alreadySeen > 1 && this.playback.beat.peek() !== undefined;
    });
  }

  /** Puts another of the user's seats on show. */
  show(stream: SeatStream): void {
    this.amendments.learn(stream.steps);
    batch(() => {
      this.stream.value = stream;
      untracked(() => this.playback.restart(stream.steps, stream.steps.length));
    });
  }

  /** Puts a player's seat on show for the umpire, or with none, her own. */
  borrow(stream: SeatStream | undefined): void {
    this.borrowed?.unwatch();
    this.borrowed = stream;
    this.refusal.value = "";
    this.show(stream ?? this.streams[0] ?? this.stream.peek());
  }

  /** One order at a time. A refusal is shown in the panel. */
  async send(order: OrderInit, span?: Span, stream = this.stream.peek()): Promise<void> {
    if (this.sending.peek()) return;
    this.sending.value = true;
    this.refusal.value = "";
    try {
      await stream.order(order, span);
    } catch (error) {
      this.refusal.value = reasonOf(error);
    } finally {
      this.sending.value = false;
    }
  }

  /** Asks, once, for a change around the table rather than on it. Throws the refusal. */
  async arrange(request: Request): Promise<void> {
    this.summary.value = await connection.ask(request, "gameSummary");
  }

  close(): void {
    this.closed = true;
    for (const stop of this.stops) stop();
    for (const part of [this.subscription, this.previews, this.offers]) part.close();
    this.playback.stop();
  }

  protected tempo(): number {
    return this.hurrying.peek() ? 0 : animationTempo();
  }

  /** The computer leaves no pauses of its own in which to take in what has happened. */
  protected dwellsOn({ side, weight, ruling, together }: Line): boolean {
    if (ruling) return !this.seating.umpiring;
    if (together && side !== this.side) return true;
    if (weight === "minor") return this.seating.isComputer(side);
    return this.summary.value.seats.some(({ computer }) => computer);
  }

  /** The table can be played on meanwhile. */
  private async fillInThePast(stream: SeatStream): Promise<void> {
    try {
      if (!(await stream.readPast()) || stream !== this.stream.peek() || this.closed) return;
    } catch (error) {
      this.refusal.value = reasonOf(error);
      return;
    }
    const { steps } = stream;
    const seen = this.playback.seen.peek();
    batch(() => {
      this.amendments.learn(steps);
      this.rewordLines();
      this.playback.restart(steps, steps.findLastIndex(({ number }) => number <= seen) + 1);
    });
  }

  /** With several seats in one tab, shows one that is asked, once both have heard the same. */
  private turnToAskedSeat(): void {
    const shown = this.stream.value;
    if (this.playback.beat.value || this.sending.value || this.promptTo(shown)) return;
    const asked = this.streams.find(
      (stream) => this.promptTo(stream) && stream.latest.value === shown.latest.value,
    );
    if (asked) this.show(asked);
  }
}
