import { effect, signal } from "@preact/signals";
import { afterEach, expect, it, vi } from "vitest";
import { Glances } from "./glances";

afterEach(() => vi.useRealTimers());

it("follows every change at rest, some during a drag, and the last when it ends", () => {
  vi.useFakeTimers();
  const [glances, inches, drag] = [new Glances(), signal(0), new AbortController()];
  let shown = -1;
  const stop = effect(() => {
    shown = glances.at(() => inches.value);
  });
  inches.value = 1;
  expect(shown).toBe(1);

  glances.ration(drag.signal);
  inches.value = 2;
  expect(shown).toBe(1);
  vi.advanceTimersByTime(200);
  expect(shown).toBe(2);

  inches.value = 3;
  drag.abort();
  expect(shown).toBe(3);
  expect(vi.getTimerCount()).toBe(0);
  inches.value = 4;
  expect(shown).toBe(4);
  stop();
});
