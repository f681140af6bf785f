import { Side } from "@gen/core/v1/basics_pb";
import { Limit } from "@gen/core/v1/limits_pb";
import { Pace } from "@gen/v1/clock_pb";
import { Hearers, Successor } from "@gen/v1/play_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { overridesIn } from "@/battle/amendments";
import type { Game } from "@/battle/game";
import { levelName, SUCCESSOR_LEVELS } from "@/battle/seats";
import { NO_CHANGE } from "@/kit/umpire/fields";
import { RulingDialog, sideOptions } from "@/kit/umpire/forms";
import { armyOf } from "@/lib/words";
import { Choice } from "@/ui/Choice";
import { Select } from "@/ui/Select";
import { useStoredText } from "@/ui/stored-text";
import { SettingField } from "@/widgets/house-rules/SettingField";
import { settingsIn } from "@/widgets/house-rules/settings";
import { ClockEditor } from "@/widgets/time-controls/ClockEditor";
import { DurationField } from "@/widgets/time-controls/DurationField";
import { type ClockSettings, objectionTo } from "@/widgets/time-controls/time-control";
import { useDials } from "../clocks/dials";
import "@/widgets/time-controls/time-controls.css";
import "@/widgets/house-rules/house-rules.css";

type Props = { game: Game };

export function Pause({ game }: Props): JSX.Element {
  const [paused] = useState(!game.paused);
  const label = paused ? "Pause the game" : "Resume the game";
  const ruling = { case: "pause", value: { paused } } as const;
  return (
    <RulingDialog game={game} title={`${label}?`} label={label} ruling={ruling}>
      <p>
        {paused
          ? "The clocks stop, and the players can give no orders. You can still rule, and answer for them."
          : "The clocks start again, and play goes on."}
      </p>
    </RulingDialog>
  );
}

export function Dispatch({ game }: Props): JSX.Element {
  const [hearers, setHearers] = useState<Hearers>();
  const [text, setText] = useStoredText(`dispatch.${game.id}`);
  const sides: [Hearers, string][] = [
    ...sideOptions(game, "The"),
    [Hearers.UNSPECIFIED, "Both sides"],
  ];
  const lack =
    hearers === undefined ? "Choose who is to have it." : !text.trim() && "Write the dispatch.";
  return (
    <RulingDialog
      game={game}
      title="Send a dispatch"
      label="Send it"
      onMade={() => setText("")}
      hearers={hearers}
      ruling={lack || { case: "dispatch", value: { text: text.trim() } }}
    >
      <Choice
        legend="To"
        options={sides.map(([value, label]) => ({ value, label }))}
        value={hearers}
        onChange={setHearers}
      />
      <label class="ruling-field">
        Dispatch
        <textarea
          rows={5}
          maxLength={Limit.DISPATCH}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="hint">A dispatch to one side is secret from everyone else until the game ends.</p>
    </RulingDialog>
  );
}

const CLOCK_JOBS = [
  { value: false, label: "Set the time left" },
  { value: true, label: "New clocks, or none" },
];

export function SetClocks({ game }: Props): JSX.Element {
  const { timeControl } = game.summary.value;
  const { dials } = useDials(game);
  const [afresh, setAfresh] = useState(!timeControl);
  const [control, setControl] = useState<ClockSettings | undefined>(timeControl);
  // A field that ran down as it was typed in could not be filled.
  const [opening] = useState(dials);
  const [left, setLeft] = useState<Partial<Record<Side, number>>>({});
  const ms = (side: Side): bigint | undefined =>
    left[side] === undefined ? undefined : BigInt(left[side] * 1000);
  const value = afresh
    ? { control: control ?? {} }
    : { attackerLeftMs: ms(Side.ATTACKER), defenderLeftMs: ms(Side.DEFENDER) };
  const changed = afresh ? control || timeControl : Object.keys(left).length > 0;
  const lack = changed ? afresh && control && objectionTo(control) : NO_CHANGE;
  return (
    <RulingDialog
      game={game}
      title="Set the clocks"
      label="Set them"
      ruling={lack || { case: "setClocks", value }}
    >
      {timeControl && (
        <Choice
          legend="What to set"
          hideLegend
          options={CLOCK_JOBS}
          value={afresh}
          onChange={setAfresh}
        />
      )}
      <div class="arrangements">
        {afresh ? (
          <ClockEditor clocks={control} onChange={setControl} />
        ) : (
          <div class="clock-fields">
            {opening.map(({ side, leftMs }) => (
              <DurationField
                key={side}
                label={`${armyOf(game.scenario, side).adjective} clock`}
                pace={timeControl?.pace ?? Pace.LIVE}
                seconds={left[side] ?? Math.ceil(leftMs / 60_000) * 60}
                onChange={(seconds) => setLeft({ ...left, [side]: seconds })}
              />
            ))}
          </div>
        )}
      </div>
    </RulingDialog>
  );
}

