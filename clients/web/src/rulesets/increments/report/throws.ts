import type { Assessed, AssessmentChecked, Tested } from "@gen/increments/v1/events_pb";
import { Marker, type Test } from "@gen/stress/v1/stress_pb";
import type { Event } from "@gen/v1/play_pb";
import type { Throw } from "@/kit/report/report-adapter";
import type { StepNarrator } from "@/kit/report/step-narrator";
import { amongBands, atOdds, chanceOfOutcome, weighed } from "@/kit/report/throws";
import { placeCalled } from "@/kit/report/whereabouts";
import { enemyOf } from "@/lib/words";
import { type Kind, kindOf } from "../events";
import type { Forces } from "../forces";

/** What hangs on each kind of roll. They only rank the rolls of one step. */
const STAKES = { charge: 100, loss: 6, test: 3, check: 4, ti: 1.5, house: 2, minor: 1, lp: 0.3 };

function check({ chance, held }: AssessmentChecked, sequel: Kind[], narrator: StepNarrator): Throw {
  const odds = chanceOfOutcome(chance, held);
  const [worst] = sequel
    .flatMap((kind) => (kind.case === "assessed" ? kind.value : []))
    .sort((a, b) => b.madePermanent - a.madePermanent);
  const hardest = worst ? `, and fell hardest on ${narrator.placed(worst.stand)}` : "";
  return {
    weight: STAKES.check * (1 - odds / 100),
    text: `the assessment of damage ${held ? "came" : "was put off"} ${atOdds(odds)}${hardest}`,
    units: worst ? [worst.stand] : [],
  };
}

function assessed(rolled: Assessed, sequel: Kind[], narrator: StepNarrator): Throw {
  const { stand, temporaryLp, madePermanent, percent, bands } = rolled;
  const { surplus, odds } = amongBands(bands, percent);
  const side = narrator.sideOf(stand);
  const destroyed = sequel.some((kind) => kind.case === "destroyed" && kind.value.stand === stand);
  const share = madePermanent === temporaryLp ? "all" : madePermanent;
  const lasted = `${share} of its ${temporaryLp} LP lasting`;
  return {
    gainer: surplus > 0 ? enemyOf(side) : side,
    weight:
      (STAKES.lp * temporaryLp * Math.abs(surplus)) / 100 +
      (destroyed && surplus > 0 ? STAKES.loss * (1 - odds / 100) : 0),
    text: `${narrator.placed(stand)} ${destroyed ? "was destroyed in" : "came through"} an assessment, with ${lasted} ${atOdds(odds)}`,
    ofSeveral: destroyed ? { did: "were destroyed in an assessment", odds } : undefined,
    units: [stand],
  };
}

function test({ stand, moraleLevel, passed, inAssault }: Tested, narrator: StepNarrator): Throw {
  const [stood, ran] = inAssault
    ? ["beat off an assault", "was driven out by an assault"]
    : ["passed a morale test", "failed a morale test and routed"];
  const did = passed ? "passed their morale tests" : "failed their morale tests and routed";
  const odds = chanceOfOutcome(moraleLevel, passed);
  return {
    ...weighed(narrator.sideOf(stand), moraleLevel, passed, STAKES.test),
    text: `${narrator.placed(stand)} ${passed ? stood : ran} ${atOdds(odds)}`,
    ofSeveral: inAssault ? undefined : { did, odds },
    units: [stand],
  };
}

function stress({ unit, chance, brokeDown, marker }: Test, narrator: StepNarrator): Throw {
  const collapse = marker === (brokeDown ? Marker.RED : Marker.YELLOW);
  const broke = collapse ? "collapsed under stress" : "came under heavy stress";
  const odds = chanceOfOutcome(chance, brokeDown);
  return {
    ...weighed(narrator.sideOf(unit), 100 - chance, !brokeDown, collapse ? STAKES.loss : 2),
    text: `${narrator.placed(unit)} ${brokeDown ? broke : "passed a stress test"} ${atOdds(odds)}`,
    ofSeveral: { did: brokeDown ? broke : "passed their stress tests", odds },
    units: [unit],
    spared: collapse && !brokeDown ? "unit" : undefined,
  };
}

export function throwIn(
  event: Event,
  sequel: Event[],
  narrator: StepNarrator,
  forces: Forces,
): Throw | undefined {
  const kind = kindOf(event);
  switch (kind.case) {
    case "assessmentChecked":
      return check(kind.value, sequel.map(kindOf), narrator);
    case "assessed":
      return assessed(kind.value, sequel.map(kindOf), narrator);
    case "tested":
      return test(kind.value, narrator);
    case "stressTested":
    case "stressTestedUnseen":
      return stress(kind.value, narrator);
    case "tiRolled": {
      const { side, ti, bands } = kind.value;
      const { surplus, odds } = amongBands(bands, ti);
      return {
        gainer: surplus > 0 ? side : enemyOf(side),
        weight: STAKES.ti * Math.abs(surplus),
        text: `${narrator.army(side)} rolled ${surplus < 0 ? "only " : ""}${ti} TI a stand ${atOdds(odds)}`,
        units: [],
      };
    }
    case "ammunitionChecked": {
      const { stand, chance, empty } = kind.value;
      const did = empty ? "ran out of ammunition" : "did not run out of ammunition";
      return {
        ...weighed(narrator.sideOf(stand), 100 - chance, !empty, STAKES.minor),
        text: `${narrator.placed(stand)} ${did} ${atOdds(chanceOfOutcome(chance, empty))}`,
        units: [stand],
      };
    }
    case "houseTried": {
      const { stand, house, chance, there } = kind.value;
      const did = `${there ? "appeared" : "failed to appear"} in ${placeCalled(forces.scenario, house)}`;
      return {
        ...weighed(narrator.sideOf(stand), chance, there, STAKES.house),
        text: `${narrator.name(stand)} ${did} ${atOdds(chanceOfOutcome(chance, there))}`,
        units: [stand],
        spot: forces.spotOf(house),
      };
    }
    case "chargeRolled": {
      const { chance, exploded } = kind.value;
      const { side = 0, target, battleGoesOn } = forces.demolition ?? {};
      const did = exploded ? "went off" : "failed to go off";
      return {
        ...weighed(side, chance, exploded, STAKES.charge),
        text: `the charge at ${placeCalled(forces.scenario, target)} ${did} ${atOdds(chanceOfOutcome(chance, exploded))}`,
        units: [],
        spot: forces.spotOf(target),
        spared: exploded || battleGoesOn ? undefined : "battle",
      };
    }
    default:
      return undefined;
  }
}
