import { Cause, type Progress, type Result, type Victory } from "@gen/core/v1/victory_pb";
import { type Army, type Event, type Scenario, Span, type StandingOrder } from "@gen/v1/play_pb";
import { ruleSetOf } from "@/rules/registry";
import type { Line, Script } from "@/rules/rule-set";
import { armyOf, capitalised, enemyOf, listOf } from "@/words";

export const SPAN_WORDS: Record<Span, string> = {
  [Span.UNSPECIFIED]: "this once",
  [Span.UNIT]: "for the rest of this unit's turn",
  [Span.HALF]: "for the rest of the half",
  [Span.ALWAYS]: "always",
};

type Armies = { armies: Army[] };

export function halfName(
  game: Armies,
  { turn, phasing }: Pick<Progress, "turn" | "phasing">,
  word: string,
): string {
  return `${capitalised(word)} ${turn}, ${armyOf(game, phasing).adjective} half`;
}

export function placeName(scenario: Scenario, id: number): string {
  return scenario.terrain?.features.find((feature) => feature.id === id)?.name || "a town block";
}

export function verdict(game: Armies, { winner }: Result): string {
  return winner ? `The ${armyOf(game, winner).name} win` : "The battle is drawn";
}

export function causeOf(game: Armies, { winner, cause, account }: Result): string {
  const losers = armyOf(game, enemyOf(winner)).name;
  switch (cause) {
    case Cause.PLACES_HELD:
      return "They hold the ground that they came for.";
    case Cause.TURN_LIMIT:
      return winner ? `The ${losers} have run out of time.` : "Time has run out.";
    case Cause.BREAK_POINT:
      return `The ${losers} have lost too many to fight on.`;
    case Cause.OBJECTIVE:
      return account;
    default:
      return `The ${losers} have resigned.`;
  }
}

export function termOf(scenario: Scenario, { kind }: Victory, units: string): string {
  const { turn } = ruleSetOf(scenario);
  const names = (ids: number[]): string[] => ids.map((id) => placeName(scenario, id));
  switch (kind.case) {
    case "holdPlaces": {
      const { side, allOf, anyOf } = kind.value;
      const either = `${anyOf.length > 1 ? "either " : ""}${listOf(names(anyOf), "disjunction")}`;
      const places = listOf([...names(allOf), ...(anyOf.length ? [either] : [])]);
      return `The ${armyOf(scenario, side).name} win by holding ${places} as a ${turn} ends.`;
    }
    case "turnLimit": {
      const { winner, turns } = kind.value;
      const outcome = winner ? `The ${armyOf(scenario, winner).name} win` : "It is a draw";
      return `${outcome} if ${turn} ${turns} ends with nothing decided.`;
    }
    case "breakPoint": {
      const share = kind.value.percent === 50 ? "half" : `${kind.value.percent}% of`;
      return `A side that has lost ${share} its ${units} loses at once.`;
    }
    default:
      return "";
  }
}

export function standingOrderText(script: Script, { answer, span }: StandingOrder): string {
  return `${answer ? script.describe(answer) : ""}, ${SPAN_WORDS[span]}`;
}

/** The log's line for any event: the shared ones here, the rest from the rule set. */
export function narrate(scenario: Scenario, script: Script, event: Event): Line | undefined {
  const { kind } = event;
  switch (kind.case) {
    case "halfBegan": {
      const text = halfName(scenario, kind.value, ruleSetOf(scenario).turn);
      return { text, side: kind.value.phasing, weight: "heading" };
    }
    case "placeTaken": {
      const { holder, feature } = kind.value;
      const text = `The ${armyOf(scenario, holder).name} take ${placeName(scenario, feature)}.`;
      return { text, side: holder, rule: "Victory", weight: "major" };
    }
    case "gameEnded": {
      const { result } = kind.value;
      const text = result ? `${verdict(scenario, result)}. ${causeOf(scenario, result)}` : "";
      return { text, side: result?.winner, rule: "Victory", weight: "major" };
    }
    case "standingOrderGiven":
    case "standingOrderCancelled": {
      const what = kind.case === "standingOrderGiven" ? "given" : "cancelled";
      const text = `Standing order ${what}: ${standingOrderText(script, kind.value).toLowerCase()}.`;
      return { text, side: kind.value.side, weight: "minor" };
    }
    default:
      return script.tell(event);
  }
}
