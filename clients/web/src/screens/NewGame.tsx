import { Side } from "@gen/core/v1/basics_pb";
import type { Scenario } from "@gen/v1/play_pb";
import { FileUp, SlidersHorizontal, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, useLocation, useSearchParams } from "wouter-preact";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { isOwn, listScenarios, stemOf } from "@/net/scenarios";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { count } from "@/words";
import { HouseRules } from "./house-rules/HouseRules";
import { RulesEditor } from "./house-rules/RulesEditor";
import type { Overrides } from "./house-rules/settings";
import { NameForm } from "./NameForm";
import { DeadEnd, Page, Waiting } from "./Page";
import { ArmyLabel, Prospect } from "./Prospect";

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

/** The new-game screen with a scenario chosen. */
export const newGameAddress = ({ name }: Scenario): string =>
  `/new?${new URLSearchParams({ battle: name })}`;

function BattleChoice({
  scenarios,
  chosen,
}: {
  scenarios: Scenario[];
  chosen: Scenario;
}): JSX.Element {
  const [, navigate] = useLocation();
  const options = scenarios.map((scenario) => ({
    value: newGameAddress(scenario),
    label: (
      <span>
        {scenario.title} {isOwn(scenario) && <small>yours: {stemOf(scenario)}</small>}
      </span>
    ),
  }));
  return (
    <div class="battle-choice">
      <Choice
        legend="Choose a battle"
        look="wrap"
        options={options}
        value={newGameAddress(chosen)}
        onChange={(address) => navigate(address, { replace: true })}
      />
      <Link href="/upload" class="button quiet">
        <FileUp size={20} aria-hidden />{" "}
        {scenarios.some(isOwn) ? "Upload or remove" : "Upload your own"}
      </Link>
    </div>
  );
}

function Setup({ scenario }: { scenario: Scenario }): JSX.Element {
  const [, navigate] = useLocation();
  const [taking, setTaking] = useState<Taking>(Side.ATTACKER);
  const [overrides, setOverrides] = useState<Overrides>({});
  const [editing, setEditing] = useState(false);
  const houseRules = Object.entries(overrides).map(([name, value]) => ({ name, value }));
  const begin = async (): Promise<void> => {
    const sides = taking === "both" ? [Side.ATTACKER, Side.DEFENDER] : [taking];
    const value = { scenario: scenario.name, sides, houseRules };
    const { id } = await connection.ask({ case: "createGame", value }, "gameSummary");
    navigate(`/games/${id}`, { replace: true });
  };
  return (
    <Prospect scenario={scenario} below={<HouseRules scenario={scenario} overrides={overrides} />}>
      <NameForm submit="Begin the battle" onNamed={begin}>
        <SideChoice scenario={scenario} value={taking} onChange={setTaking} />
        <div class="heading-row">
          <span>
            {houseRules.length
              ? `${count(houseRules.length, "house rule")} of yours`
              : "Rules as the scenario has them"}
          </span>
          <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
            Change the rules
          </Button>
        </div>
      </NameForm>
      {taking !== "both" && <p class="aside">Next you get a link to send to your opponent.</p>}
      {editing && (
        <RulesEditor
          scenario={scenario}
          overrides={overrides}
          onChange={setOverrides}
          onClose={() => setEditing(false)}
        />
      )}
    </Prospect>
  );
}

export function NewGame(): JSX.Element {
  const { value: scenarios, failure } = useLoaded(listScenarios);
  const [query] = useSearchParams();
  const scenario = scenarios?.find(({ name }) => name === query.get("battle")) ?? scenarios?.[0];
  if (failure) return <DeadEnd title="The battles cannot be listed">{failure}</DeadEnd>;
  if (!scenarios || !scenario) return <Waiting>Fetching the maps…</Waiting>;
  return (
    <Page title="New battle">
      <BattleChoice scenarios={scenarios} chosen={scenario} />
      <Setup key={scenario.name} scenario={scenario} />
    </Page>
  );
}
