import type { ChallengeChoice } from "@gen/morale/v1/prompts_pb";
import { ChallengeRule } from "@gen/morale/v1/settings_pb";
import type { Company } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { Button } from "@/ui/Button";
import { RuleLink } from "@/ui/notes";
import { sentence } from "@/words";
import type { Desk } from "../desk";
import { challengesLeft } from "../forces";

function challengesOf({ picks }: Desk): ChallengeChoice[] {
  const choices = picks.choices.value;
  return choices?.case === "orders" ? choices.value.challenges : [];
}

/** Every challenge that is open; or, `about` one enemy, its challenge or why there is none. */
export function Challenges({ desk, about }: { desk: Desk; about?: Company }): JSX.Element | null {
  const { forces, picks, game } = desk;
  const byBattalion = forces.settings.challengeRule === ChallengeRule.BATTALION;
  const named = byBattalion ? about?.battalion : about?.id;
  const shown = challengesOf(desk).filter(({ target, objection }) =>
    about ? target === named : !objection,
  );
  const nameOf = (target: number): string =>
    byBattalion ? `${forces.battalionName(target)} battalion` : forces.name(target);
  if (shown.length === 0) return null;
  return (
    <section class="challenges" aria-label="Challenges">
      <h2 class="eyebrow">Challenges · {challengesLeft(picks.view, game.side)} left</h2>
      <p class="hint">
        Success removes a company for good. It costs no action. <RuleLink rule="M17" />
      </p>
      {shown.map(({ target, chance, objection }) =>
        objection ? (
          <p key={target}>{sentence(objection)}</p>
        ) : (
          <Button key={target} onClick={() => desk.send({ case: "challenge", value: { target } })}>
            Challenge {nameOf(target)} <span>{chance}%</span>
          </Button>
        ),
      )}
    </section>
  );
}
