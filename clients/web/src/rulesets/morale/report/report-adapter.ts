import type { Side } from "@gen/core/v1/basics_pb";
import { Removal } from "@gen/morale/v1/events_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { Amendments } from "@/battle/amendments";
import type { History } from "@/kit/report/history";
import { inWords } from "@/kit/report/prose";
import type { Incident, ReportAdapter } from "@/kit/report/report-adapter";
import { placeCalled } from "@/kit/report/whereabouts";
import { armyOf, listOf } from "@/lib/words";
import { presenterOf } from "../event-presenter";
import { type Kind, kindOf } from "../events";
import { Forces, moraleView } from "../forces";
import { ledgersOf } from "./ledgers";
import { tellOrder } from "./orders";
import { Still } from "./Still";
import { tellHalf } from "./story";
import { throwIn } from "./throws";

/** As a headline has it, and as the order of battle does. */
const REMOVALS: Record<Removal, [string, string]> = {
  [Removal.UNSPECIFIED]: ["quits the field", "Quit the field"],
  [Removal.CHALLENGE]: ["quits the field", "Quit the field"],
  [Removal.OVERRUN]: ["is overrun", "Overrun"],
  [Removal.UMPIRE]: ["is taken off by the umpire", "Taken off by the umpire"],
};

function incidentOf(kind: Kind, forces: Forces): Incident | undefined {
  switch (kind.case) {
    case "removed": {
      const [verb] = REMOVALS[kind.value.removal];
      return { ...forces.incident([kind.value.company], verb), ofSeveral: "are lost" };
    }
    case "left":
      return { ...forces.incident([kind.value.company], "gets through"), ofSeveral: "get through" };
    case "meleeBegan":
      return forces.incident(
        [kind.value.charger?.company ?? 0, kind.value.charged?.company ?? 0],
        "charges",
      );
    case "meleeEnded":
      return kind.value.winner
        ? forces.incident([kind.value.winner, kind.value.loser], "beats")
        : undefined;
    case "searched": {
      const { company, block, cache = -1 } = kind.value;
      const found = forces.start.caches[cache]?.name.toLowerCase();
      const where = placeCalled(forces.scenario, block);
      return found ? forces.incident([company], `finds the ${found} in ${where}`) : undefined;
    }
    default:
      return undefined;
  }
}

function cachesMissed({ end }: History, loser: Side, forces: Forces): string | undefined {
  const { caches } = moraleView(end);
  const missed = caches.filter(({ found }) => !found);
  if (forces.caches?.hiddenBy === loser || missed.length === 0) return undefined;
  const army = `the ${armyOf(forces.scenario, loser).name}`;
  const found = caches.length - missed.length;
  if (found === 0) return `${army} found none of the caches`;
  const left = missed.map(
    ({ name, block }) =>
      `the ${name.toLowerCase()}${block ? ` in ${placeCalled(forces.scenario, block)}` : ""}`,
  );
  return `${army} found ${inWords(found)} of the ${inWords(caches.length)} caches, but not ${listOf(left, "disjunction")}`;
}

export function moraleReportAdapter(scenario: Scenario, amendments?: Amendments): ReportAdapter {
  const forces = new Forces(scenario, amendments);
  return {
    scenario,
    presenter: presenterOf(scenario, amendments),
    words: forces.words,
    Still,
    measure: "Men present",
    credit: "Wally Simon's morale game of 1992",
    opening: { case: "morale", value: forces.start },
    muster: (side) => forces.muster(side),
    units: (view) => forces.unitsIn(view),
    isFighting: (event) => ["volley", "meleeBegan"].includes(kindOf(event).case ?? ""),
    tell: (half, narrator) => tellHalf(half, narrator, forces),
    incident: (event) => incidentOf(kindOf(event), forces),
    throwIn: (event, sequel, narrator) => throwIn(event, sequel, narrator, forces),
    tellOrder: ({ kind }, narrator) =>
      kind.case === "morale" ? tellOrder(kind.value.kind, narrator, forces) : undefined,
    nearMiss: (history, loser) => cachesMissed(history, loser, forces),
    fate: (event) => {
      const kind = kindOf(event);
      if (kind.case !== "removed") return undefined;
      const { company, removal } = kind.value;
      return { unit: company, how: REMOVALS[removal][1] };
    },
    ledgers: (history) => ledgersOf(history, forces),
  };
}
