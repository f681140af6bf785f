import type { Side } from "@gen/core/v1/basics_pb";
import { Presence } from "@gen/increments/v1/table_pb";
import { Marker } from "@gen/stress/v1/stress_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { Amendments } from "@/battle/amendments";
import type { History } from "@/kit/report/history";
import { times } from "@/kit/report/prose";
import type { Incident, ReportAdapter } from "@/kit/report/report-adapter";
import { placeCalled } from "@/kit/report/whereabouts";
import { armyOf } from "@/lib/words";
import { presenterOf } from "../event-presenter";
import { every, type Kind, kindOf } from "../events";
import { Forces, incrementsView } from "../forces";
import { fightingLedger, tiLedger } from "./ledgers";
import { tellOrder } from "./orders";
import { Still } from "./Still";
import { tellHalf } from "./story";
import { throwIn } from "./throws";

function fateOf(kind: Kind): { unit: number; how: string } | undefined {
  switch (kind.case) {
    case "destroyed":
      if (kind.value.byTheUmpire) return { unit: kind.value.stand, how: "Taken off by the umpire" };
      if (kind.value.withTheBridge) return { unit: kind.value.stand, how: "Lost with the bridge" };
      return { unit: kind.value.stand, how: kind.value.overrun ? "Overrun" : "Destroyed" };
    case "stressTested":
    case "stressTestedUnseen":
      return kind.value.marker === Marker.RED
        ? { unit: kind.value.unit, how: "Collapsed" }
        : undefined;
    default:
      return undefined;
  }
}

function incidentOf(kind: Kind, forces: Forces): Incident | undefined {
  const target = placeCalled(forces.scenario, forces.demolition?.target);
  switch (kind.case) {
    case "destroyed":
      if (kind.value.byTheUmpire)
        return forces.incident([kind.value.stand], "is taken off by the umpire");
      return {
        ...forces.incident([kind.value.stand], kind.value.overrun ? "is overrun" : "is destroyed"),
        ofSeveral: "are destroyed",
      };
    case "stressTested":
    case "stressTestedUnseen":
      return { ...forces.incident([kind.value.unit], "collapses"), ofSeveral: "collapse" };
    case "left":
      return { ...forces.incident([kind.value.stand], "gets through"), ofSeveral: "get through" };
    case "mined":
      return {
        ...forces.incident([kind.value.stand], "runs into mines"),
        ofSeveral: "run into mines",
      };
    case "assaulted":
      return forces.incident([kind.value.stand, kind.value.target], "assaults");
    case "chargeLaid":
      return forces.incident([kind.value.stand], `lays a charge at ${target}`);
    case "chargeLifted":
      return forces.incident([kind.value.stand], "lifts the charge");
    case "chargeRolled": {
      const headline = kind.value.exploded ? `${target} is blown up` : "the charge hangs fire";
      return { headline, units: [], spot: forces.spotOf(forces.demolition?.target) };
    }
    default:
      return undefined;
  }
}

function demolitionMissed({ halves }: History, loser: Side, forces: Forces): string | undefined {
  const { demolition, scenario } = forces;
  if (demolition?.side !== loser || demolition.battleGoesOn) return undefined;
  const [army, target] = [armyOf(scenario, loser).name, placeCalled(scenario, demolition.target)];
  const laid = halves.flatMap((half) => every(half, "chargeLaid"));
  const lifter = halves.flatMap((half) => every(half, "chargeLifted")).at(-1);
  if (laid.length === 0) return `the ${army} never laid a charge at ${target}`;
  const fate = lifter ? `${forces.name(lifter.stand)} lifted it` : "it never went off";
  return `the ${army} ${laid.length > 1 ? `${times(laid.length)} ` : ""}laid a charge at ${target}, but ${fate}`;
}

export function incrementsReportAdapter(
  scenario: Scenario,
  amendments?: Amendments,
): ReportAdapter {
  const forces = new Forces(scenario, amendments);
  const stress = forces.settings.stress?.multipleStress
    ? ", with multiple stress as printed in his PW Review in 1981"
    : "";
  return {
    scenario,
    presenter: presenterOf(scenario, amendments),
    words: forces.words,
    Still,
    measure: "Loss Points (LP) left to lose",
    credit: `Wally Simon's Time Increment game of 2002${stress}`,
    opening: { case: "increments", value: forces.start },
    muster: (side) => forces.muster(side),
    units: (view) => forces.unitsIn(view),
    isFighting: (event) => ["fired", "assaulted"].includes(kindOf(event).case ?? ""),
    tell: (half, narrator) => tellHalf(half, narrator, forces),
    incident: (event) => incidentOf(kindOf(event), forces),
    throwIn: (event, sequel, narrator) => throwIn(event, sequel, narrator, forces),
    tellOrder: ({ kind }, narrator) =>
      kind.case === "increments" ? tellOrder(kind.value.kind, narrator, forces) : undefined,
    nearMiss: (history, loser) => demolitionMissed(history, loser, forces),
    fate: (event) => fateOf(kindOf(event)),
    legend: (view) =>
      incrementsView(view).stands.some(
        ({ presence, stress }) => presence === Presence.ON_TABLE && stress === Marker.RED,
      )
        ? "A red counter marks a collapse."
        : undefined,
    ledgers: (history) => [fightingLedger(history, forces), tiLedger(history, forces)],
  };
}
