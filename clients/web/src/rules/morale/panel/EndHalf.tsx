import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "@/ui/Button";
import { Confirm } from "@/ui/Dialog";
import { listOf } from "@/words";
import type { Desk } from "../desk";

/** Asks once, and only if some company has done nothing. */
export function EndHalf({ desk }: { desk: Desk }): JSX.Element {
  const { picks } = desk;
  const [asking, setAsking] = useState(false);
  const idle = picks.view.companies.filter(
    ({ id, actionsSpent }) => picks.canAct(id) && actionsSpent === 0,
  );
  const end = (): void => desk.send({ case: "endHalf", value: {} });
  return (
    <>
      <Button
        look={idle.length || picks.company ? "plain" : "primary"}
        onClick={() => (idle.length ? setAsking(true) : end())}
      >
        End the half
      </Button>
      {asking && (
        <Confirm
          title="End the half?"
          yes="End it"
          no="Not yet"
          onYes={end}
          onClose={() => setAsking(false)}
        >
          <p>
            {listOf(idle.map(({ name }) => name))} {idle.length === 1 ? "has" : "have"} not acted.
          </p>
        </Confirm>
      )}
    </>
  );
}
