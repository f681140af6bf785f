import { Movement, Removal, VolleyKind } from "@gen/morale/v1/events_pb";
import { Formation } from "@gen/morale/v1/table_pb";
import type { Sentence } from "@/report/chronicler";
import type { Half } from "@/report/history";
import { tellMarches } from "@/report/marches";
import { gathered, inSeries, inWords, mention, say, sum } from "@/report/prose";
import type { Teller } from "@/report/teller";
import { tellUmpiring } from "@/report/umpiring";
import { placeCalled, whereIs } from "@/report/whereabouts";
import { enemyOf, listOf } from "@/words";
import type { Forces } from "../forces";
import { type Blow, blowsOf, harmOf, menIn } from "./blows";
import { every } from "./events";
import { tellMusketry, tellReactions } from "./musketry";

interface Telling {
  half: Half;
  blows: Blow[];
  teller: Teller;
  forces: Forces;
}

/** A rally of fewer men, or a failed challenge at a lower chance, is minor. */
const NOTABLE = { men: 4, chance: 50 };

const companiesIn = (deeds: { company: number }[]): number[] => deeds.map(({ company }) => company);

/** "Wayne's battalion", "the Grenadiers", "the Concord battalion" */
export function battalionCalled(forces: Forces, id: number): string {
  const name = forces.battalionName(id);
  if (/['’]s?$/.test(name)) return `${name} battalion`;
  const standsAlone = /(s|infantry|battalion)$/i.test(name);
  return `the ${name.replace(/^the /i, "")}${standsAlone ? "" : " battalion"}`;
}

const cacheCalled = ({ start }: Forces, index: number): string =>
  `the ${start.caches[index]?.name.toLowerCase()}`;

function caches({ half, teller, forces }: Telling): Sentence[] {
  const where = every(half, "cachesPlaced")
    .at(-1)
    ?.blocks.map(
      (id, index) => `${cacheCalled(forces, index)} in ${placeCalled(forces.scenario, id)}`,
    );
  return every(half, "cachesHidden").map(({ side }) =>
    say(`${teller.army(side)} had hidden ${where ? listOf(where) : "their caches"}`),
  );
}

function ambushes({ half, teller, forces: { scenario } }: Telling): Sentence[] {
  const appeared = every(half, "moved").filter(({ movement }) => movement === Movement.APPEAR);
  const clauses = gathered(appeared, ({ pose }) => whereIs(scenario, pose)).map((own, index) => {
    const did = index
      ? ""
      : ` ${teller.vary("appear", "came out of hiding", "sprang up", "appeared")}`;
    return `${teller.names(companiesIn(own))}${did} ${whereIs(scenario, own[0].pose) || "in a wood"}`;
  });
  return clauses.length > 0 ? [say(inSeries(clauses))] : [];
}

function marches({ half, teller }: Telling): Sentence[] {
  const moves = every(half, "moved")
    .filter(({ movement }) => movement === Movement.MOVE || movement === Movement.ENTER)
    .map(({ company, path, movement }) => ({
      path,
      unit: company,
      entering: movement === Movement.ENTER,
    }));
  return tellMarches(moves, teller);
}

function formations({ half, teller, forces }: Telling): Sentence[] {
  const changes = every(half, "moved").filter(
    ({ movement, company }) =>
      movement === Movement.CHANGE_FORMATION && forces.sideOf(company) === half.phasing,
  );
  return gathered(changes, ({ formation }) => formation).map((own) => {
    const did =
      own[0].formation === Formation.LINE
        ? teller.vary("line", "formed line", "deployed into line", "shook out into line")
        : "formed column";
    return mention(`${teller.names(companiesIn(own))} ${did}`);
  });
}

function fire({ half, blows, teller }: Telling): Sentence[] {
  const fog = blows
    .filter(({ cause }) => cause === VolleyKind.FOG)
    .map((blow) => {
      const [firer, friend] = [teller.name(blow.by), teller.name(blow.target)];
      return say(
        `in the fog ${firer} fired on its own side, and ${friend} ${harmOf([blow], teller)}`,
      );
    });
  return [
    ...fog,
    ...tellMusketry(blows, teller),
    ...tellReactions(blows, enemyOf(half.phasing), teller),
  ];
}

/** "by two rounds to one" */
function scoreOf(rounds: { winner: number }[], victor: number): string {
  const won = rounds.filter(({ winner }) => winner === victor).length;
  const lost = rounds.length - won;
  return `by ${inWords(won)} ${won === 1 ? "round" : "rounds"} to ${lost ? inWords(lost) : "none"}`;
}

function melees({ half, blows, teller }: Telling): Sentence[] {
  const [rounds, ends] = [every(half, "roundFought"), every(half, "meleeEnded")];
  return every(half, "meleeBegan").map(({ at, charger, charged }) => {
    const [first, second] = [charger, charged].map((each) => teller.name(each?.company ?? 0));
    const end = ends.find((each) => each.at > at);
    if (!end?.winner)
      return say(`${first} charged ${second}${end ? ", but the melee was broken off" : ""}`);
    const score = scoreOf(
      rounds.filter((round) => round.at > at && round.at < end.at),
      end.winner,
    );
    const harm = harmOf(
      blows.filter((blow) => blow.at === end.at),
      teller,
    );
    return say(
      end.winner === charger?.company
        ? teller.vary(
            "charge won",
            `${first} charged ${second} and won the melee ${score}; the beaten company ${harm}`,
            `${first} charged home; beaten ${score}, ${second} ${harm}`,
          )
        : teller.vary(
            "charge lost",
            `${first} charged ${second}, but was beaten ${score}; it ${harm}`,
            `${second} threw back a charge by ${first}, which ${harm}`,
          ),
    );
  });
}

function stirrings({ half, teller }: Telling): Sentence[] {
  const woke = every(half, "woke").map(({ companies }) =>
    say(`the first of the fighting woke ${teller.names(companies)}`),
  );
  const hid = companiesIn(every(half, "hid"));
  if (hid.length === 0) return woke;
  const did = teller.vary("hide", "slipped away into hiding", "melted into the trees");
  return [...woke, say(`${teller.names(hid)} ${did}`)];
}

function searches({ half, teller, forces }: Telling): Sentence[] {
  return every(half, "searched").map(({ company, block, cache }) => {
    const [who, place] = [teller.name(company), placeCalled(forces.scenario, block)];
    if (cache === undefined)
      return say(
        `${who} ${teller.vary("empty", `searched ${place} and found nothing`, `drew a blank in ${place}`)}`,
      );
    const found = cacheCalled(forces, cache);
    return say(
      teller.vary(
        "found",
        `${who} searched ${place} and found ${found}`,
        `in ${place}, ${who} turned up ${found}`,
      ),
    );
  });
}

function rallies({ half, teller }: Telling): Sentence[] {
  const all = every(half, "rallied");
  if (all.length === 0) return [];
  const total = sum(all.map(({ returned }) => returned));
  const who = teller.names(companiesIn(all.filter(({ returned }) => returned > 0 || total === 0)));
  if (total === 0) return [mention(`${who} tried in vain to rally`)];
  const men = menIn(total);
  const clause = teller.vary(
    "rally",
    `${who} rallied ${men} from limbo`,
    `${men} came back to ${who}`,
    `${who} stopped to rally, and got back ${men}`,
  );
  return [total < NOTABLE.men ? mention(clause) : say(clause)];
}

/** Only the closest call is named. */
function failedChallenges({ half, teller, forces }: Telling): Sentence[] {
  const failed = every(half, "challenged").filter(({ success }) => !success);
  const [closest] = failed.sort((a, b) => b.chance - a.chance);
  if (!closest) return [];
  const { company, battalion, chance } = closest;
  const whom = company ? teller.name(company) : battalionCalled(forces, battalion);
  const clause =
    failed.length > 1
      ? `${inWords(failed.length)} challenges failed, the best of them at ${chance}% against ${whom}`
      : teller.vary(
          "failed challenge",
          `${whom} survived a challenge at ${chance}%`,
          `a challenge to ${whom} failed, at ${chance}%`,
        );
  return [chance < NOTABLE.chance ? mention(clause) : say(clause)];
}

function losses({ half, teller, forces }: Telling): Sentence[] {
  const challenges = every(half, "challenged");
  const lost = every(half, "removed").filter(({ removal }) => removal !== Removal.UMPIRE);
  return lost.map(({ at, company, removal }) => {
    const name = teller.name(company);
    const cause = challenges.findLast((each) => each.at < at);
    if (removal === Removal.OVERRUN)
      return say(`the rally point of ${name} was overrun, and the company was lost`);
    if (!cause) return say(`${name} quit the field`);
    const [army, odds] = [teller.army(cause.challenger), `${cause.chance}%`];
    const whom = cause.company ? name : battalionCalled(forces, cause.battalion);
    const who = cause.company ? "it" : name;
    return say(
      teller.vary(
        "challenge",
        `${army} challenged ${whom} at ${odds}, and ${who} quit the field`,
        `a challenge at ${odds} was too much for ${whom}, and ${who} was lost`,
        `${army} made good a challenge to ${whom} at ${odds}, and ${who} left the field`,
      ),
    );
  });
}

function rulings({ half, blows, teller }: Telling): Sentence[] {
  const placed = every(half, "moved").filter(({ movement }) => movement === Movement.PLACED);
  const removed = every(half, "removed").filter(({ removal }) => removal === Removal.UMPIRE);
  const volleys = blows
    .filter(({ cause }) => cause === VolleyKind.ORDERED)
    .map((blow) =>
      say(
        `by the umpire's order ${teller.name(blow.by)} fired on ${teller.name(blow.target)}, which ${harmOf([blow], teller)}`,
      ),
    );
  const tests = blows
    .filter(({ cause }) => cause === "test")
    .map((blow) =>
      say(`made to test by the umpire, ${teller.name(blow.target)} ${harmOf([blow], teller)}`),
    );
  const deeds = tellUmpiring(
    [
      ["brought in", every(half, "added").map(({ id }) => id)],
      ["moved", companiesIn(placed)],
      ["set the state of", every(half, "amended").map(({ id }) => id)],
      ["took off", companiesIn(removed)],
    ],
    teller,
  );
  return [...deeds, ...volleys, ...tests];
}

const STRANDS = [
  caches,
  rulings,
  ambushes,
  marches,
  formations,
  fire,
  melees,
  stirrings,
  searches,
  rallies,
  failedChallenges,
  losses,
];

export function tellHalf(half: Half, teller: Teller, forces: Forces): Sentence[] {
  const telling = { half, blows: blowsOf(half), teller, forces };
  return STRANDS.flatMap((strand) => strand(telling));
}
