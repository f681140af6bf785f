import { Presence, type Stand, type Troops } from "@gen/increments/v1/table_pb";
import { signal } from "@preact/signals";
import type { Game } from "@/game/game";
import { Hand, type Piece } from "@/game/umpire/hand";
import type { Viewport } from "@/table/viewport";
import { Desk } from "../desk";
import { standIn } from "../forces";

function pieceOf({ id, name, side, presence, pose }: Stand): Piece {
  return {
    id,
    name,
    side,
    pose: presence === Presence.ON_TABLE ? pose : undefined,
    hidden: presence === Presence.HIDDEN,
    lost: presence === Presence.DESTROYED,
    fell: presence === Presence.DESTROYED ? pose : undefined,
  };
}

/** The desk of an umpire who sees everything, where any stand can be picked up. */
export class RulingDesk extends Desk {
  readonly hand: Hand;
  /** What has been chosen for a stand that is to be added. */
  readonly recruit = signal<{ company?: number; troops?: Troops }>({});

  constructor(game: Game, viewport: Viewport) {
    super(game, viewport);
    this.hand = new Hand(game, viewport, this.picks.selected, () =>
      this.picks.view.stands.map(pieceOf),
    );
  }

  /** The selected one, even if it is destroyed. */
  get stand(): Stand | undefined {
    return standIn(this.picks.view, this.picks.selected.value);
  }

  /** A new stand is like the first of its company unless the umpire says otherwise. */
  get newcomer(): Pick<Stand, "company" | "side" | "troops"> {
    const { stands } = this.picks.view;
    const { company = stands[0]?.company ?? 0, troops } = this.recruit.value;
    const { side = 0, troops: usual = 0 } = stands.find((each) => each.company === company) ?? {};
    return { company, side, troops: troops ?? usual };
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
