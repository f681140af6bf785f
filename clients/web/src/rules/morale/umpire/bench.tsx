import { Troops } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import type { BenchFor } from "@/game/umpire/bench";
import { placed, type Stance } from "@/table/geometry";
import { ranksOf } from "../figures";
import { CacheList } from "../panel/CacheList";
import { CompanyCard } from "../panel/CompanyCard";
import { MeleeMat } from "../panel/MeleeMat";
import { ReactionCard } from "../panel/ReactionCard";
import { Roster } from "../panel/Roster";
import { Figures, Footprint } from "../table/Figures";
import { Pieces } from "../table/Pieces";
import { RulingDesk } from "./desk";
import { Add, Amend, Place, TakeOff, Test, Volley } from "./forms";

function fullStrength({ forces: { settings } }: RulingDesk, troops: Troops): number {
  const strengths: Partial<Record<Troops, number>> = {
    [Troops.BRITISH_REGULARS]: settings.britishRegularsFigures,
    [Troops.AMERICAN_REGULARS]: settings.americanRegularsFigures,
    [Troops.TORIES]: settings.toriesFigures,
    [Troops.MILITIA]: settings.militiaFigures,
    [Troops.CAVALRY]: settings.cavalryFigures,
  };
  return strengths[troops] ?? 1;
}

function Ghost({ desk, at }: { desk: RulingDesk; at: Stance }): JSX.Element {
  const {
    company,
    hand: { newcomer },
  } = desk;
  const ranks = ranksOf(
    company?.men ?? fullStrength(desk, newcomer.troops),
    desk.formation,
    desk.forces.settings,
  );
  return (
    <g class="ghost" transform={placed(at, at.facing)}>
      <Footprint ranks={ranks} margin={14} look="ghost-ground" />
      <Figures company={company ?? newcomer} forces={desk.forces} ranks={ranks} />
    </g>
  );
}

/** The selected company's card is left alone, so that its tools come straight after it. */
function Shown({ desk }: { desk: RulingDesk }): JSX.Element {
  const { company, view } = desk.picks;
  if (company) return <CompanyCard desk={desk} company={company} />;
  return (
    <>
      {view.melee && <MeleeMat desk={desk} melee={view.melee} />}
      <Roster desk={desk} hinted={false} />
      <ReactionCard desk={desk} />
      <CacheList desk={desk} />
    </>
  );
}

export const benchFor: BenchFor = (game, viewport) => {
  const desk = new RulingDesk(game, viewport);
  return {
    hand: desk.hand,
    unit: "company",
    pieces: <Pieces desk={desk} />,
    panel: <Shown desk={desk} />,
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
