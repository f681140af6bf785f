import { Presence, type Stand } from "@gen/increments/v1/table_pb";
import type { Game } from "@/game/game";
import { Hand, pieceOf } from "@/game/umpire/hand";
import type { Viewport } from "@/table/viewport";
import { Desk } from "../desk";
import { standIn } from "../forces";

/** The desk of an umpire who sees everything, where any stand can be picked up. */
export class RulingDesk extends Desk {
  readonly hand: Hand;

  constructor(game: Game, viewport: Viewport) {
    super(game, viewport);
    this.hand = new Hand(game, viewport, this.picks.selected, () =>
      this.picks.view.stands.map((each) =>
        pieceOf(each, each.company, [Presence.ON_TABLE, Presence.HIDDEN, Presence.DESTROYED]),
      ),
    );
  }

  /** The selected one, even if it is destroyed. */
  get stand(): Stand | undefined {
    return standIn(this.picks.view, this.picks.selected.value);
  }

  override tapStand({ id }: Stand): void {
    this.hand.tapUnit(id);
  }

  override canDrag(): boolean {
    return !this.game.view.progress?.result;
  }

  override dragOut(down: PointerEvent, id: number): void {
    this.hand.drag(down, id);
  }
}
