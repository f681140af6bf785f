import { ChevronLeft } from "lucide-preact";
import type { JSX } from "preact";
import { FinishUnit } from "@/game/teams/FinishUnit";
import { Button } from "@/ui/Button";
import { EndHalf } from "@/ui/EndHalf";
import { fetched } from "@/ui/fetched";
import type { LiveDesk } from "../live-desk";
import { Actions } from "./Actions";
import { Advance, FreeShot, GiveUp } from "./Answers";
import { CacheList } from "./CacheList";
import { ChallengeButton, ChallengeOf } from "./Challenges";
import { CompanyCard } from "./CompanyCard";
import { MeleeMat } from "./MeleeMat";
import { Reaction } from "./Reaction";
import { ReactionCard } from "./ReactionCard";
import { Roster } from "./Roster";
import { Staking } from "./Staking";
import "./orders.css";

type Props = { desk: LiveDesk };

const HideCaches = fetched(async () => (await import("./Caches")).HideCaches);

function Selected({ desk }: Props): JSX.Element | null {
  const { company } = desk.picks;
  return company ? <CompanyCard desk={desk} company={company} /> : null;
}

function Orders({ desk }: Props): JSX.Element {
  const { picks, game } = desk;
  const { company } = picks;
  const idle = picks.view.companies.filter(
    ({ id, actionsSpent }) => picks.canAct(id) && actionsSpent === 0,
  );
  return (
    <>
      <FinishUnit game={game} />
      {company ? <Selected desk={desk} /> : <Roster desk={desk} />}
      {company &&
        (company.side === game.side ? (
          <Actions desk={desk} />
        ) : (
          <ChallengeOf desk={desk} enemy={company} />
        ))}
      <div class={company ? "pair" : "pair commit"}>
        {company ? (
          <Button icon={ChevronLeft} onClick={() => picks.select(0)}>
            All companies
          </Button>
        ) : (
          <ChallengeButton desk={desk} />
        )}
        <EndHalf
          idle={idle.map(({ name }) => name)}
          busy={company !== undefined}
          part={game.seating.unfinishedMates.length > 0}
          onEnd={() => desk.send({ case: "endHalf", value: {} })}
        />
      </div>
      <ReactionCard desk={desk} />
      <CacheList desk={desk} />
    </>
  );
}

function Asked({ desk }: Props): JSX.Element | null {
  const { choices, question } = desk.picks;
  const choice = choices.value;
  if (choice?.case === "stake") return <Staking desk={desk} most={choice.value.chips} />;
  if (choice?.case === "freeShot" && question?.case === "freeShot") {
    return <FreeShot desk={desk} attack={question.value} choices={choice.value} />;
  }
  if (choice?.case === "advance" && question?.case === "advance") {
    return <Advance desk={desk} company={question.value.company} choices={choice.value} />;
  }
  return choice?.case === "giveUp" ? (
    <GiveUp desk={desk} companies={choice.value.companies} />
  ) : null;
}

/** The morale game's part of the panel, with whatever is asked at the top. */
export function Decision({ desk }: Props): JSX.Element {
  const { choices, company, view } = desk.picks;
  const asked = choices.value?.case;
  if (asked === "orders") return <Orders desk={desk} />;
  if (asked === "hideCaches") return <HideCaches desk={desk} />;
  const roster = !asked && !company && !view.melee && <Roster desk={desk} />;
  // The phasing side's roster stays where it is while orders are asked for.
  const holdsCard = view.card?.holder === desk.game.side;
  return (
    <>
      {view.melee && <MeleeMat desk={desk} melee={view.melee} />}
      <Asked desk={desk} />
      <Selected desk={desk} />
      {!holdsCard && roster}
      {!desk.game.view.progress?.result && <ReactionCard desk={desk} />}
      {asked === "window" && <Reaction desk={desk} />}
      {holdsCard && roster}
      <CacheList desk={desk} />
    </>
  );
}
