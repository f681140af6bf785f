import type { PlayedBattle } from "@gen/v1/archive_pb";
import { count } from "@/lib/words";

export interface Average {
  mean: number;
  /** The true mean is within this much of it, 19 times in 20. Absent for too few battles. */
  margin?: number;
}

/** A few battles can agree closely by chance, and would then give a narrow margin. */
const FEWEST_TO_JUDGE = 5;

/** Student's t at 97.5%, by Fisher's expansion. It is within 0.5% from four degrees of freedom. */
const studentsT = (freedom: number): number =>
  1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;

/** There must be at least one figure. */
export function averageOf(figures: number[]): Average {
  const size = figures.length;
  const mean = figures.reduce((sum, figure) => sum + figure, 0) / size;
  if (size < FEWEST_TO_JUDGE) return { mean };
  const variance = figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0) / (size - 1);
  return { mean, margin: studentsT(size - 1) * Math.sqrt(variance / size) };
}

/** A point is one in a hundred of the chance of winning. */
export const pointsOf = (chance: number): number => Math.round(chance * 100);

/** "+12", "−3" or "0". */
export function signed(points: number): string {
  if (points === 0) return "0";
  return points > 0 ? `+${points}` : `−${-points}`;
}

/** A battle's figures in whole points. Play takes up the rounding, so that they add up. */
export function inPoints({ start, luck, end }: PlayedBattle) {
  const rounded = { start: pointsOf(start), luck: pointsOf(luck), end: pointsOf(end) };
  return { ...rounded, play: rounded.end - rounded.start - rounded.luck };
}

export function averageInWords({ mean, margin }: Average): string {
  const doubt = margin === undefined ? "" : `, give or take ${pointsOf(margin)}`;
  return `${signed(pointsOf(mean))} a battle${doubt}`;
}

const VERDICTS = {
  play: {
    above: "Better than the other side's, by more than chance would give.",
    below: "Worse than the other side's, by more than chance would give.",
    level: "So far it cannot be told from the other side's.",
  },
  luck: {
    above: "The dice have been kinder than is usual.",
    below: "The dice have been harsher than is usual.",
    level: "That is no more than dice usually give or take.",
  },
};

export type Share = keyof typeof VERDICTS;

export function verdictOn(share: Share, { mean, margin }: Average, battles: number): string {
  if (margin === undefined) {
    const are = battles === 1 ? "is" : "are";
    return `${count(battles, "battle")} ${are} too few to judge by. It takes ${FEWEST_TO_JUDGE}.`;
  }
  // As they are shown, so that the verdict never contradicts the figures beside it.
  if (Math.abs(pointsOf(mean)) <= pointsOf(margin)) return VERDICTS[share].level;
  return VERDICTS[share][mean > 0 ? "above" : "below"];
}

/** The total in points before the first battle, and after each. */
export function runningTotals(battles: PlayedBattle[], share: Share): number[] {
  let total = 0;
  const after = battles.map((battle) => {
    total += inPoints(battle)[share];
    return total;
  });
  return [0, ...after];
}
