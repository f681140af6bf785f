import { Side } from "@gen/core/v1/basics_pb";
import type { Scenario } from "@gen/v1/play_pb";
import { Users } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { Choice } from "@/ui/Choice";
import { NameForm } from "./NameForm";
import { DeadEnd, Page, Waiting } from "./Page";
import { ArmyLabel, Prospect } from "./Prospect";
import { listScenarios } from "./scenarios";

type Taking = Side | "both";

function SideChoice({
  scenario,
  value,
  onChange,
}: {
  scenario: Scenario;
  value: Taking;
  onChange(value: Taking): void;
}): JSX.Element {
  const both = (
    <>
      <Users class="flag" aria-hidden />
      <span>
        <strong>Both sides</strong>
        <small>On this screen, alone or with someone beside you</small>
      </span>
    </>
  );
  const armies = scenario.armies.map(({ side }) => ({
    value: side,
    label: <ArmyLabel scenario={scenario} side={side} />,
  }));
  const options = [...armies, { value: "both" as const, label: both }];
  return (
    <Choice<Taking>
      legend="Your side"
      look="cards"
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}

export function NewGame(): JSX.Element {
  const [, navigate] = useLocation();
  const { value: scenarios, failure } = useLoaded(listScenarios);
  const [name, setName] = useState<string>();
  const [taking, setTaking] = useState<Taking>(Side.ATTACKER);
  const scenario = scenarios?.find((each) => each.name === name) ?? scenarios?.[0];
  if (failure) return <DeadEnd title="The battles cannot be listed">{failure}</DeadEnd>;
  if (!scenarios || !scenario) return <Waiting>Fetching the maps…</Waiting>;
  const begin = async (): Promise<void> => {
    const sides = taking === "both" ? [Side.ATTACKER, Side.DEFENDER] : [taking];
    const value = { scenario: scenario.name, sides };
    const { id } = await connection.ask({ case: "createGame", value }, "gameSummary");
    navigate(`/games/${id}`, { replace: true });
  };
  const options = scenarios.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <Page title="New battle">
      <Prospect scenario={scenario} eyebrow="New battle">
        <NameForm submit="Begin the battle" onNamed={begin}>
          {options.length > 1 && (
            <Choice
              legend="Battle"
              look="wrap"
              options={options}
              value={scenario.name}
              onChange={setName}
            />
          )}
          <SideChoice scenario={scenario} value={taking} onChange={setTaking} />
        </NameForm>
        {taking !== "both" && <p class="aside">Next you get a link to send to your opponent.</p>}
      </Prospect>
    </Page>
  );
}
