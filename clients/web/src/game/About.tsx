import { BookOpen, Flag as WhiteFlag } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { chime, pace } from "@/preferences";
import { objectivesOf } from "@/table/Places";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Confirm } from "@/ui/Dialog";
import { Flag } from "@/ui/Flag";
import { armyOf, enemyOf } from "@/words";
import { briefingOf, Invitation } from "./Briefing";
import { ringChime } from "./chime";
import type { Game } from "./game";
import { placeName } from "./narration";
import { Terms } from "./Terms";

type Props = { game: Game };

function Standings({ game }: Props): JSX.Element {
  const { scenario, script } = game;
  const objectives = objectivesOf(scenario);
  const places =
    game.view.progress?.places.filter(({ feature }) => objectives.includes(feature)) ?? [];
  return (
    <dl class="standings">
      {game.summary.value.seats.map(({ id, side, user }) => (
        <div key={`seat${id}`}>
          <dt>{armyOf(scenario, side).name}</dt>
          <dd>
            {user?.name ?? "Nobody yet"} <Flag side={side} colour={script.colour(side)} />
          </dd>
        </div>
      ))}
      {places.map(({ feature, holder }) => (
        <div key={feature}>
          <dt>{placeName(scenario, feature)}</dt>
          <dd>
            Held by {holder ? `the ${armyOf(scenario, holder).name}` : "nobody"}
            {holder > 0 && <Flag side={holder} colour={script.colour(holder)} />}
          </dd>
        </div>
      ))}
    </dl>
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
      <Standings game={game} />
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
