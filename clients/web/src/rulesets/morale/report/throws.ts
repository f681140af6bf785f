import {
  Band,
  type Challenged,
  type OptionTried,
  type Rallied,
  type RoundFought,
  type Tested,
} from "@gen/morale/v1/events_pb";
import { Option } from "@gen/morale/v1/table_pb";
import type { Event } from "@gen/v1/play_pb";
import { anOdds } from "@/kit/report/chances";
import { sum } from "@/kit/report/prose";
import type { Throw } from "@/kit/report/report-adapter";
import type { StepNarrator } from "@/kit/report/step-narrator";
import { amongBands, atOdds, chanceOfOutcome, weighed } from "@/kit/report/throws";
import { armyOf, enemyOf } from "@/lib/words";
import { type Kind, kindOf } from "../events";
import type { Forces } from "../forces";
import { battalionCalled } from "../unit-info";
import { menIn } from "./blows";

/** What hangs on each kind of roll. They only rank the rolls of one step. */
const STAKES = { challenge: 10, melee: 4, test: 3, hurt: 2, option: 1.5, man: 0.5, card: 0.1 };

export const TRIES: Record<Option, string> = {
  [Option.UNSPECIFIED]: "react with",
  [Option.FIRE]: "fire with",
  [Option.FORCE_CHECK]: "force a check on",
  [Option.CHANGE_FORMATION]: "change the formation of",
  [Option.CHARGE]: "charge with",
};

function challenge(
  { challenger, company, battalion, chance, success }: Challenged,
  narrator: StepNarrator,
  forces: Forces,
): Throw {
  const whom = company ? narrator.placed(company) : battalionCalled(forces, battalion);
  const what = `${anOdds(`${chance}%`)} ${armyOf(forces.scenario, challenger).adjective} challenge`;
  const members = narrator.units.filter(
    ({ side, groupId, lost }) => side !== challenger && groupId === battalion && !lost,
  );
  return {
    ...weighed(challenger, chance, success, STAKES.challenge),
    text: success
      ? `${what} ${company ? `drove ${whom} off the field` : `cost ${whom} a company`}`
      : `${whom} survived ${what}`,
    units: company ? [company] : members.map(({ id }) => id),
    spared: success ? undefined : "unit",
  };
}

function test(tested: Tested, [next]: Kind[], narrator: StepNarrator): Throw {
  const { company, firer, band } = tested;
  const { firstBandTop: steady = 0, secondBandTop: stands = 0 } = tested.odds ?? {};
  const [side, who] = [narrator.sideOf(company), narrator.placed(company)];
  const what = firer ? `a volley from ${narrator.name(firer)}` : "a test of its nerve";
  const units = firer ? [company, firer] : [company];
  if (band === Band.FALLS_BACK) {
    const odds = chanceOfOutcome(stands, false);
    const cause = firer ? `under fire from ${narrator.name(firer)}` : "on tests of their nerve";
    return {
      ...weighed(side, stands, false, STAKES.test),
      text: `${who} fell back ${firer ? "under" : "on"} ${what} ${atOdds(odds)}`,
      ofSeveral: { did: `fell back ${cause}`, odds },
      units,
    };
  }
  if (next?.case !== "menLost" || next.value.company !== company) {
    const text = `${who} stood ${what} ${atOdds(chanceOfOutcome(stands, true))}`;
    return { ...weighed(side, stands, true, STAKES.test), text, units };
  }
  // It came off better than it might have, and worse.
  const gain = (STAKES.test * (100 - stands) - STAKES.hurt * steady) / 100;
  return {
    gainer: gain > 0 ? side : enemyOf(side),
    weight: Math.abs(gain),
    text: `${who} stood ${what}, but lost ${menIn(next.value.lost)} ${atOdds(chanceOfOutcome(stands - steady, true))}`,
    units,
  };
}

/** The chance in 100 that a die with this lead beats another, when ties are rolled again. */
function chanceWithLead(lead: number): number {
  const gaps = Array.from({ length: 199 }, (_, index) => index - 99);
  const ways = (wanted: (total: number) => boolean): number =>
    sum(gaps.map((gap) => (wanted(gap + lead) ? 100 - Math.abs(gap) : 0)));
  return Math.round((100 * ways((total) => total > 0)) / ways((total) => total !== 0));
}

function round(fought: RoundFought, sequel: Kind[], narrator: StepNarrator): Throw | undefined {
  const { charger, charged, winner } = fought;
  const [won, lost] = charger?.company === winner ? [charger, charged] : [charged, charger];
  if (!won || !lost) return undefined;
  const bonusOf = ({ total, rolls }: typeof won): number => total - (rolls.at(-1) ?? 0);
  const odds = chanceWithLead(bonusOf(won) - bonusOf(lost));
  const what = sequel.some((kind) => kind.case === "meleeEnded") ? "the deciding round" : "a round";
  return {
    ...weighed(narrator.sideOf(winner), odds, true, STAKES.melee),
    text: `${narrator.name(winner)} won ${what} of its melee with ${narrator.placed(lost.company)} ${atOdds(odds)}`,
    units: [winner, lost.company],
  };
}

function option(tried: OptionTried, narrator: StepNarrator): Throw {
  const { company, chance, success } = tried;
  const chosen = tried.option?.option ?? Option.UNSPECIFIED;
  const holder = enemyOf(narrator.phasing);
  const deed = `${TRIES[chosen]} ${narrator.placed(company)}`;
  return {
    ...weighed(holder, chance, success, STAKES.option),
    text: `${narrator.army(holder)} ${success ? "won" : "lost"} their card's roll to ${deed} ${atOdds(chanceOfOutcome(chance, success))}`,
    units: [company],
  };
}

function rally({ company, returned, roll, bands }: Rallied, narrator: StepNarrator): Throw {
  const allowed = bands.find(({ top }) => roll <= top)?.outcome ?? returned;
  const { surplus, odds } = amongBands(bands, allowed);
  const side = narrator.sideOf(company);
  return {
    gainer: surplus > 0 ? side : enemyOf(side),
    weight: STAKES.man * Math.abs(surplus),
    text: `${narrator.placed(company)} rallied ${surplus < 0 && returned ? "only " : ""}${menIn(returned)} ${atOdds(odds)}`,
    units: [company],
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
    case "challenged":
      return challenge(kind.value, narrator, forces);
    case "tested":
      return test(kind.value, sequel.map(kindOf), narrator);
    case "roundFought":
      return round(kind.value, sequel.map(kindOf), narrator);
    case "optionTried":
      return option(kind.value, narrator);
    case "rallied":
      return rally(kind.value, narrator);
    case "friendsMet": {
      const { pair, openFire, bands } = kind.value;
      const units = pair ? [pair.first, pair.second] : [];
      const faces = bands.at(-1)?.top || 1;
      const odds = Math.round((100 * amongBands(bands, Number(openFire)).odds) / faces);
      const side = narrator.sideOf(pair?.first ?? 0);
      const did = openFire ? "fired on each other" : "knew each other";
      return {
        ...weighed(side, openFire ? 100 - odds : odds, !openFire, STAKES.test),
        text: `${narrator.names(units)} ${did} in the fog ${atOdds(odds)}`,
        units,
      };
    }
    case "cardDrawn":
      return {
        weight: STAKES.card,
        text: `${narrator.army(kind.value.holder)} drew their Reaction Card`,
        units: [],
      };
    default:
      return undefined;
  }
}
