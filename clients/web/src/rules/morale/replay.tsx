import type { JSX } from "preact";
import { handlersOf } from "@/rules/handlers";
import type { ReplayKit } from "@/rules/rule-set";
import { Desk } from "./desk";
import { Forces } from "./forces";
import { gloss } from "./gloss";
import { CacheList } from "./panel/CacheList";
import { CompanyCard } from "./panel/CompanyCard";
import { MeleeMat } from "./panel/MeleeMat";
import { ReactionCard } from "./panel/ReactionCard";
import { Roster } from "./panel/Roster";
import { Pieces } from "./table/Pieces";

function Position({ desk }: { desk: Desk }): JSX.Element {
  const { view, company } = desk.picks;
  return (
    <>
      {view.melee && <MeleeMat desk={desk} melee={view.melee} />}
      {company && <CompanyCard desk={desk} company={company} />}
      <ReactionCard desk={desk} />
      <CacheList desk={desk} />
      {!company && <Roster desk={desk} hinted={false} />}
    </>
  );
}

export const replayKit: ReplayKit = {
  exhibit(game, viewport) {
    const desk = new Desk(game, viewport);
    return {
      pieces: <Pieces desk={desk} />,
      panel: <Position desk={desk} />,
      ...handlersOf(desk),
    };
  },
  gloss: ({ scenario, amendments }, { kind }) =>
    kind.case === "morale" ? gloss(kind.value, new Forces(scenario, amendments)) : undefined,
};
