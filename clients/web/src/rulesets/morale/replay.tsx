import type { JSX } from "preact";
import type { ReplayPart } from "@/kit/rule-set";
import { Forces } from "./forces";
import { CacheList } from "./panel/CacheList";
import { CompanyCard } from "./panel/CompanyCard";
import { Gauges } from "./panel/Gauges";
import { MeleeMat } from "./panel/MeleeMat";
import { ReactionCard } from "./panel/ReactionCard";
import { Roster } from "./panel/Roster";
import { gloss } from "./sentences";
import { Pieces } from "./table/Pieces";
import { AdvisedGhost } from "./table/Plans";
import { TableController, type TableProps } from "./table-controller";

function Position({ controller }: TableProps): JSX.Element {
  const { view, company } = controller.picks;
  return (
    <>
      {view.melee && <MeleeMat controller={controller} melee={view.melee} />}
      {company && <CompanyCard controller={controller} company={company} />}
      <ReactionCard controller={controller} />
      <CacheList controller={controller} />
      {!company && <Roster controller={controller} hinted={false} />}
    </>
  );
}

export const replay: ReplayPart = {
  display(game, viewport) {
    const controller = new TableController(game, viewport);
    return {
      pieces: <Pieces controller={controller} />,
      panel: <Position controller={controller} />,
      gauges: <Gauges controller={controller} />,
      ghost: (ghost) => <AdvisedGhost controller={controller} {...ghost} />,
      ...controller.handlers,
    };
  },
  gloss: ({ scenario, amendments }, { kind }) =>
    kind.case === "morale" ? gloss(kind.value, new Forces(scenario, amendments)) : undefined,
};
