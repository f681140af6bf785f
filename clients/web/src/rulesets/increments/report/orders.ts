import type { Move, Order } from "@gen/increments/v1/orders_pb";
import type { StepNarrator } from "@/kit/report/step-narrator";
import { placeCalled } from "@/kit/report/whereabouts";
import type { Forces } from "../forces";

/** What an order does, as it follows "chose to". */
export function tellOrder(
  kind: Order["kind"],
  narrator: StepNarrator,
  forces: Forces,
): string | undefined {
  const name = (stand: number): string => narrator.name(stand);
  const target = placeCalled(forces.scenario, forces.demolition?.target);
  const move = (moves: Move[]): string =>
    `${moves.every(({ fallBack }) => fallBack) ? "pull back" : "move"} ${narrator.going(moves.map(({ stand, path }) => ({ unit: stand, path })))}`;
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
    case "fire":
      return `fire on ${narrator.placed(kind.value.target)} with ${name(kind.value.stand)} for ${kind.value.ti} TI`;
    case "assault":
      return `assault ${narrator.placed(kind.value.target)} with ${name(kind.value.stand)}`;
    case "reload":
      return `reload ${name(kind.value.stand)}`;
    case "layCharge":
      return `lay a charge at ${target} with ${name(kind.value.stand)}`;
    case "liftCharge":
      return `lift the charge with ${name(kind.value.stand)}`;
    case "tryHouse":
      return `try for ${name(kind.value.stand)} in ${placeCalled(forces.scenario, kind.value.house)}`;
    case "endHalf":
      return "end the half";
    case "leave":
      return `take ${name(kind.value.stand)} off by the exit`;
    case "clearMines":
      return `clear mines with ${name(kind.value.stand)}`;
    default:
      return undefined;
  }
}
