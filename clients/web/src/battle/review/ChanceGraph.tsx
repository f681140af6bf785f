import { Side } from "@gen/core/v1/basics_pb";
import { type Analysis, Judgement } from "@gen/v1/analysis_pb";
import type { JSX } from "preact";
import { clamp, type Spot } from "@/table/geometry";
import "./chance-graph.css";

interface Props {
  analysis: Analysis;
  width: number;
  height: number;
  /** How far along a step lies, from 0 to 1. By default the steps are evenly spaced. */
  shareOf?(step: number): number;
  colourOf(side: Side): string;
  /** The graph in words. */
  label: string;
}

/** A mark's radius, which is also kept clear above and below the curve. */
const MARK = 5;

const outline = (spots: Spot[]): string =>
  spots.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/**
 * The attacker's chance of winning, step by step, with its margin as a band. A key roll is a disc,
 * and a key decision a diamond, which is hollow if the difference may be noise.
 */
export function ChanceGraph(props: Props): JSX.Element {
  const { analysis, width, height, colourOf, label } = props;
  const { steps, rolls, decisions } = analysis;
  const span = Math.max(1, (steps.at(-1)?.step ?? 1) - 1);
  const shareOf = props.shareOf ?? ((step: number): number => (step - 1) / span);
  const spot = (step: number, chance: number): Spot => ({
    x: shareOf(step) * width,
    y: MARK + (1 - clamp(chance, 0, 1)) * (height - 2 * MARK),
  });
  const curve = (of: (chance: number, margin: number) => number): Spot[] =>
    steps.map(({ step, attackerChance, margin }) => spot(step, of(attackerChance, margin)));
  const level = curve(() => 0.5);
  const ends = [...level.slice(-1), ...level.slice(0, 1)];
  const lead = (side: Side, beyond: (a: number, b: number) => number): JSX.Element => (
    <polygon
      class="chance-lead"
      style={{ color: colourOf(side) }}
      points={outline([...curve((chance) => beyond(chance, 0.5)), ...ends])}
    />
  );
  const band = [
    ...curve((chance, margin) => chance + margin),
    ...curve((chance, margin) => chance - margin).reverse(),
  ];
  const markAt = (step: number): string => {
    const { x, y } = spot(step, steps.find((each) => each.step === step)?.attackerChance ?? 0.5);
    return `translate(${x} ${y})`;
  };
  return (
    <svg class="chance-graph" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {lead(Side.ATTACKER, Math.max)}
      {lead(Side.DEFENDER, Math.min)}
      <polygon class="chance-band" points={outline(band)} />
      <line class="chance-even" x2={width} y1={height / 2} y2={height / 2} />
      <polyline class="chance-curve" points={outline(curve((chance) => chance))} />
      {rolls.map(({ step, expected, after }) => (
        <circle
          key={step}
          class="chance-mark"
          style={{ color: colourOf(after > expected ? Side.ATTACKER : Side.DEFENDER) }}
          transform={markAt(step)}
          r={MARK - 1}
        />
      ))}
      {decisions.map(({ step, side, judgement }) => (
        <path
          key={`${step} ${side}`}
          class={judgement === Judgement.UNSPECIFIED ? "chance-mark unsure" : "chance-mark"}
          style={{ color: colourOf(side) }}
          transform={markAt(step)}
          d="M0-6 6 0 0 6-6 0z"
        />
      ))}
    </svg>
  );
}
