import { create } from "@bufbuild/protobuf";
import { type Advice, AdviceSchema } from "@gen/v1/analysis_pb";
import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { connection } from "@/net/connection";
import { Adviser } from "./adviser";

test("advice that comes late is not shown on another position", async () => {
  const replies: ((advice: Advice) => void)[] = [];
  vi.spyOn(connection, "retry").mockImplementation(
    () => new Promise<never>((resolve) => replies.push(resolve as (advice: Advice) => void)),
  );
  const position = signal("first");
  const adviser = new Adviser(() => position.value);
  const ask = (): Promise<void> => adviser.ask({ case: "askHint", value: {} });
  const [first, again] = [ask(), ask()];
  expect(replies).toHaveLength(1);
  position.value = "second";
  expect(adviser.current).toBeUndefined();

  const second = ask();
  replies[1]?.(create(AdviceSchema, { reason: "New." }));
  replies[0]?.(create(AdviceSchema, { reason: "Old." }));
  await Promise.all([first, again, second]);
  expect(adviser.current?.advice?.reason).toBe("New.");
});
