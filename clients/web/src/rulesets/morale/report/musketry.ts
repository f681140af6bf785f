import type { Side } from "@gen/core/v1/basics_pb";
import { VolleyKind } from "@gen/morale/v1/events_pb";
import type { HalfNarrator } from "@/kit/report/half-narrator";
import { distinct, foremost, gathered, mention, say, some } from "@/kit/report/prose";
import type { Sentence } from "@/kit/report/report-adapter";
import { armyOf, listOf } from "@/lib/words";
import { type Blow, didHarm, harmOf, menIn, menLostTo } from "./blows";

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

function tellFire(fight: Firefight, narrator: HalfNarrator): string {
  const firers = narrator.names(fight.map(({ by }) => by));
  const target = narrator.name(fight[0].target);
  if (!fight.some(didHarm)) {
    return narrator.vary(
      "harmless",
      `${firers} fired on ${target} to no effect`,
      `${target} shrugged off ${volleysIn(fight)} from ${firers}`,
      `${firers} could make no impression on ${target}`,
    );
  }
  const harm = harmOf(fight, narrator);
  return narrator.vary(
    "fire",
    `${firers} fired on ${target}, which ${harm}`,
    `under the muskets of ${firers}, ${target} ${harm}`,
    `${firers} put ${volleysIn(fight)} into ${target}, which ${harm}`,
    `${target} took ${volleysIn(fight)} from ${firers}; it ${harm}`,
  );
}

function tellExchange(fight: Firefight, narrator: HalfNarrator): string {
  const [{ by, target }] = fight;
  const [opener, other] = [narrator.name(by), narrator.name(target)];
  const harmTo = (company: number): string | undefined => {
    const taken = fight.filter((blow) => blow.target === company);
    return taken.some(didHarm) ? harmOf(taken, narrator) : undefined;
  };
  const [taken, dealt] = [harmTo(by), harmTo(target)];
  const traded = `${narrator.vary("trade", "traded", "exchanged")} ${volleysIn(fight)}`;
  if (taken && dealt)
    return `${opener} ${traded} with ${other}, which ${dealt}; ${opener} ${taken}`;
  if (dealt) return `${opener} ${traded} with ${other}, which ${dealt}`;
  if (!taken)
    return `${opener} and ${other} ${traded} ${narrator.vary("even", "without result", "and neither flinched")}`;
  return narrator.vary(
    "worsted",
    `${opener} opened on ${other}, but had the worst of the exchange: it ${taken}`,
    `${other} stood the fire of ${opener} and answered it, and ${opener} ${taken}`,
  );
}

/** "cost Wayne's 1st and 2nd three men between them" */
function tollOf(blows: Blow[], narrator: HalfNarrator): string {
  const hit = distinct(blows.filter(didHarm).map(({ target }) => target));
  const lost = menLostTo(blows);
  if (hit.length === 0) return "did no harm";
  if (!lost) return `drove back ${narrator.names(hit)}`;
  if (hit.length === 1) return `cost ${narrator.names(hit)} ${menIn(lost)}`;
  return narrator.vary(
    "toll",
    `cost ${narrator.names(hit)} ${menIn(lost)} in all`,
    `sent ${menIn(lost)} to limbo from ${narrator.names(hit)}`,
    `shook ${narrator.names(hit)}, which lost ${menIn(lost)}`,
  );
}

/** The fights that did most, and what the rest came to. */
export function tellMusketry(blows: Blow[], narrator: HalfNarrator): Sentence[] {
  const volleys = blows.filter(
    ({ cause }) => cause === VolleyKind.ACTION || cause === VolleyKind.FREE_SHOT,
  );
  const weight = (fight: Firefight): number =>
    10 * menLostTo(fight) + 5 * Number(fight.some(didHarm)) + fight.length / 10;
  const [named, others] = foremost(firefightsOf(volleys), MOST_FIREFIGHTS, weight);
  const sentences = named.map((fight) => {
    const mutual = fight.some(({ target }) => target !== fight[0].target);
    const clause = (mutual ? tellExchange : tellFire)(fight, narrator);
    return fight.some(didHarm) ? say(clause) : mention(clause);
  });
  const rest = others.flat();
  if (!rest.some(didHarm)) return sentences;
  const lead = narrator.vary("other fire", "the rest of the musketry", "fire elsewhere");
  return [...sentences, say(`${lead} ${tollOf(rest, narrator)}`)];
}

function tellReaction(blow: Blow, army: string, narrator: HalfNarrator): string {
  const target = narrator.name(blow.target);
  const harm = harmOf([blow], narrator);
  if (blow.cause === "check") {
    return narrator.vary(
      "check",
      `${army} used their card to force a check on ${target}, which ${harm}`,
      `made to test its nerve, ${target} ${harm}`,
    );
  }
  const firer = narrator.name(blow.by);
  return narrator.vary(
    "reaction",
    `${firer} reacted with a volley at ${target}, which ${harm}`,
    `the Reaction Card let ${firer} fire on ${target}, which ${harm}`,
  );
}

/** The volleys and checks that the card gave its holder, in one sentence. */
export function tellReactions(blows: Blow[], holder: Side, narrator: HalfNarrator): Sentence[] {
  const volleys = blows.filter(({ cause }) => cause === VolleyKind.REACTION);
  const checks = blows.filter(({ cause }) => cause === "check");
  const all = [...volleys, ...checks];
  const [only, another] = all;
  if (!only) return [];
  const tell = all.some(didHarm) ? say : mention;
  const army = narrator.army(holder);
  if (!another) return [tell(tellReaction(only, army, narrator))];
  const what = listOf([
    ...(volleys.length ? [volleysIn(volleys)] : []),
    ...(checks.length ? [some(checks.length, "forced check")] : []),
  ]);
  const toll = tollOf(all, narrator);
  const { adjective } = armyOf(narrator.adapter.scenario, holder);
  const clause = narrator.vary(
    "card",
    `${army} reacted with ${what} that ${toll}`,
    `the ${adjective} card was good for ${what} that ${toll}`,
    `${army} broke in with ${what} that ${toll}`,
  );
  return [tell(clause)];
}
