import { BookOpen, Flag as WhiteFlag } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { chime, pace } from "@/preferences";

import { HouseRules } from "@/screens/house-rules/HouseRules";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Confirm } from "@/ui/Dialog";
import { Flag } from "@/ui/Flag";
import { armyOf, enemyOf } from "@/words";
import { briefingOf, Invitation } from "./Briefing";
import { ringChime } from "./chime";
import type { Game } from "./game";
import { StandInButtons } from "./StandIn";
import { playerOf } from "./seats";
import { Terms } from "./Terms";

type Props = { game: Game };

function Players({ game }: Props): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {game.summary.value.seats.map((seat) => (
        <li key={seat.id}>
          <p>
            <Flag side={seat.side} livery={game.script.livery(seat.side)} />
            {armyOf(game.scenario, seat.side).name} <b>{playerOf(seat, "The") ?? "Nobody yet"}</b>
          </p>
          {seat.user && <StandInButtons game={game} seat={seat} />}
        </li>
      ))}
    </ul>
  );
}

function Preferences(): JSX.Element {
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
      <label class="tick-box">
        <input
          type="checkbox"
          checked={chime.value === "on"}
          onChange={(event) => ring(event.currentTarget.checked)}
        />
        Chime when it is my turn
      </label>
    </>
  );
}

function Resign({ game }: Props): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  if (game.view.progress?.result) return null;
  const resign = (): void => void game.send({ kind: { case: "resign", value: {} } });
  return (
    <>
      <Button icon={WhiteFlag} onClick={() => setAsking(true)}>
        Resign
      </Button>
      {asking && (
        <Confirm
          title="Resign the battle?"
          yes="Resign"
          no="Fight on"
          danger
          onYes={resign}
          onClose={() => setAsking(false)}
        >
          <p>
            The {armyOf(game.scenario, enemyOf(game.side)).name} will win. This cannot be taken
            back.
          </p>
        </Confirm>
      )}
    </>
  );
}

/** The briefing, the terms of victory, the players and their preferences. */
export function About({ game }: Props): JSX.Element {
  return (
    <section class="about" aria-label="The battle">
      <h2>{game.scenario.title}</h2>
      <Invitation game={game} />
      <p class="briefing">{briefingOf(game)}</p>
      <Terms scenario={game.scenario} />
      <HouseRules scenario={game.scenario} />
      <Players game={game} />
      <Preferences />
      <div class="pair">
        <Link href="/rules" state={{ game: location.pathname }} class="button plain">
          <BookOpen size={20} aria-hidden /> Rules
        </Link>
        <Resign game={game} />
      </div>
    </section>
  );
}
