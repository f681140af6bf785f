import { Side } from "@gen/core/v1/basics_pb";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { remove } from "./draft";
import { placeUnit } from "./map/changes";
import { FIRST, FOOT, MILL, ROAD, SECOND, smallDraft } from "./test-draft";
import { write } from "./writing";

test("a draft is written as someone would write it", () => {
  expect(write({ ...smallDraft(), comment: "House rules.\n\nBy Ann." }).text).toBe(`# House rules.
#
# By Ann.
title: A new battle
rules: morale

table: {width: 48, depth: 36}

terrain:
  - {kind: road, path: [[24, 0], [24.5, 36]]}
  - {kind: house, name: Mill, at: [30, 20], size: [4, 3], facing: 30}

attacker:
  name: Attackers
  adjective: Attacking
  edge: south
  battalions:
    - name: Foot
      troops: British regulars
      arrives: {turn: 2, at: [24, 0]}
      companies:
        - 1st Foot
        - 2nd Foot

defender:
  name: Defenders
  adjective: Defending
  edge: north
  holds: all

victory:
  - turn_limit: {turns: 8, winner: defender}
  - break_point: {lost: 50%}
`);
});

test("only settings that differ from the standard are written, each in its own measure", () => {
  const settings = { actions: 2, infantry_move: 750, tick: 20, fire_rule: 2, reaction_deck: 0 };
  expect(parse(write({ ...smallDraft(), settings }).text).settings).toEqual({
    infantry_move: 7.5,
    tick: "20%",
    fire_rule: "range factor",
    reaction_deck: "off",
  });
});

test("units that start differently each say how", () => {
  const draft = smallDraft();
  placeUnit(draft, FIRST, { x: 1000, y: 550 });
  expect(parse(write(draft).text).attacker.battalions[0].companies).toEqual([
    { name: "1st Foot", at: [10, 5.5], facing: 0 },
    { name: "2nd Foot", arrives: { turn: 2, at: [24, 0] } },
  ]);
});

test.each(["a: b", "x, [y]", "#1 *&!", `"Jäger's"`, "null", "12", "- z", "---", "one\ntwo"])(
  "%j stays text wherever it is typed",
  (words) => {
    const draft = { ...smallDraft(), title: words, summary: `${words}\n\n  ${words}` };
    for (const named of [...draft.features, ...(draft.armies[0].groups[0]?.units ?? [])])
      named.name = words;
    const read = parse(write(draft).text);
    expect([read.title, read.terrain[0].name, read.attacker.battalions[0].companies[0]]).toEqual([
      words,
      words,
      words,
    ]);
    expect(read.summary.trim()).toBe(draft.summary);
  },
);

test("every line leads to the thing that it describes, however long the prose above it", () => {
  const draft = { ...smallDraft(), summary: "Far and wide. ".repeat(40), settings: { tick: 5 } };
  draft.armies[0].briefing = "Go on.\n\nThen stop.";
  const { text, itemAt } = write(draft);
  const itemWith = (words: string) =>
    itemAt(text.split("\n").findIndex((line) => line.includes(words)) + 1);
  expect(
    ["tick:", "road", "Mill", "Then stop", "arrives", "2nd Foot", "holds", "turn_limit"].map(
      itemWith,
    ),
  ).toEqual(["settings", ROAD, MILL, "attacker", FOOT, SECOND, "defender", 1]);
  expect(itemAt(0)).toBeUndefined();
});

test("a place is followed through a change of name, and forgotten once it is removed", () => {
  const draft = smallDraft();
  draft.victory = [{ key: 1, kind: "holdPlaces", side: Side.ATTACKER, allOf: [MILL], anyOf: [] }];
  for (const feature of draft.features) feature.name = `New ${feature.name}`;
  expect(write(draft).text).toContain("hold_places: {side: attacker, all_of: [New Mill]}");
  remove(draft, MILL);
  expect(write(draft).text).toContain("hold_places: {side: attacker}");
});
