import { Side } from "@gen/core/v1/basics_pb";
import type { Analysis } from "@gen/v1/analysis_pb";
import { armyOf, count, enemyOf } from "@/lib/words";
import { chanceFor, gainFor, inPoints, type WeighedStep } from "./chances";
import type { History } from "./history";
import { sum } from "./prose";
import type { ReportAdapter } from "./report-adapter";
import { callsOff } from "./swings";

/** Dice or generalship, in whole points for one side: start + luck + play = result. */
export interface Reckoning {
  /** The winner; in a draw, the attacker. */
  side: Side;
  start: number;
  luck: number;
  play: number;
  result: number;
  /** Which counted for more, in one sentence. */
  verdict: string;
  /** How sure that is, in a few. */
  sureness: string;
}

/** Luck and play that differ by fewer points than this are not told apart, whatever the margins. */
const LEAST_DOUBT = 10;

function tellVerdict(
  { luck, play, result }: Pick<Reckoning, "luck" | "play" | "result">,
  doubt: number,
  army: string,
): string {
  const [dice, orders] = result === 100 ? [luck, play] : [Math.abs(luck), Math.abs(play)];
  if (Math.max(dice, orders) < LEAST_DOUBT)
    return "Neither dice nor play did much to change the odds that the battle began with.";
  if (Math.abs(dice - orders) < doubt)
    return "It cannot be told whether dice or play counted for more.";
  if (dice > orders)
    return orders <= -doubt
      ? `The dice won it for ${army}, against the run of play.`
      : "The dice counted for more than the play.";
  return dice <= -doubt
    ? `Play won it for ${army}, in spite of the dice.`
    : "Play counted for more than the dice.";
}

function tellLuck({ luck, usualLuck }: Analysis): string {
  if (usualLuck < 0.005) return "Next to nothing hung on the dice.";
  const strayed = Math.abs(luck) / usualLuck;
  const band = `With these rolls to make, luck stays within ${inPoints(usualLuck)} either way in two battles of three`;
  if (strayed <= 1) return `${band}, so this was ordinary luck.`;
  return strayed < 2
    ? `${band}, so this was more than usual, but not rare.`
    : `${band}, and goes as far as this in about one of twenty, or fewer.`;
}

export function reckoningOf(
  analysis: Analysis,
  steps: WeighedStep[],
  { result: ending }: History,
  { scenario }: ReportAdapter,
): Reckoning {
  const side = ending?.winner || Side.ATTACKER;
  const start = Math.round(100 * chanceFor(side, analysis.start));
  const luck = Math.round(100 * gainFor(side, analysis.luck)) || 0;
  const result = Math.round(100 * chanceFor(side, analysis.end));
  // It takes up the rounding, so that the figures add up as shown.
  const play = result - start - luck;
  const margins = steps.slice(0, -1).map(({ margin }) => margin);
  const margin = Math.max(1, Math.round((100 * sum(margins)) / Math.max(1, margins.length)));
  // What is misjudged of the rolls counts as play, and between equals that is seldom more than this.
  const doubt = Math.max(LEAST_DOUBT, margin, Math.round(100 * analysis.usualLuck));
  const calledOff = steps.findLast(callsOff);
  const unfought = calledOff ? calledOff.after - calledOff.before : 0;
  const how = ending?.typedIn
    ? "by the umpire's decision"
    : "because the battle was not fought out";
  const gainer = gainFor(side, unfought) > 0 ? side : enemyOf(side);
  return {
    side,
    start,
    luck,
    play,
    result,
    verdict: tellVerdict({ luck, play, result }, doubt, `the ${armyOf(scenario, side).name}`),
    sureness: [
      tellLuck(analysis),
      Math.abs(unfought) >= 0.01 &&
        `Play includes ${inPoints(unfought)} that the ${armyOf(scenario, gainer).name} gained ${how}.`,
      `Each chance is the computer's estimate, and may be out by about ${count(margin, "point")}. Each roll's worth is an estimate too, so a gap of under ${doubt} between luck and play means nothing.`,
    ]
      .filter(Boolean)
      .join(" "),
  };
}
