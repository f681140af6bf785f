import { type Company, Formation, Presence, type Troops } from "@gen/morale/v1/table_pb";
import { effect, signal } from "@preact/signals";
import type { Game } from "@/game/game";
import { Hand, type Piece } from "@/game/umpire/hand";
import type { Viewport } from "@/table/viewport";
import { Desk } from "../desk";
import { companyIn } from "../forces";

function pieceOf({ id, name, side, presence, pose }: Company): Piece {
  return {
    id,
    name,
    side,
    pose: presence === Presence.ON_TABLE ? pose : undefined,
    hidden: presence === Presence.HIDDEN,
    lost: presence === Presence.REMOVED,
    fell: presence === Presence.REMOVED ? pose : undefined,
  };
}

/** The desk of an umpire who sees everything, where any company can be picked up. */
export class RulingDesk extends Desk {
  readonly hand: Hand;
  /** What has been chosen for a company that is to be added. */
  readonly recruit = signal<{ battalion?: number; troops?: Troops }>({});

  constructor(game: Game, viewport: Viewport) {
    super(game, viewport);
    this.hand = new Hand(game, viewport, this.picks.selected, () =>
      this.picks.view.companies.map(pieceOf),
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

  /** A new company is like the rest of its battalion unless the umpire says otherwise. */
  get newcomer(): Pick<Company, "battalion" | "side" | "troops"> {
    const { companies } = this.picks.view;
    const { battalion = companies[0]?.battalion ?? 0, troops } = this.recruit.value;
    const { side = 0, troops: usual = 0 } =
      companies.find((each) => each.battalion === battalion) ?? {};
    return { battalion, side, troops: troops ?? usual };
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
