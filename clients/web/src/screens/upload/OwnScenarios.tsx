import type { Scenario } from "@gen/v1/play_pb";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { useAttempt, useLoaded } from "@/net/hooks";
import { removeScenario } from "@/net/library";
import { isOwn, listScenarios, stemOf } from "@/net/scenarios";
import { IconButton } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { Objection } from "@/ui/notes";
import { newGameAddress } from "../addresses";

function Row({ scenario, onRemove }: { scenario: Scenario; onRemove(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <li class="game-row">
      <Link href={newGameAddress(scenario)}>
        <strong>{scenario.title}</strong> <small>{stemOf(scenario)}</small>
      </Link>
      <IconButton
        icon={Trash2}
        label={`Remove ${scenario.title}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title="Remove this scenario?"
          yes="Remove it"
          no="Keep it"
          danger
          onYes={onRemove}
          onClose={() => setAsking(false)}
        >
          <p>Battles of {scenario.title} that have begun are not affected.</p>
        </Confirm>
      )}
    </li>
  );
}

/** The user's uploads. It renders nothing if there are none. */
export function OwnScenarios(): JSX.Element | null {
  const [removals, setRemovals] = useState(0);
  const own = useLoaded(listScenarios, String(removals)).value?.filter(isOwn);
  const { failure, attempt } = useAttempt();
  if (!own?.length) return null;
  const remove = (scenario: Scenario): void =>
    attempt(async () => {
      await removeScenario(scenario);
      setRemovals(removals + 1);
    });
  return (
    <section class="own-scenarios" aria-label="Your scenarios">
      <h2 class="eyebrow">Your scenarios</h2>
      <Objection reason={failure} />
      <ul>
        {own.map((scenario) => (
          <Row key={scenario.name} scenario={scenario} onRemove={() => remove(scenario)} />
        ))}
      </ul>
    </section>
  );
}
