import { type Company, Formation, Presence } from "@gen/morale/v1/table_pb";
import { effect } from "@preact/signals";
import type { Game } from "@/game/game";
import { Hand, pieceOf } from "@/game/umpire/hand";
import type { Viewport } from "@/table/viewport";
import { Desk } from "../desk";
import { companyIn } from "../forces";

/** The desk of an umpire who sees everything, where any company can be picked up. */
export class RulingDesk extends Desk {
  readonly hand: Hand;

  constructor(game: Game, viewport: Viewport) {
    super(game, viewport);
    this.hand = new Hand(game, viewport, this.picks.selected, () =>
      this.picks.view.companies.map((each) =>
        pieceOf(each, each.battalion, [Presence.ON_TABLE, Presence.HIDDEN, Presence.REMOVED]),
      ),
    );
    // A formation that was chosen for one company must not pass to the next.
    this.stops.push(
      effect(() => {
        void this.picks.selected.value;
        this.picks.draft.value = {};
      }),
    );
  }

  /** The selected one, even if it is lost. */
  get company(): Company | undefined {
    return companyIn(this.picks.view, this.picks.selected.value);
  }

  get formation(): Formation {
    return this.picks.draft.value.formation ?? (this.company?.formation || Formation.LINE);
  }

  override tapCompany({ id }: Company): void {
    this.hand.tapUnit(id);
  }

  override canDrag(): boolean {
    return !this.game.view.progress?.result;
  }

  override dragOut(down: PointerEvent, id: number): void {
    this.hand.drag(down, id);
  }
}