const SUCCESSORS = [
  { value: Successor.UNSPECIFIED, label: "Someone I invite" },
  ...[...SUCCESSOR_LEVELS].map(([value, level]) => ({
    value,
    label: `Computer, ${levelName(level)}`,
  })),
];

/** `empty` is an empty seat that is meant for the computer. */
export function GiveSeat({ game, empty }: Props & { empty?: number }): JSX.Element {
  const { seating, scenario } = game;
  const [seat, setSeat] = useState(empty ?? (seating.awaited[0] ?? seating.seats[0])?.id ?? 0);
  const [to, setTo] = useState(empty ? Successor.FULL_COMPUTER : Successor.UNSPECIFIED);
  const seats = seating.seats.map(({ id, side }): [number, string] => [
    id,
    `${armyOf(scenario, side).name}: ${seating.nameOf(id)}`,
  ]);
  const holder = seating.seat(seat)?.user;
  return (
    <RulingDialog
      game={game}
      title="Give a seat"
      label="Give the seat"
      danger={Boolean(holder)}
      ruling={{ case: "giveSeat", value: { seat, to } }}
    >
      <Select label="Seat" options={seats} value={seat} onChange={setSeat} />
      <Choice legend="To" look="wrap" options={SUCCESSORS} value={to} onChange={setTo} />
      <p>
        {holder && <b>{holder.name} loses the seat at once. </b>}
        {to
          ? "The computer plays until someone takes up the seat's invitation."
          : "You get a new invitation to send."}
      </p>
    </RulingDialog>
  );
}

export function ChangeSetting({ game }: Props): JSX.Element | null {
  const changed = overridesIn(game.view);
  const settings = settingsIn(game.rules.settings(game.scenario))
    .filter(({ fixed }) => !fixed)
    .map((each) => ({ ...each, value: changed[each.name] ?? each.value }));
  const [draft, setDraft] = useState<{ name?: string; value?: number }>({});
  const setting = settings.find(({ name }) => name === draft.name) ?? settings[0];
  if (!setting) return null;
  const { name } = setting;
  const value = draft.value ?? setting.value;
  const change = { case: "changeSetting", value: { name, value } } as const;
  const ruling = value === setting.value ? NO_CHANGE : change;
  return (
    <RulingDialog game={game} title="Change a setting" label="Change it" ruling={ruling}>
      <Select
        label="Setting"
        options={settings.map((each) => [each.name, `${each.rule}: ${each.about}`])}
        value={name}
        onChange={(chosen) => setDraft({ name: chosen })}
      />
      <ul>
        <SettingField
          key={name}
          setting={setting}
          value={value}
          onChange={(typed) => setDraft({ name, value: typed })}
        />
      </ul>
      <p class="hint">It holds from now on. Settings that the units are made from cannot change.</p>
    </RulingDialog>
  );
}

export function Declare({ game }: Props): JSX.Element {
  const [winner, setWinner] = useState<Side>();
  const options = [
    ...game.scenario.armies.map(({ side, name }) => ({ value: side, label: `The ${name} win` })),
    { value: Side.UNSPECIFIED, label: "A draw" },
  ];
  return (
    <RulingDialog
      game={game}
      title="Declare the result?"
      label="End the battle"
      danger
      ruling={winner === undefined ? "Choose the result." : { case: "declare", value: { winner } }}
    >
      <Choice legend="Result" look="wrap" options={options} value={winner} onChange={setWinner} />
      <p>
        The battle ends, and every ruling and dispatch is laid open.{" "}
        <b>This cannot be taken back.</b>
      </p>
    </RulingDialog>
  );
}
