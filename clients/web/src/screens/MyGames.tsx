import type { User } from "@gen/v1/account_pb";
import { GameStatus, type GameSummary, type Standing } from "@gen/v1/summary_pb";
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { halfName, verdict } from "@/game/narration";
import { playerOf } from "@/game/seats";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { ruleSetNamed } from "@/rules/registry";
import { Objection } from "@/ui/notes";
import { ago, armyOf } from "@/words";
import { OwnName } from "./OwnName";
import { Page } from "./Page";
import { WaysToPlay } from "./WaysToPlay";

function useMyGames(): { games?: GameSummary[]; failure?: string } {
  const [games, setGames] = useState<GameSummary[]>();
  const { failure } = useLoaded(async () => {
    setGames((await connection.insist({ case: "listGames", value: {} }, "gameList")).games);
  });
  useEffect(
    () =>
      connection.onPush(({ case: kind, value }) => {
        if (kind !== "gameSummary") return;
        setGames((known = []) => [value, ...known.filter(({ id }) => id !== value.id)]);
      }),
    [],
  );
  return { games, failure };
}

function isMyTurn({ seats, standing }: GameSummary, me: User): boolean {
  return seats.some(
    ({ user, side, computer }) =>
      user?.id === me.id && !computer && standing?.waitingFor.includes(side),
  );
}

function company({ seats }: GameSummary, standing: Standing, me: User): string {
  const mine = seats.find(({ user }) => user?.id === me.id);
  const other = seats.find(({ user }) => user?.id !== me.id);
  if (!mine || !other) return "You play both sides";
  const army = `${mine.computer ? "The computer leads your" : "You lead the"} ${armyOf(standing, mine.side).name}`;
  const opponent = playerOf(other);
  return opponent ? `${army} against ${opponent}` : `${army}; nobody has joined yet`;
}

function state(game: GameSummary, standing: Standing, me: User): string {
  if (standing.result) return verdict(standing, standing.result);
  if (isMyTurn(game, me)) return "Your turn";
  const asked = game.seats.find(({ side }) => standing.waitingFor.includes(side));
  if (asked?.computer) return "The computer is thinking";
  return asked?.user ? `Waiting for ${asked.user.name}` : "Send the invitation";
}

function GameRow({ game, me }: { game: GameSummary; me: User }): JSX.Element | null {
  const { standing } = game;
  if (!standing?.rules) return null;
  return (
    <li>
      <Link href={`/games/${game.id}`} class="game-row">
        <span>
          <strong>{standing.title}</strong>
          {company(game, standing, me)}
          <small>
            {halfName(standing, standing, ruleSetNamed(standing.rules).turn)} ·{" "}
            {ago(Date.now() - Number(game.updatedMs))}
          </small>
        </span>
        <span class={isMyTurn(game, me) ? "badge mine" : "badge"}>{state(game, standing, me)}</span>
        <ChevronRight aria-hidden />
      </Link>
    </li>
  );
}

function Shelf({
  title,
  games,
  me,
}: {
  title: string;
  games: GameSummary[];
  me: User;
}): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="shelf">
      <h2 class="eyebrow">{title}</h2>
      <ul>
        {games.map((game) => (
          <GameRow key={game.id} game={game} me={me} />
        ))}
      </ul>
    </section>
  );
}

export function MyGames({ user }: { user: User }): JSX.Element {
  const { games, failure } = useMyGames();
  const over = games?.filter(({ status }) => status === GameStatus.FINISHED) ?? [];
  const mine = games?.filter((game) => isMyTurn(game, user)) ?? [];
  const theirs = games?.filter((game) => !over.includes(game) && !mine.includes(game)) ?? [];
  return (
    <Page title={mine.length > 0 ? `● Your turn in ${mine.length}` : "My battles"}>
      <div class="column">
        <div class="heading-row">
          <h1>My battles</h1>
          <OwnName user={user} />
        </div>
        <WaysToPlay newcomer={games?.length === 0} />
        <Objection reason={failure} />
        {games?.length === 0 && (
          <p class="empty-shelf">
            Nothing is on the table yet. Your battles will be kept here, for as long as you like.
          </p>
        )}
        <Shelf title="Waiting for you" games={mine} me={user} />
        <Shelf title="Waiting for others" games={theirs} me={user} />
        <Shelf title="Fought out" games={over} me={user} />
      </div>
    </Page>
  );
}
