import type { Side } from "@gen/core/v1/basics_pb";
import { FeatureKind } from "@gen/core/v1/terrain_pb";
import { Cause, type Progress, type Result, type TypedIn } from "@gen/core/v1/victory_pb";
import {
  type Army,
  type Event,
  type HandedOver,
  type Question,
  type Scenario,
  Span,
  type StandingOrder,
  type WrittenOrder,
  type WrittenOrderFollowed,
} from "@gen/v1/play_pb";
import { armyOf, capitalised, enemyOf, listOf, sentence } from "@/lib/words";
import type { BattleRules, EventPresenter } from "./battle-rules";
import { featureName } from "./features";
import type { Line } from "./line";
import { narrateOwnBattle } from "./own-battles";
import { takesUp } from "./undone";

export const SPAN_WORDS: Record<Span, string> = {
  [Span.UNSPECIFIED]: "this once",
  [Span.UNIT]: "for the rest of this unit's turn",
  [Span.HALF]: "for the rest of the half",
  [Span.ALWAYS]: "always",
};

type Armies = { armies: Army[] };

export function halfName(
  game: Armies,
  { turn, phasing, deploying }: Pick<Progress, "turn" | "phasing"> & { deploying?: boolean },
  word: string,
): string {
  if (deploying) return "Deploying";
  return `${capitalised(word)} ${turn}, ${armyOf(game, phasing).adjective} half`;
}

export function placeName(scenario: Scenario, id: number): string {
  const place = scenario.terrain?.features.find((feature) => feature.id === id);
  if (place && place.kind !== FeatureKind.TOWN) return featureName(place);
  return place?.name || "a town block";
}

export function turnLimitOf({ victory }: Scenario): number | undefined {
  return victory.flatMap(({ kind }) => (kind.case === "turnLimit" ? kind.value.turns : []))[0];
}

export function verdict(game: Armies, { winner }: Result): string {
  return winner ? `The ${armyOf(game, winner).name} win` : "The battle is drawn";
}

export function tellCorrection(game: Armies, winner: Side, { earlierWinner }: TypedIn): string {
  if (earlierWinner === winner) return "The umpire has corrected the result, but not who won.";
  const earlier = earlierWinner ? `a win for the ${armyOf(game, earlierWinner).name}` : "a draw";
  return `The umpire has corrected the result, which was ${earlier}.`;
}

/** Empty unless the umpire gave a reason. */
export function tellReason(typedIn: TypedIn | undefined): string {
  return typedIn?.reason ? `Reason: “${typedIn.reason}”` : "";
}

/** As `causeOf`, without the umpire's reason, which may be long. */
export function briefCauseOf(game: Armies, result: Result): string {
  const { typedIn, winner } = result;
  const parts = [
    typedIn?.onTheTable && "It was fought on the club's table.",
    typedIn?.byDeadline && "Its deadline passed.",
    typedIn?.corrected && tellCorrection(game, winner, typedIn),
  ];
  return parts.filter(Boolean).join(" ") || plainCauseOf(game, result);
}

/** How a result came about, and what it has taken the place of. */
export function causeOf(game: Armies, result: Result): string {
  return `${briefCauseOf(game, result)} ${tellReason(result.typedIn)}`.trim();
}

function plainCauseOf(game: Armies, { winner, cause, account }: Result): string {
  const losers = armyOf(game, enemyOf(winner)).name;
  switch (cause) {
    case Cause.PLACES_HELD:
      return "They hold the ground that they came for.";
    case Cause.TURN_LIMIT:
      return winner ? `The ${losers} have run out of time.` : "Time has run out.";
    case Cause.BREAK_POINT:
      return `The ${losers} have lost too many to fight on.`;
    case Cause.EXIT:
      return "Enough of them have got through.";
    case Cause.POINTS:
      return `Time has run out, ${winner ? "and they have more points" : "with the points level"}.`;
    case Cause.OBJECTIVE:
      return account;
    case Cause.AGREEMENT:
      return "Both sides have agreed to it.";
    case Cause.UMPIRE:
      return "The umpire has declared it.";
    case Cause.FORFEIT:
      return `The ${armyOf(game, enemyOf(winner)).adjective} clock has run out.`;
    default:
      return `The ${losers} have resigned.`;
  }
}

