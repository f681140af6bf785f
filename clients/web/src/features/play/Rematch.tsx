import type { Side } from "@gen/core/v1/basics_pb";
import type { Scenario } from "@gen/v1/play_pb";
import { Scope } from "@gen/v1/protocol_pb";
import type { ComputerLevel } from "@gen/v1/summary_pb";
import type { JSX } from "preact";
import { navigate } from "wouter-preact/use-browser-location";
import type { Game } from "@/battle/game";
import { LEVELS, levelName } from "@/battle/seats";
import { seatOffered } from "@/battle/summary/describe";
import { FreeSeat } from "@/battle/teams/FreeSeat";
import type { RuleSets } from "@/kit/rule-sets";
import { useRuleSets } from "@/kit/rule-sets";
import { enemyOf } from "@/lib/words";
import { connection } from "@/net/connection";
import { useGameList } from "@/net/game-list";
import { createGame, type NewBattle } from "@/net/games";
import { useAttempt } from "@/net/hooks";
import { listScenarios } from "@/net/scenarios";
import { Button } from "@/ui/Button";
import { Objection } from "@/ui/notes";
import { settingsIn } from "@/widgets/house-rules/settings";

/** A game keeps only its settings, so its house rules are where they differ from its scenario's. */
async function houseRulesOf(
  played: Scenario,
  { named }: RuleSets,
): Promise<NewBattle["houseRules"]> {
  const listed = (await listScenarios()).find(({ name }) => name === played.name) ?? played;
  const [used = [], written = []] = [played, listed].map((scenario) =>
    settingsIn(named(scenario.rules.case).settings(scenario)),
  );
  return used
    .filter(({ value }, index) => value !== written[index]?.value)
    .map(({ name, value }) => ({ name, value }));
}

type Props = { game: Game; level: ComputerLevel };

/** The same battle against the computer, from the same start and under the same house rules. */
export function ComputerRematch({ game, level }: Props): JSX.Element {
  const { failure, attempt } = useAttempt();
  const ruleSets = useRuleSets();
  const { scenario, side: played } = game;
  const harder = LEVELS[LEVELS.indexOf(level) + 1];
  const begin = (side: Side, computer: ComputerLevel): void =>
    attempt(async () => {
      const refight = game.summary.value.refightOf;
      const battle = refight
        ? { refight }
        : { scenario: scenario.name, houseRules: await houseRulesOf(scenario, ruleSets) };
      navigate(await createGame({ ...battle, sides: [side], computer }));
    });
  return (
    <div class="rematch">
      <div class="pair">
        <Button onClick={() => begin(played, level)}>Play again</Button>
        <Button onClick={() => begin(enemyOf(played), level)}>Swap sides</Button>
      </div>
      {harder && (
        <Button onClick={() => begin(played, harder)}>Step up to {levelName(harder)}</Button>
      )}
      <Objection reason={failure} />
    </div>
  );
}

function Decline({ rematchId }: { rematchId: string }): JSX.Element | null {
  const [rematch] = useGameList(Scope.UNSPECIFIED, ({ id }) => id === rematchId).games ?? [];
  const me = connection.user.value;
  const seat = rematch && me && seatOffered(rematch, me);
  return seat ? <FreeSeat game={rematch} seat={seat} /> : null;
}

/** The same battle against the same people, with the sides changed. The first to ask makes it. */
export function Rematch({ game }: { game: Game }): JSX.Element {
  const { failure, attempt } = useAttempt();
  const made = game.summary.value.rematchId !== "";
  const begin = (): void =>
    attempt(async () => {
      const value = { gameId: game.id };
      const { id } = await connection.ask({ case: "rematch", value }, "gameSummary");
      navigate(`/games/${id}`);
    });
  return (
    <div class="rematch">
      {made && <output>The table is laid for a rematch, with the sides changed.</output>}
      <Button look="primary" onClick={begin}>
        {made ? "Go to the rematch" : "Rematch, with the sides changed"}
      </Button>
      {made && <Decline rematchId={game.summary.value.rematchId} />}
      <Objection reason={failure} />
    </div>
  );
}
