import type { Advice } from "@gen/v1/analysis_pb";
import { signal } from "@preact/signals";
import { connection, type Request, reasonOf } from "@/net/connection";

/** With neither advice nor a failure, the computer is still thinking. */
interface Consultation {
  position: string;
  advice?: Advice;
  failure?: string;
}

/** Holds the computer's advice, which shows only while the position that it is about does. */
export class Adviser {
  private readonly latest = signal<Consultation | undefined>(undefined);

  /** `position` names what is on show. It is read from signals. */
  constructor(private readonly position: () => string) {}

  get current(): Consultation | undefined {
    const latest = this.latest.value;
    return latest?.position === this.position() ? latest : undefined;
  }

  get thinking(): boolean {
    const { current } = this;
    return current !== undefined && !current.advice && !current.failure;
  }

  async ask(request: Request): Promise<void> {
    if (this.thinking) return;
    const asked = { position: this.position() };
    this.latest.value = asked;
    const answer = await connection.retry(request, "advice").then(
      (advice) => ({ advice }),
      (error: unknown) => ({ failure: reasonOf(error) }),
    );
    if (this.latest.peek() === asked) this.latest.value = { ...asked, ...answer };
  }

  /** Shows advice that is already to hand. */
  show(advice: Advice): void {
    this.latest.value = { position: this.position(), advice };
  }

  dismiss(): void {
    this.latest.value = undefined;
  }
}