const DEPLOYING = { situation: "", question: "Deploy your troops.", task: "deploy" };

/** What a question asks: the shared one here, the rest from the rule set. */
export function wordingOf(
  presenter: EventPresenter,
  question: Question,
): ReturnType<EventPresenter["ask"]> {
  return question.deploy ? DEPLOYING : presenter.ask(question);
}

export function standingOrderText(
  presenter: EventPresenter,
  { answer, span }: StandingOrder,
): string {
  return `${answer ? presenter.describe(answer) : ""}, ${SPAN_WORDS[span]}`;
}

export function writtenOrderText(
  { rules, presenter }: Pick<NarrationContext, "rules" | "presenter">,
  order: WrittenOrder,
): string {
  const lapse = `, until the end of ${rules.words.turn.one} ${order.lastTurn}`;
  return `${presenter.written(order)}${order.lastTurn ? lapse : ""}`;
}

export interface NarrationContext {
  scenario: Scenario;
  rules: BattleRules;
  presenter: EventPresenter;
  /** The viewer's side. */
  side: Side;
  nameOf(seat: number): string;
  /** Needed only for a viewer who hears both sides' secrets. */
  sideOf?(seat: number): Side;
}

function tellFollowed(
  { presenter, nameOf }: NarrationContext,
  { seat, number, order, why }: WrittenOrderFollowed,
): string {
  const answer =
    number && order
      ? `Standing order ${number} answers for ${nameOf(seat)}: “${presenter.written(order)}”.`
      : `No standing order applies, so the default answer is given for ${nameOf(seat)}.`;
  return why ? `${answer} ${sentence(why)}` : answer;
}

function tellHandOver(
  { scenario, presenter, nameOf }: NarrationContext,
  { side, order }: HandedOver,
): Line {
  const { toSeat = 0, units = [], chief } = order ?? {};
  const what = [
    ...(chief ? [`the ${armyOf(scenario, side).adjective} command-in-chief`] : []),
    ...(units.length ? [`command of ${listOf(units.map(presenter.name))}`] : []),
  ];
  return { text: sentence(`${nameOf(toSeat)} is given ${what.join(", and ")}`), side, units };
}

/** The log's line for any event: the shared ones here, the rest from the rule set. */
export function narrate(context: NarrationContext, event: Event): Line | undefined {
  const { scenario, rules, presenter, nameOf } = context;
  const { kind } = event;
  switch (kind.case) {
    case "halfBegan": {
      const text = halfName(scenario, kind.value, rules.words.turn.one);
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
      const whose = context.side
        ? "Standing"
        : `${armyOf(scenario, kind.value.side).adjective} standing`;
      const text = `${whose} order ${what}: ${standingOrderText(presenter, kind.value).toLowerCase()}.`;
      return { text, side: kind.value.side, weight: "minor" };
    }
    case "writtenOrderFollowed":
      return {
        text: tellFollowed(context, kind.value),
        side: context.side || context.sideOf?.(kind.value.seat),
      };
    case "handedOver":
      return tellHandOver(context, kind.value);
    case "commanderFinished": {
      const { seat, side } = kind.value;
      return { text: sentence(`${nameOf(seat)} has finished for this half`), side };
    }
    case "clockRanOut": {
      const { side } = kind.value;
      return { text: `The ${armyOf(scenario, side).adjective} clock is out of time.`, side };
    }
    case "rewound": {
      if (takesUp(kind.value)) return { text: "Play goes on from an earlier battle's table." };
      const { seat, side, byConsent } = kind.value;
      const consent = `, with the consent of the ${armyOf(scenario, enemyOf(side)).name}`;
      const text = sentence(`${nameOf(seat)} takes back an order${byConsent ? consent : ""}`);
      return { text, side, weight: "major" };
    }
    case "diceChanged":
      return {
        text: `The battle is ${kind.value.restored ? "restored from a backup" : "brought here from a record"}, and goes on with new dice.`,
        weight: "major",
      };
    default:
      return narrateOwnBattle(context, event) ?? presenter.tell(event);
  }
}
