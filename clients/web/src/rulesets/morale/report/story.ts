import { Movement, Removal, VolleyKind } from "@gen/morale/v1/events_pb";
import { Formation } from "@gen/morale/v1/table_pb";
import type { HalfNarrator } from "@/kit/report/half-narrator";
import type { Half } from "@/kit/report/history";
import { tellMarches } from "@/kit/report/marches";
import { gathered, inSeries, inWords, mention, say, sum } from "@/kit/report/prose";
import type { Sentence } from "@/kit/report/report-adapter";
import { tellUmpiring } from "@/kit/report/umpiring";
import { placeCalled, whereIs } from "@/kit/report/whereabouts";
import { enemyOf, listOf } from "@/lib/words";
import { every } from "../events";
import type { Forces } from "../forces";
import { traitsOf } from "../troops";
import { battalionCalled } from "../unit-info";
import { type Blow, blowsOf, harmOf, menIn } from "./blows";
import { tellMusketry, tellReactions } from "./musketry";

interface Telling {
  half: Half;
  blows: Blow[];
  narrator: HalfNarrator;
  forces: Forces;
}

/** A rally of fewer men, or a failed challenge at a lower chance, is minor. */
const NOTABLE = { men: 4, chance: 50 };

const companiesIn = (deeds: { company: number }[]): number[] => deeds.map(({ company }) => company);

const cacheCalled = ({ start }: Forces, index: number): string =>
  `the ${start.caches[index]?.name.toLowerCase()}`;

function caches({ half, narrator, forces }: Telling): Sentence[] {
  const where = every(half, "cachesPlaced")
    .at(-1)
    ?.blocks.map(
      (id, index) => `${cacheCalled(forces, index)} in ${placeCalled(forces.scenario, id)}`,
    );
  return every(half, "cachesHidden").map(({ side }) =>
    say(`${narrator.army(side)} had hidden ${where ? listOf(where) : "their caches"}`),
  );
}

function ambushes({ half, narrator, forces: { scenario } }: Telling): Sentence[] {
  const appeared = every(half, "moved").filter(({ movement }) => movement === Movement.APPEAR);
  const clauses = gathered(appeared, ({ pose }) => whereIs(scenario, pose)).map((own, index) => {
    const did = index
      ? ""
      : ` ${narrator.vary("appear", "came out of hiding", "sprang up", "appeared")}`;
    return `${narrator.names(companiesIn(own))}${did} ${whereIs(scenario, own[0].pose) || "in a wood"}`;
  });
  return clauses.length > 0 ? [say(inSeries(clauses))] : [];
}

function marches({ half, narrator }: Telling): Sentence[] {
  const moves = every(half, "moved")
    .filter(({ movement }) => movement === Movement.MOVE || movement === Movement.ENTER)
    .map(({ company, path, movement }) => ({
      path,
      unit: company,
      entering: movement === Movement.ENTER,
    }));
  return tellMarches(moves, narrator);
}

function formations({ half, narrator, forces }: Telling): Sentence[] {
  const changes = every(half, "moved").filter(
    ({ movement, company }) =>
      movement === Movement.CHANGE_FORMATION && forces.sideOf(company) === half.phasing,
  );
  const limbers = ({ company }: { company: number }): boolean =>
    traitsOf(forces.enrolled(company) ?? { troops: 0 }).limbers;
  return gathered(changes, (each) => `${each.formation} ${limbers(each)}`).map((own) => {
    const who = narrator.names(companiesIn(own));
    if (limbers(own[0]))
      return mention(
        `${who} ${own[0].formation === Formation.LINE ? "unlimbered" : "limbered up"}`,
      );
    const did =
      own[0].formation === Formation.LINE
        ? narrator.vary("line", "formed line", "deployed into line", "shook out into line")
        : "formed column";
    return mention(`${who} ${did}`);
  });
}

function fire({ half, blows, narrator }: Telling): Sentence[] {
  const fog = blows
    .filter(({ cause }) => cause === VolleyKind.FOG)
    .map((blow) => {
      const [firer, friend] = [narrator.name(blow.by), narrator.name(blow.target)];
      return say(
        `in the fog ${firer} fired on its own side, and ${friend} ${harmOf([blow], narrator)}`,
      );
    });
  return [
    ...fog,
    ...tellMusketry(blows, narrator),
    ...tellReactions(blows, enemyOf(half.phasing), narrator),
  ];
}

/** "by two rounds to one" */
function scoreOf(rounds: { winner: number }[], victor: number): string {
  const won = rounds.filter(({ winner }) => winner === victor).length;
  const lost = rounds.length - won;
  return `by ${inWords(won)} ${won === 1 ? "round" : "rounds"} to ${lost ? inWords(lost) : "none"}`;
}

function melees({ half, blows, narrator }: Telling): Sentence[] {
  const [rounds, ends] = [every(half, "roundFought"), every(half, "meleeEnded")];
  return every(half, "meleeBegan").map(({ at, charger, charged }) => {
    const [first, second] = [charger, charged].map((each) => narrator.name(each?.company ?? 0));
    const end = ends.find((each) => each.at > at);
    if (!end?.winner)
      return say(`${first} charged ${second}${end ? ", but the melee was broken off" : ""}`);
    const fought = rounds.filter((round) => round.at > at && round.at < end.at);
    const score = scoreOf(fought, end.winner);
    const defeat = blows.filter((blow) => blow.at === end.at);
    const harm = harmOf(defeat, narrator);
    return end.winner === charger?.company
      ? narrator.say(
          "charge won",
          `${first} charged, and won the melee ${score}; ${second} ${harm}`,
          `${first} charged home; beaten ${score}, ${second} ${harm}`,
        )
      : narrator.say(
          "charge lost",
          `${first} charged ${second}, but was beaten ${score}; it ${harm}`,
          `${second} threw back a charge by ${first}, which ${harm}`,
        );
  });
}

