import { signal, untracked } from "@preact/signals";

const GAP_MS = 200;

/**
 * Lets what is beside the table keep up with a drag at a pace that can be read. To lay out a form
 * for every frame takes the time that the ghost needs.
 */
export class Glances {
  /** 0 at rest. */
  private readonly count = signal(0);

  /** Until it is aborted. */
  ration(until: AbortSignal): void {
    this.count.value = 1;
    const timer = setInterval(() => this.count.value++, GAP_MS);
    until.addEventListener("abort", () => {
      clearInterval(timer);
      this.count.value = 0;
    });
  }

  /** Its caller is woken by the signals that `read` reads; or during a drag, by each glance. */
  at<T>(read: () => T): T {
    return this.count.value ? untracked(read) : read();
  }
}
