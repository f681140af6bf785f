import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { useLoaded } from "@/net/hooks";
import { checkScenario, scenarioText } from "@/net/library";
import { listScenarios } from "@/net/scenarios";
import { Leaflet, Page, Waiting } from "@/screens/Page";
import { ScenarioMap } from "@/table/ScenarioMap";
import { Button } from "@/ui/Button";
import { Crumb } from "@/ui/Crumb";
import { Objection } from "@/ui/notes";
import type { Draft, Rules } from "./draft";
import { draftOf } from "./reading";
import { author } from "./storage";
import { draft, unsaved } from "./store";

const BLANKS: [Rules, string, string][] = [
  ["morale", "The morale game", "Companies of the American Revolution, with volleys and melees."],
  ["increments", "The Time Increment game", "Platoons and tanks of the Second World War."],
];

/** Where a new draft begins: on a bare table, or from any scenario. */
export function Start({ onBlank }: { onBlank(rules: Rules): void }): JSX.Element {
  const { value: scenarios, failure } = useLoaded(listScenarios);
  return (
    <Page title="Draw a battle">
      <div class="editor-start">
        <div>
          <Crumb href="/library">The library</Crumb>
          <h1>Draw a battle</h1>
        </div>
        {author.value && (
          <p>
            <Link href="/editor">Go back to your draft, {draft.value.title || "untitled"}</Link>
          </p>
        )}
        <h2 class="eyebrow">On a bare table</h2>
        <div class="blanks">
          {BLANKS.map(([rules, name, about]) => (
            <button key={rules} type="button" onClick={() => onBlank(rules)}>
              <b>{name}</b> {about}
            </button>
          ))}
        </div>
        <h2 class="eyebrow">Or from another battle</h2>
        <Objection reason={failure} />
        <div class="models">
          {scenarios?.map((scenario) => (
            <Link key={scenario.name} href={`/editor?from=${encodeURIComponent(scenario.name)}`}>
              <div aria-hidden="true">
                <ScenarioMap scenario={scenario} />
              </div>
              <b>{scenario.title}</b>
            </Link>
          ))}
        </div>
      </div>
    </Page>
  );
}

interface TakingUpProps {
  next: Draft;
  onTake(): void;
}

/** Goes straight on, unless that would lose work. */
export function TakingUp({ next, onTake }: TakingUpProps): JSX.Element {
  const loses = author.value !== undefined && unsaved.value;
  useEffect(() => {
    if (!loses) onTake();
  }, [loses]);
  if (!loses) return <Waiting>Laying the table…</Waiting>;
  return (
    <Leaflet title="You have a draft that is not saved">
      <p>
        The editor holds one draft at a time. If you open <b>{next.title}</b>, your changes to{" "}
        <b>{draft.value.title || "the untitled battle"}</b> will be lost.
      </p>
      <div class="button-row">
        <Link href="/editor" replace class="button primary">
          Go back to my draft
        </Link>
        <Button onClick={onTake}>Throw it away</Button>
      </div>
    </Leaflet>
  );
}

/** The server reads the file, so that the editor and a game cannot take it differently. */
async function fetchDraft(name: string): Promise<Draft> {
  const file = await scenarioText(name);
  const { scenario, briefings, faults } = await checkScenario(file);
  if (!scenario) throw new Error(`Its file has a fault: ${faults[0]?.cause}`);
  return draftOf(scenario, briefings, file);
}

export function From({ name, onTake }: { name: string; onTake(next: Draft): void }): JSX.Element {
  const { value: next, failure } = useLoaded(() => fetchDraft(name), name);
  if (next) return <TakingUp next={next} onTake={() => onTake(next)} />;
  if (!failure) return <Waiting>Laying the table…</Waiting>;
  return (
    <Leaflet title="That battle cannot be opened">
      <Objection reason={failure} />
      <Link href="/editor?new">Start from another</Link>
    </Leaflet>
  );
}
