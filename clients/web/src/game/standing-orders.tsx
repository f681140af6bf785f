import { Span } from "@gen/v1/play_pb";
import type { JSX } from "preact";
import type { OrderInit } from "@/rules/rule-set";
import { Button } from "@/ui/Button";
import { armyOf } from "@/words";
import type { Game } from "./game";
import { SPAN_WORDS, standingOrderText } from "./narration";

interface Props {
  game: Game;
  order: OrderInit;
  label: string;
  primary?: boolean;
}

const BRIEFLY: Record<Span, string> = {
  [Span.UNSPECIFIED]: "",
  [Span.UNIT]: "for this unit's turn",
  [Span.HALF]: "for the half",
  [Span.ALWAYS]: "always",
};

/** An answer, and under it the same answer as a standing order for each span that is allowed. */
export function Answer({ game, order, label, primary }: Props): JSX.Element {
  const spans = game.prompt.value?.spans.filter((span) => span !== Span.UNSPECIFIED) ?? [];
  return (
    <div class="answer">
      <Button look={primary ? "primary" : "plain"} onClick={() => game.send(order)}>
        {label}
      </Button>
      {spans.length > 0 && (
        <div class="spans">
          {spans.map((span) => (
            <Button
              key={span}
              aria-label={`${label} ${BRIEFLY[span]}`}
              title={`${label}, and do the same ${SPAN_WORDS[span]}`}
              onClick={() => game.send(order, span)}
            >
              {BRIEFLY[span]}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** The viewer's standing orders, each with a way to take it back. */
export function StandingOrders({ game }: { game: Game }): JSX.Element | null {
  const orders = game.view.standingOrders;
  if (orders.length === 0 || game.view.progress?.result) return null;
  return (
    <section class="standing-orders" aria-label="Standing orders">
      <h2 class="eyebrow">{armyOf(game.scenario, game.side).adjective} standing orders</h2>
      {orders.map((order) => (
        <p key={order.id}>
          {standingOrderText(game.script, order)}
          <Button
            onClick={() =>
              game.send({ kind: { case: "cancelStandingOrder", value: { id: order.id } } })
            }
          >
            Cancel
          </Button>
        </p>
      ))}
    </section>
  );
}
