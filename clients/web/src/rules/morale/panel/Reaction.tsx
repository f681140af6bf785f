import { Option } from "@gen/morale/v1/table_pb";
import type { JSX } from "preact";
import { Answer } from "@/game/orders/Answer";
import { UnitChoice } from "@/rules/UnitChoice";
import { Button } from "@/ui/Button";
import { Commit } from "@/ui/Commit";
import { Objection, RuleLink } from "@/ui/notes";
import type { LiveDesk } from "../live-desk";
import { orderOf } from "../picks";
import { attemptLabel } from "../terms";
import { Forecast, planObjection } from "./Forecast";
import { FormationFields } from "./fields";

type Props = { desk: LiveDesk };

const PASS = { case: "pass", value: {} } as const;

function Attempt({
  desk,
  option,
  company,
}: Props & { option: Option; company: number }): JSX.Element {
  const { picks, forces } = desk;
  const { formation, facing } = picks.draft.value;
  const check = option === Option.FORCE_CHECK;
  const send = (): void =>
    desk.send({ case: "react", value: { option, company, formation, facing } });
  const choose = (id: number): void => {
    picks.chooseOption(option, id);
    desk.show([picks.actor, id]);
  };
  const pass = <Button onClick={() => desk.send(PASS)}>Pass</Button>;
  return (
    <Commit
      label={attemptLabel(forces, picks.view, option, company)}
      blocked={planObjection(desk) !== ""}
      onCommit={send}
      also={pass}
    >
      <UnitChoice
        game={desk.game}
        legend={check ? "Who must test" : "Who reacts"}
        units={picks.optionChoice(option)?.companies ?? []}
        value={company}
        onChange={choose}
      />
      {option === Option.CHANGE_FORMATION && <FormationFields desk={desk} />}
      <Forecast desk={desk} />
    </Commit>
  );
}

/** The answer to a window: one option from the card above, or a pass. */
export function Reaction({ desk }: Props): JSX.Element {
  const { picks, game, forces } = desk;
  const { option, reactor } = picks.draft.value;
  if (option && reactor) return <Attempt desk={desk} option={option} company={reactor} />;
  const objection = picks.optionChoice(option)?.objection;
  return (
    <>
      <Objection reason={objection} />
      {!objection && (
        <p class="hint">
          Pick one option on the card, or pass. Each success takes {forces.settings.tick} off that
          option's chance. <RuleLink rule="M19" />
        </p>
      )}
      <Answer game={game} order={orderOf(PASS)} label="Pass" />
    </>
  );
}
