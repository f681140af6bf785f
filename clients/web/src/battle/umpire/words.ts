import { Side } from "@gen/core/v1/basics_pb";
import type { HouseRule } from "@gen/core/v1/setting_pb";
import {
  type Event,
  type GiveSeat,
  Hearers,
  type Ruling,
  type Scenario,
  type SetClocks,
} from "@gen/v1/play_pb";
import { armyOf, listOf } from "@/lib/words";
import { formatSetting, settingsIn } from "@/widgets/house-rules/settings";
import { lengthOfTime } from "@/widgets/time-controls/clock-time";
import { describeTimeControl } from "@/widgets/time-controls/describe-time-control";
import { featureName } from "../features";
import type { Line } from "../line";
import type { NarrationContext } from "../narration";
import { levelName, SUCCESSOR_LEVELS } from "../seats";
import { takesUp } from "../undone";

export type Speaker = Pick<NarrationContext, "scenario" | "rules" | "presenter" | "sideOf">;

/** None if both sides are told, or neither. */
export function sideOfHearers(hearers: Hearers): Side {
  if (hearers === Hearers.ATTACKER) return Side.ATTACKER;
  return hearers === Hearers.DEFENDER ? Side.DEFENDER : Side.UNSPECIFIED;
}

function settingText({ scenario, rules }: Speaker, { name, value }: HouseRule): [string, string] {
  const setting = settingsIn(rules.settings(scenario)).find((each) => each.name === name);
  return setting
    ? [setting.about, formatSetting(setting, value).toLowerCase()]
    : [name, `${value}`];
}

function clocksText(
  scenario: Scenario,
  { control, attackerLeftMs, defenderLeftMs }: SetClocks,
): string {
  const set = (side: Side, left: bigint | undefined): string[] =>
    left === undefined
      ? []
      : [`sets the ${armyOf(scenario, side).adjective} clock to ${lengthOfTime(Number(left))}`];
  const afresh =
    control &&
    (control.pace
      ? `starts the clocks afresh, with ${describeTimeControl(control)}`
      : "takes the clocks away");
  return listOf([
    ...(afresh ? [afresh] : []),
    ...set(Side.ATTACKER, attackerLeftMs),
    ...set(Side.DEFENDER, defenderLeftMs),
  ]);
}

/** The seat is not named for its player, who is by now someone else. */
function seatText({ scenario, sideOf }: Speaker, { seat, to }: GiveSeat): string {
  const side = sideOf?.(seat);
  const which = side ? `a seat with the ${armyOf(scenario, side).name}` : "a seat";
  const level = SUCCESSOR_LEVELS.get(to);
  if (!level) return `opens ${which} to a new player`;
  return `gives ${which} to the computer (${levelName(level)})`;
}

function deedOf(speaker: Speaker, ruling: Ruling): Line {
  const { scenario, presenter } = speaker;
  const { kind } = ruling;
  switch (kind.case) {
    case "pause":
      return { text: kind.value.paused ? "pauses the game" : "resumes the game" };
    case "setClocks":
      return { text: clocksText(scenario, kind.value) };
    case "giveSeat":
      return { text: seatText(speaker, kind.value) };
    case "changeSetting": {
      const [about, value] = settingText(speaker, kind.value);
      return { text: `changes “${about}” to ${value}` };
    }
    case "rewind":
      return { text: `rewinds the game to step ${kind.value.toStep}` };
    case "declare": {
      const { winner } = kind.value;
      return {
        text: `declares ${winner ? `a win for the ${armyOf(scenario, winner).name}` : "a draw"}`,
      };
    }
    case "destroy": {
      const feature = scenario.terrain?.features.find(({ id }) => id === kind.value.feature);
      const name = feature ? featureName(feature) : "a minefield";
      return {
        text: `${kind.value.restored ? "restores" : "destroys"} ${name}`,
        spots: feature?.points,
      };
    }
    default:
      return presenter.ruling(ruling) ?? { text: "makes a ruling" };
  }
}

/** A ruling, with its reason and whoever was told of it. */
export function tellRuling(speaker: Speaker, ruling: Ruling): Line {
  const { kind, hearers, reason } = ruling;
  const side = sideOfHearers(hearers);
  const only = side ? `the ${armyOf(speaker.scenario, side).name}` : "";
  const why = reason ? ` Reason: “${reason}”` : "";
  const look = { weight: "major", ruling: true } as const;
  if (kind.case === "dispatch") {
    const to = only || (hearers === Hearers.NOBODY ? "nobody" : "both sides");
    return { ...look, text: `A dispatch from the umpire to ${to}: “${kind.value.text}”${why}` };
  }
  const deed = deedOf(speaker, ruling);
  const told = hearers ? `, telling ${only ? `only ${only}` : "neither side"}` : "";
  return { ...deed, ...look, text: `The umpire ${deed.text}${told}.${why}` };
}

/** The log's line for an event that only an umpire brings about, in any rule set. */
export function narrateUmpire(context: NarrationContext, { kind }: Event): Line | undefined {
  switch (kind.case) {
    case "ruled":
      return tellRuling(context, kind.value);
    case "umpireAnswered":
      return { text: `The umpire answers for ${context.nameOf(kind.value.seat)}.`, ruling: true };
    case "settingChanged": {
      const [about, value] = settingText(context, kind.value);
      return { text: `${about}: ${value}, from now on.` };
    }
    case "rewound":
      return kind.value.side || takesUp(kind.value)
        ? undefined
        : { text: `The table is put back as it stood after step ${kind.value.toStep}.` };
    default:
      return undefined;
  }
}
