import type { Move, Order } from "@gen/morale/v1/orders_pb";
import { ChallengeRule } from "@gen/morale/v1/settings_pb";
import { Formation } from "@gen/morale/v1/table_pb";
import { some } from "@/kit/report/prose";
import type { StepNarrator } from "@/kit/report/step-narrator";
import { placeCalled, whereIs } from "@/kit/report/whereabouts";
import { listOf } from "@/lib/words";
import type { Forces } from "../forces";
import { battalionCalled } from "../unit-info";
import { TRIES } from "./throws";

/** What an order does, as it follows "chose to". */
export function tellOrder(
  kind: Order["kind"],
  narrator: StepNarrator,
  forces: Forces,
): string | undefined {
  const name = (company: number): string => narrator.name(company);
  const move = (moves: Move[]): string =>
    `move ${narrator.going(moves.map(({ company, path }) => ({ unit: company, path })))}`;
  switch (kind.case) {
    case "move":
      return move([kind.value]);
    case "march":
      return move(kind.value.moves);
    case "sequence": {
      const kinds = kind.value.actions.map((action) => action.kind);
      const moves = kinds.flatMap((each) => (each.case === "move" ? each.value : []));
      const last = kinds.findLast((each) => each.case !== "move");
      const then = last && tellOrder(last, narrator, forces);
      return [moves.length > 0 && move(moves), then].filter(Boolean).join(" and ");
    }
    case "changeFormation":
      return `put ${name(kind.value.company)} into ${kind.value.formation === Formation.LINE ? "line" : "column"}`;
    case "fire":
      return `fire on ${narrator.placed(kind.value.target)} with ${name(kind.value.company)}`;
    case "charge":
      return `charge ${narrator.placed(kind.value.target)} with ${name(kind.value.company)}`;
    case "rally":
      return `rally ${name(kind.value.company)}`;
    case "challenge": {
      const { target } = kind.value;
      return `challenge ${forces.settings.challengeRule === ChallengeRule.BATTALION ? battalionCalled(forces, target) : name(target)}`;
    }
    case "endHalf":
      return "end the half";
    case "appear":
      return `bring ${name(kind.value.company)} out of hiding ${whereIs(forces.scenario, kind.value.pose)}`.trim();
    case "hide":
      return `hide ${name(kind.value.company)}`;
    case "search":
      return `search with ${narrator.placed(kind.value.company)}`;
    case "leave":
      return `take ${name(kind.value.company)} off by the exit`;
    case "react":
      return `use the card to ${TRIES[kind.value.option]} ${name(kind.value.company)}`;
    case "pass":
      return "pass up a reaction";
    case "freeShot":
      return kind.value.fire ? "take the free shot" : "pass up the free shot";
    case "advance":
      return kind.value.advance ? "advance" : "stay put";
    case "stake":
      return `stake ${some(kind.value.chips, "chip")}`;
    case "giveUp":
      return `give up ${name(kind.value.company)}`;
    case "hideCaches":
      return `hide the caches in ${listOf(kind.value.blocks.map((id) => placeCalled(forces.scenario, id)))}`;
    default:
      return undefined;
  }
}
