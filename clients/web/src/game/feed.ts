import type { Prompt, SeenStep } from "@gen/v1/play_pb";
import type { Update, Watching } from "@gen/v1/protocol_pb";
import type { Seat } from "@gen/v1/summary_pb";
import { signal } from "@preact/signals";
import { connection } from "@/net/connection";

interface Address {
  gameId: string;
  seat: number;
}

export function watch(address: Address, seenStep: number | undefined): Promise<Watching> {
  return connection.insist({ case: "watch", value: { ...address, seenStep } }, "watching");
}

/** All that the server has told one seat. */
export class Feed {
  steps: SeenStep[] = [];
  readonly prompt = signal<Prompt | undefined>(undefined);
  readonly latest = signal(0);

  constructor(
    private readonly gameId: string,
    readonly seat: Seat,
  ) {}

  get address(): Address {
    return { gameId: this.gameId, seat: this.seat.id };
  }

  /** How many steps the player had seen. The server gives views from the last of those on. */
  get alreadySeen(): number {
    return this.steps.findIndex((step) => step.view) + 1;
  }

  restart(watching: Watching): void {
    this.steps = [];
    this.take(watching);
  }

  take({ steps, prompt }: Update | Watching): void {
    this.steps = [...this.steps, ...steps];
    this.latest.value = this.steps.at(-1)?.number ?? 0;
    this.prompt.value = prompt;
  }

  unwatch(): void {
    if (connection.state.peek() !== "online") return;
    // If this fails the socket has gone, and the watch with it.
    connection.ask({ case: "unwatch", value: this.address }, "done").catch(() => {});
  }
}
