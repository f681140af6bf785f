import { Side } from "@gen/core/v1/basics_pb";
import { Removal } from "@gen/morale/v1/events_pb";
import { Option } from "@gen/morale/v1/table_pb";
import { expect, test } from "vitest";
import { historyOf } from "@/kit/report/history";
import { type EventInit, halfBegan, halfTold, stepsOf } from "@/kit/report/test-battle";
import {
  adapter,
  GRANT_1,
  GRANT_2,
  lose,
  march,
  morale,
  volley,
  WAYNE_1,
  WAYNE_2,
  WAYNE_3,
} from "./test-battle";

const told = (...events: (EventInit | EventInit[])[]) => halfTold(adapter, events.flat());

test("a battalion's six moves are one advance to a named place", () => {
  const moves = [WAYNE_1, WAYNE_2, WAYNE_3].flatMap((id) => [
    march(id, 4000, 3500),
    march(id, 3500, 3000),
  ]);
  expect(told(moves)).toBe("Wayne's battalion advanced into the Orchard.");
});

test("part of a battalion is named by its companies, and a move to the rear is no advance", () => {
  expect(told(march(WAYNE_1, 4000, 4600), march(WAYNE_3, 4000, 4600))).toBe(
    "Wayne's 1st and 3rd withdrew to the north.",
  );
});

test("volleys at one company are added up", () => {
  expect(
    told(volley(WAYNE_1, GRANT_1, 5), volley(WAYNE_2, GRANT_1), volley(WAYNE_2, GRANT_1, 4)),
  ).toBe("Wayne's 1st and 2nd fired on Grant's 1st, which lost two men and fell back.");
});

test("an exchange says who had the worst of it", () => {
  expect(told(volley(WAYNE_1, GRANT_1), volley(GRANT_1, WAYNE_1, 5))).toBe(
    "Wayne's 1st opened on Grant's 1st, but had the worst of the exchange: it lost a man and fell back.",
  );
});

test("a company with nobody left has lost its last man", () => {
  expect(told(volley(WAYNE_1, GRANT_1, 0))).toContain("which lost its last man.");
});

test("an exchange of volleys names each company that suffered", () => {
  expect(told(volley(WAYNE_1, GRANT_1, 5), volley(GRANT_1, WAYNE_1, 5))).toBe(
    "Wayne's 1st traded two volleys with Grant's 1st, which gave way with the loss of a man; " +
      "Wayne's 1st lost a man and fell back.",
  );
});

test("a melee is told with its score, and its loss is not laid to an earlier volley", () => {
  const melee = [
    morale({
      case: "meleeBegan",
      value: { charger: { company: WAYNE_2 }, charged: { company: GRANT_1 } },
    }),
    ...[WAYNE_2, GRANT_1, WAYNE_2].map((winner) =>
      morale({ case: "roundFought", value: { winner } }),
    ),
    morale({ case: "meleeEnded", value: { winner: WAYNE_2, loser: GRANT_1 } }),
    lose(GRANT_1, 5),
  ];
  expect(told(volley(WAYNE_1, GRANT_1), melee)).toBe(
    "Wayne's 1st fired on Grant's 1st to no effect. Wayne's 2nd charged, and won the " +
      "melee by two rounds to one; Grant's 1st lost a man and fell back.",
  );
});

test("a battalion's challenge names the company that was given up", () => {
  const value = { challenger: Side.ATTACKER, battalion: Side.DEFENDER, chance: 35, success: true };
  expect(
    told(
      morale({ case: "challenged", value }),
      morale({ case: "removed", value: { company: GRANT_2, removal: Removal.CHALLENGE } }),
    ),
  ).toBe("The Americans challenged Grant's battalion at 35%, and Grant's 2nd quit the field.");
});

test("tries of the card go to the side whose half it is not", () => {
  const tried = (option: Option, chance: number, success: boolean) =>
    morale({ case: "optionTried", value: { chance, success, option: { option } } });
  const events = [
    halfBegan(1, Side.ATTACKER),
    tried(Option.FIRE, 70, true),
    tried(Option.FIRE, 60, false),
    halfBegan(1, Side.DEFENDER),
    tried(Option.CHARGE, 20, true),
  ];
  const card = adapter.ledgers(historyOf(stepsOf(events), adapter)).at(-1);
  const cells = (label: string, side: Side) =>
    card?.rows.find((row) => row.label === label)?.cells(side);
  expect(cells("Fire", Side.DEFENDER)).toEqual([2, 1, "1.3"]);
  expect(cells("Fire", Side.ATTACKER)).toEqual([0, 0, "0.0"]);
  expect(cells("All four", Side.ATTACKER)).toEqual([1, 1, "0.2"]);
});
