import { Faction } from "@gen/v1/campaign_pb";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Form } from "@/screens/forms/Form";
import { Section } from "@/screens/forms/Section";
import { Choice } from "@/ui/Choice";
import type { Room } from "../room";
import { FACTIONS, factionName } from "../words";

const LONGEST_DISPATCH = 2000;

/** What was being written in each campaign, so that a look at the map does not lose it. */
const unsent = new Map<string, { to: Faction; text: string }>();

export function Dispatches({ room }: { room: Room }): JSX.Element {
  const draft = useSignal(unsent.get(room.id) ?? { to: Faction.UNSPECIFIED, text: "" });
  const { to, text } = draft.value;
  const write = (change: Partial<typeof draft.value>): void => {
    draft.value = { ...draft.value, ...change };
    unsent.set(room.id, draft.value);
  };
  const readers = to ? `the ${factionName(room.theatre, to)}` : "everyone";
  const send = async (): Promise<string> => {
    await room.command({ case: "dispatch", value: { to, text: text.trim() } });
    write({ text: "" });
    return `Sent to ${readers}. It is in the gazette.`;
  };
  const options = [
    { value: Faction.UNSPECIFIED, label: "Everyone" },
    ...FACTIONS.map((value) => ({ value, label: factionName(room.theatre, value) })),
  ];
  return (
    <Section title="Send a dispatch">
      <Form submit={`Send to ${readers}`} onSubmit={send}>
        <Choice
          legend="To"
          hideLegend
          options={options}
          value={to}
          onChange={(chosen) => write({ to: chosen })}
        />
        <textarea
          aria-label="The dispatch"
          placeholder="News, rumour, or a word from headquarters"
          rows={3}
          required
          maxLength={LONGEST_DISPATCH}
          value={text}
          onInput={(event) => write({ text: event.currentTarget.value })}
        />
      </Form>
    </Section>
  );
}
