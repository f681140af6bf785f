// @vitest-environment jsdom
import { create } from "@bufbuild/protobuf";
import { PlayedBattleSchema } from "@gen/v1/archive_pb";
import { RefusalCode } from "@gen/v1/refusal_pb";
import { screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { choose, press, show } from "@/testing/page";
import { PlayAndLuck } from "./PlayAndLuck";

const won = { analysed: true, start: 0.4, luck: -0.1, play: 0.7, end: 1 };
const battles = [
  { gameId: "a", title: "Ford", ...won },
  { gameId: "b", title: "Mill" },
  { gameId: "c", title: "Ridge" },
  { gameId: "d", title: "Drill", againstComputer: true, analysed: true, start: 0.5, play: -0.5 },
].map((battle) => create(PlayedBattleSchema, battle));

test("battles against the computer are kept out of the averages against people", async () => {
  await show(<PlayAndLuck battles={battles} onAnalysed={() => {}} />);
  expect(screen.getByRole("row", { name: /Ford/ })).toHaveTextContent("40%+70−10Won");
  expect(screen.getByText("+70 a battle")).toBeVisible();
  expect(screen.queryByText("Drill")).toBeNull();
  await choose("Against the computer");
  expect(screen.getByText("−50 a battle")).toBeVisible();
  expect(screen.queryByRole("button", { name: /Analyse/ })).toBeNull();
});

test("nothing is analysed unasked, and one that fails is named and not asked for again", async () => {
  const onAnalysed = vi.fn();
  const refusal = { code: RefusalCode.LIMIT, reason: "Many battles are waiting." };
  const requests = await show(<PlayAndLuck battles={battles} onAnalysed={onAnalysed} />, {
    replies: { readAnalysis: { case: "refusal", value: refusal } },
  });
  const asked = () =>
    requests.flatMap((each) => (each.case === "readAnalysis" ? [each.value.gameId] : []));
  expect(asked()).toEqual([]);
  await press("Analyse them");
  expect(await screen.findByText("Mill: Many battles are waiting.")).toBeVisible();
  expect(asked()).toEqual(["c", "b"]);
  expect(onAnalysed).not.toHaveBeenCalled();
});

test("a run says which battle it is at, and can be stopped", async () => {
  await show(<PlayAndLuck battles={battles} onAnalysed={() => {}} />, {
    replies: { readAnalysis: { case: "analysisState", value: { gameId: "c", waiting: true } } },
  });
  await press("Analyse them");
  expect(await screen.findByText("Waiting to analyse 1 of 2: Ridge")).toBeVisible();
  await press("Stop");
  expect(screen.getByRole("button", { name: "Analyse them" })).toBeVisible();
});
