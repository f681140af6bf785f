import { beforeEach, expect, test, vi } from "vitest";
import { GAP_MS, PAGE, Reel } from "./reel";

beforeEach(() => {
  vi.useFakeTimers();
});

/** A view is its own index. Only every hundredth step comes with one. */
function reelOf(length) {
  const steps = Array.from({ length }, (_, at) => (at % 100 ? {} : { view: { at } }));
  const asked = [];
  const read = (from, count) =>
    new Promise((resolve, reject) => {
      const page = steps.slice(from, from + count).map((_, at) => ({ view: { at: from + at } }));
      asked.push({ from, answer: () => resolve(page), reject });
    });
  const answer = async () => {
    asked.at(-1).answer();
    await vi.advanceTimersByTimeAsync(GAP_MS);
  };
  return {
    reel: new Reel(steps, read),
    asked,
    answer,
    pages: () => asked.map(({ from }) => from / PAGE),
  };
}

test("an earlier view stands in until the step's own has come", async () => {
  const { reel, answer } = reelOf(1000);
  reel.want(250);
  expect([reel.viewAt(250), reel.nearest(250)]).toEqual([undefined, { at: 200 }]);
  await answer();
  expect(reel.nearest(250)).toEqual({ at: 250 });
});

test("a drag has one request in flight, and then asks only for where it has got to", async () => {
  const { reel, answer, pages } = reelOf(1000);
  for (let index = 0; index <= 20 * PAGE; index++) reel.want(index);
  expect(pages()).toEqual([0]);
  for (let turn = 0; turn < 5; turn++) await answer();
  expect(pages()).toEqual([0, 20, 21, 19]);
});

test("requests are spaced, nothing is asked for twice, and nothing beyond the end", async () => {
  const { reel, asked, answer, pages } = reelOf(PAGE + 1);
  reel.want(0);
  asked[0].answer();
  await vi.advanceTimersByTimeAsync(GAP_MS - 1);
  reel.want(1);
  expect(pages()).toEqual([0]);
  await vi.advanceTimersByTimeAsync(1);
  await answer();
  reel.want(PAGE);
  expect(pages()).toEqual([0, 1]);
});

test("a refusal is kept, and the next wish tries again", async () => {
  const { reel, asked, pages } = reelOf(1000);
  reel.want(5);
  asked[0].reject(new Error("No such game."));
  await vi.advanceTimersByTimeAsync(10_000);
  expect([reel.failure.value, pages()]).toEqual(["No such game.", [0]]);
  reel.want(5);
  expect([reel.failure.value, pages()]).toEqual(["", [0, 0]]);
});

test("a long battle's farthest pages are forgotten", async () => {
  const { reel, answer } = reelOf(100 * PAGE);
  for (let page = 0; page < 60; page++) {
    reel.want(page * PAGE);
    await answer();
  }
  expect([reel.viewAt(1), reel.viewAt(20 * PAGE + 1)]).toEqual([undefined, { at: 20 * PAGE + 1 }]);
});
