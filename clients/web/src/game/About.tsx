import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { Link } from "wouter-preact";
import { chime, pace } from "@/preferences";
import { HouseRules } from "@/screens/house-rules/HouseRules";
import { Choice } from "@/ui/Choice";
import { TickBox } from "@/ui/TickBox";
import { briefingOf } from "./Briefing";
import { ringChime } from "./chime";
import type { Game } from "./game";
import { Invitations } from "./Invitation";
import { Endings } from "./offers/Endings";
import { Terms } from "./Terms";
import { Players } from "./teams/Players";

type Props = { game: Game };

function Preferences({ game }: Props): JSX.Element {
  const paces = [
    { value: "slow", label: "Slow" },
    { value: "normal", label: "Normal" },
    { value: "off", label: "Off" },
  ] as const;
  const ring = (on: boolean): void => {
    chime.value = on ? "on" : "off";
    if (on) ringChime();
  };
  return (
    <>
      <Choice
        legend="Animation"
        options={[...paces]}
        value={pace.value}
        onChange={(chosen) => {
          pace.value = chosen;
        }}
      />
      {!game.seating.spectating && (
        <TickBox checked={chime.value === "on"} onChange={ring}>
          Chime when it is my turn
        </TickBox>
      )}
    </>
  );
}

/** The players, the briefing, the terms of victory and the viewer's preferences. */
export function About({ game }: Props): JSX.Element {
  return (
    <section class="about" aria-label="The battle">
      <h2>{game.scenario.title}</h2>
      <Players game={game} />
      <Invitations game={game} seats={game.seating.seats} />
      {!game.seating.spectating && <p class="briefing">{briefingOf(game)}</p>}
      <Terms scenario={game.scenario} />
      <HouseRules scenario={game.scenario} />
      <Preferences game={game} />
      <Link href="/rules" state={{ game: location.pathname }} class="button plain">
        <BookOpen size={20} aria-hidden /> Rules
      </Link>
      <Endings game={game} />
    </section>
  );
}
