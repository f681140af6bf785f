import type { Preview } from "@gen/v1/play_pb";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "@/net/connection";
import { until } from "@/net/waiting";
import type { QueryInit } from "@/rules/rule-set";
import type { Game } from "./game";

export interface Wish {
  query: QueryInit;
  /** While this stays the same, the last answer is shown until the next one comes. */
  subject: string;
}

interface Answer {
  wish: Wish;
  preview?: Preview;
  failure?: string;
}

/** Keeps the server's answer to a changing what-if. The latest wish wins. */
export class LivePreview {
  private readonly answer = signal<Answer | undefined>(undefined);
  private readonly relevant = computed(() =>
    this.answer.value?.wish.subject === this.wish.value?.subject ? this.answer.value : undefined,
  );
  private asking = false;
  readonly dispose: () => void;

  constructor(
    private readonly game: Game,
    private readonly wish: ReadonlySignal<Wish | undefined>,
  ) {
    this.dispose = effect(() => {
      if (this.wish.value && !this.fresh) void this.ask();
    });
  }

  get value(): Preview | undefined {
    return this.relevant.value?.preview;
  }

  get failure(): string {
    return this.relevant.value?.failure ?? "";
  }

  /** Whether `value` answers the wish as it now is. */
  get fresh(): boolean {
    return this.answer.value?.wish === this.wish.value;
  }

  /**
   * Waits for the plan of a march. One that falls short is returned only if the player had been
   * shown that it does, and none is if the draft changes meanwhile.
   */
  async march<March extends { moves: unknown[] }>(
    draft: ReadonlySignal<unknown>,
    plan: () => { march?: March; routes: { objection: string }[] } | undefined,
  ): Promise<March | undefined> {
    const [shown, asked] = [this.fresh, draft.peek()];
    await until(() => this.fresh || draft.value !== asked);
    const { march, routes = [] } = (draft.peek() === asked && plan()) || {};
    const unforeseen = !shown && routes.some(({ objection }) => objection);
    return march?.moves.length && !unforeseen ? march : undefined;
  }

  private async ask(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    let wish: Wish | undefined;
    const outcome = await this.game.previews
      .ask(() => {
        wish = this.wish.peek();
        return wish?.query;
      })
      .then(
        (preview) => ({ preview }),
        (error: unknown) => ({ failure: reasonOf(error) }),
      );
    this.asking = false;
    // A new object every time, so that the effect looks again at whether the wish has moved on.
    this.answer.value = { wish: wish ?? { query: {}, subject: "" }, ...outcome };
  }
}
