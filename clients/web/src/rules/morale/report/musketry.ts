import type { Side } from "@gen/core/v1/basics_pb";
import { VolleyKind } from "@gen/morale/v1/events_pb";
import type { Sentence } from "@/report/chronicler";
import { distinct, foremost, gathered, mention, say, some } from "@/report/prose";
import type { Teller } from "@/report/teller";
import { armyOf, listOf } from "@/words";
import { type Blow, harmOf, menIn, menLostTo, told } from "./blows";

/** The volleys between two companies that both fired, or else all those at one company. */
type Firefight = [Blow, ...Blow[]];

const MOST_FIREFIGHTS = 2;

const volleysIn = ({ length }: Blow[]): string => some(length, "volley");

function firefightsOf(volleys: Blow[]): Firefight[] {
  return gathered(volleys, ({ by, target }) =>
    volleys.some((other) => other.by === target && other.target === by)
      ? [by, target].sort().join()
      : target,
  );
}

function tellFire(fight: Firefight, teller: Teller): string {
  const firers = teller.names(fight.map(({ by }) => by));
  const target = teller.name(fight[0].target);
  if (!fight.some(told)) {
    return teller.vary(
      "harmless",
      `${firers} fired on ${target} to no effect`,
      `${target} shrugged off ${volleysIn(fight)} from ${firers}`,
      `${firers} could make no impression on ${target}`,
    );
  }
  const harm = harmOf(fight, teller);
  return teller.vary(
    "fire",
    `${firers} fired on ${target}, which ${harm}`,
    `under the muskets of ${firers}, ${target} ${harm}`,
    `${firers} put ${volleysIn(fight)} into ${target}, which ${harm}`,
    `${target} took ${volleysIn(fight)} from ${firers}; it ${harm}`,
  );
}

function tellExchange(fight: Firefight, teller: Teller): string {
  const [{ by, target }] = fight;
  const [opener, other] = [teller.name(by), teller.name(target)];
  const harmTo = (company: number): string | undefined => {
    const taken = fight.filter((blow) => blow.target === company);
    return taken.some(told) ? harmOf(taken, teller) : undefined;
  };
  const [taken, dealt] = [harmTo(by), harmTo(target)];
  const traded = `${opener} and ${other} ${teller.vary("trade", "traded", "exchanged")} ${volleysIn(fight)}`;
  if (taken && dealt) return `${traded}: the first ${taken}; the second ${dealt}`;
  if (dealt) return `${traded}, and the second ${dealt}`;
  if (!taken) return `${traded} ${teller.vary("even", "without result", "and neither flinched")}`;
  return teller.vary(
    "worsted",
    `${opener} opened on ${other}, but had the worst of the exchange: it ${taken}`,
    `${other} stood the fire of ${opener} and answered it, and ${opener} ${taken}`,
  );
}

/** "cost Wayne's 1st and 2nd three men between them" */
function tollOf(blows: Blow[], teller: Teller): string {
  const hit = distinct(blows.filter(told).map(({ target }) => target));
  const lost = menLostTo(blows);
  if (hit.length === 0) return "did no harm";
  if (!lost) return `drove back ${teller.names(hit)}`;
  if (hit.length === 1) return `cost ${teller.names(hit)} ${menIn(lost)}`;
  return teller.vary(
    "toll",
    `cost ${teller.names(hit)} ${menIn(lost)} in all`,
    `sent ${menIn(lost)} to limbo from ${teller.names(hit)}`,
    `shook ${teller.names(hit)}, which lost ${menIn(lost)}`,
  );
}

/** The fights that did most, and what the rest came to. */
export function tellMusketry(blows: Blow[], teller: Teller): Sentence[] {
  const volleys = blows.filter(
    ({ cause }) => cause === VolleyKind.ACTION || cause === VolleyKind.FREE_SHOT,
  );
  const weight = (fight: Firefight): number =>
    10 * menLostTo(fight) + 5 * Number(fight.some(told)) + fight.length / 10;
  const [named, others] = foremost(firefightsOf(volleys), MOST_FIREFIGHTS, weight);
  const sentences = named.map((fight) => {
    const mutual = fight.some(({ target }) => target !== fight[0].target);
    const clause = (mutual ? tellExchange : tellFire)(fight, teller);
    return fight.some(told) ? say(clause) : mention(clause);
  });
  const rest = others.flat();
  if (!rest.some(told)) return sentences;
  const lead = teller.vary("other fire", "the rest of the musketry", "fire elsewhere");
  return [...sentences, say(`${lead} ${tollOf(rest, teller)}`)];
}

function tellReaction(blow: Blow, army: string, teller: Teller): string {
  const target = teller.name(blow.target);
  const harm = harmOf([blow], teller);
  if (blow.cause === "check") {
    return teller.vary(
      "check",
      `${army} used their card to force a check on ${target}, which ${harm}`,
      `made to test its nerve, ${target} ${harm}`,
    );
  }
  const firer = teller.name(blow.by);
  return teller.vary(
    "reaction",
    `${firer} reacted with a volley at ${target}, which ${harm}`,
    `the Reaction Card let ${firer} fire on ${target}, which ${harm}`,
  );
}

/** The volleys and checks that the card gave its holder, in one sentence. */
export function tellReactions(blows: Blow[], holder: Side, teller: Teller): Sentence[] {
  const volleys = blows.filter(({ cause }) => cause === VolleyKind.REACTION);
  const checks = blows.filter(({ cause }) => cause === "check");
  const all = [...volleys, ...checks];
  const [only, another] = all;
  if (!only) return [];
  const tell = all.some(told) ? say : mention;
  const army = teller.army(holder);
  if (!another) return [tell(tellReaction(only, army, teller))];
  const what = listOf([
    ...(volleys.length ? [volleysIn(volleys)] : []),
    ...(checks.length ? [some(checks.length, "forced check")] : []),
  ]);
  const toll = tollOf(all, teller);
  const { adjective } = armyOf(teller.chronicler.scenario, holder);
  const clause = teller.vary(
    "card",
    `${army} reacted with ${what} that ${toll}`,
    `the ${adjective} card was good for ${what} that ${toll}`,
    `${army} broke in with ${what} that ${toll}`,
  );
  return [tell(clause)];
}
