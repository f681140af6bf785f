import { beforeEach, expect, test } from "vitest";
import { canRedo, canUndo, draft, edit, open, redo, undo, unsaved } from "./store";
import { smallDraft } from "./test-draft";

const retitle = (title: string, run?: string): void =>
  edit((next) => {
    next.title = title;
  }, run);

beforeEach(() => open(smallDraft()));

test("a run of typing is undone and redone as one", () => {
  for (const title of ["F", "Fo", "Ford"]) retitle(title, "title");
  undo();
  expect([draft.value.title, canUndo.value, unsaved.value]).toEqual(["A new battle", false, false]);
  redo();
  expect([draft.value.title, unsaved.value]).toEqual(["Ford", true]);
});

test("an edit after an undo begins afresh, and one that changes nothing is not a step", () => {
  retitle("Ford", "title");
  undo();
  retitle("A new battle");
  expect([canUndo.value, canRedo.value]).toEqual([false, true]);
  retitle("Mill", "title");
  expect([canUndo.value, canRedo.value]).toEqual([true, false]);
});
