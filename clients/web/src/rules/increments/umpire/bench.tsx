import { create } from "@bufbuild/protobuf";
import { StandSchema } from "@gen/increments/v1/table_pb";
import type { JSX } from "preact";
import type { BenchFor } from "@/game/umpire/bench";
import { placed, type Stance } from "@/table/geometry";
import { Gauges } from "../panel/Gauges";
import { Position } from "../replay";
import { Pieces } from "../table/Pieces";
import { Platoon, Surround } from "../table/Platoon";
import { RulingDesk } from "./desk";
import { Add, Amend, Place, TakeOff, Test, Volley } from "./forms";

function Ghost({ desk, at }: { desk: RulingDesk; at: Stance }): JSX.Element {
  const { size } = desk.forces;
  const { side, troops } = desk.hand.newcomer;
  return (
    <g class="ghost" transform={placed(at)}>
      <Surround size={size} margin={14} look="ghost-ground" />
      <Platoon
        stand={desk.stand ?? create(StandSchema, { side, troops })}
        size={size}
        facing={at.facing}
      />
    </g>
  );
}

export const benchFor: BenchFor = (game, viewport) => {
  const desk = new RulingDesk(game, viewport);
  return {
    hand: desk.hand,
    unit: "stand",
    pieces: <Pieces desk={desk} />,
    panel: <Position desk={desk} />,
    gauges: <Gauges desk={desk} />,
    Ghost: ({ at }) => <Ghost desk={desk} at={at} />,
    forms: {
      place: <Place desk={desk} />,
      add: <Add desk={desk} />,
      amend: <Amend desk={desk} />,
      test: <Test desk={desk} />,
      volley: <Volley desk={desk} />,
      hide: <TakeOff desk={desk} how="hide" />,
      remove: <TakeOff desk={desk} how="remove" />,
    },
    dispose: () => desk.dispose(),
  };
};