function stirrings({ half, narrator }: Telling): Sentence[] {
  const woke = every(half, "woke").map(({ companies }) =>
    say(`the noise of the fighting woke ${narrator.names(companies)}`),
  );
  const hid = companiesIn(every(half, "hid"));
  if (hid.length === 0) return woke;
  const did = narrator.vary("hide", "slipped away into hiding", "melted into the trees");
  return [...woke, say(`${narrator.names(hid)} ${did}`)];
}

function searches({ half, narrator, forces }: Telling): Sentence[] {
  return every(half, "searched").map(({ company, block, cache }) => {
    const [who, place] = [narrator.name(company), placeCalled(forces.scenario, block)];
    if (cache === undefined)
      return say(
        `${who} ${narrator.vary("empty", `searched ${place} and found nothing`, `drew a blank in ${place}`)}`,
      );
    const found = cacheCalled(forces, cache);
    return narrator.say(
      "found",
      `${who} searched ${place} and found ${found}`,
      `in ${place}, ${who} turned up ${found}`,
    );
  });
}

function rallies({ half, narrator }: Telling): Sentence[] {
  const all = every(half, "rallied");
  if (all.length === 0) return [];
  const total = sum(all.map(({ returned }) => returned));
  const who = narrator.names(
    companiesIn(all.filter(({ returned }) => returned > 0 || total === 0)),
  );
  if (total === 0) return [mention(`${who} tried in vain to rally`)];
  const men = menIn(total);
  const clause = narrator.vary(
    "rally",
    `${who} rallied ${men} from limbo`,
    `${men} came back to ${who}`,
    `${who} stopped to rally, and got back ${men}`,
  );
  return [total < NOTABLE.men ? mention(clause) : say(clause)];
}

/** Only the closest call is named. */
function failedChallenges({ half, narrator, forces }: Telling): Sentence[] {
  const failed = every(half, "challenged").filter(({ success }) => !success);
  const [closest] = failed.sort((a, b) => b.chance - a.chance);
  if (!closest) return [];
  const { company, battalion, chance } = closest;
  const whom = company ? narrator.name(company) : battalionCalled(forces, battalion);
  const clause =
    failed.length > 1
      ? `${inWords(failed.length)} challenges failed, the best of them at ${chance}% against ${whom}`
      : narrator.vary(
          "failed challenge",
          `${whom} survived a challenge at ${chance}%`,
          `a challenge to ${whom} failed, at ${chance}%`,
        );
  return [chance < NOTABLE.chance ? mention(clause) : say(clause)];
}

function losses({ half, narrator, forces }: Telling): Sentence[] {
  const challenges = every(half, "challenged");
  const lost = every(half, "removed").filter(({ removal }) => removal !== Removal.UMPIRE);
  return lost.map(({ at, company, removal }) => {
    const name = narrator.name(company);
    const cause = challenges.findLast((each) => each.at < at);
    if (removal === Removal.OVERRUN)
      return say(`the rally point of ${name} was overrun, and the company was lost`);
    if (!cause) return say(`${name} quit the field`);
    const [army, odds] = [narrator.army(cause.challenger), `${cause.chance}%`];
    const whom = cause.company ? name : battalionCalled(forces, cause.battalion);
    const who = cause.company ? "it" : name;
    return narrator.say(
      "challenge",
      `${army} challenged ${whom} at ${odds}, and ${who} quit the field`,
      `a challenge at ${odds} was too much for ${whom}, and ${who} was lost`,
      `${army} made good a challenge to ${whom} at ${odds}, and ${who} left the field`,
    );
  });
}

function rulings({ half, blows, narrator }: Telling): Sentence[] {
  const placed = every(half, "moved").filter(({ movement }) => movement === Movement.PLACED);
  const removed = every(half, "removed").filter(({ removal }) => removal === Removal.UMPIRE);
  const volleys = blows
    .filter(({ cause }) => cause === VolleyKind.ORDERED)
    .map((blow) =>
      say(
        `by the umpire's order ${narrator.name(blow.by)} fired on ${narrator.name(blow.target)}, which ${harmOf([blow], narrator)}`,
      ),
    );
  const tests = blows
    .filter(({ cause }) => cause === "test")
    .map((blow) =>
      say(`made to test by the umpire, ${narrator.name(blow.target)} ${harmOf([blow], narrator)}`),
    );
  const deeds = tellUmpiring(
    [
      ["brought in", every(half, "added").map(({ id }) => id)],
      ["moved", companiesIn(placed)],
      ["set the state of", every(half, "amended").map(({ id }) => id)],
      ["took off", companiesIn(removed)],
    ],
    narrator,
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

export function tellHalf(half: Half, narrator: HalfNarrator, forces: Forces): Sentence[] {
  const telling = { half, blows: blowsOf(half), narrator, forces };
  return STRANDS.flatMap((strand) => strand(telling));
}
