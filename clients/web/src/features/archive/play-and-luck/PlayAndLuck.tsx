import type { PlayedBattle } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { capitalised } from "@/lib/words";
import { Choice } from "@/ui/Choice";
import { AnalyseTheRest } from "./AnalyseTheRest";
import { averageInWords, averageOf, type Share, verdictOn } from "./averages";
import { BattleFigures } from "./BattleFigures";
import { TotalsChart } from "./TotalsChart";
import "./play-and-luck.css";

const SHARES: Share[] = ["play", "luck"];

const opponents = (computer: boolean): string =>
  computer ? "Against the computer" : "Against people";

function Averages({ battles }: { battles: PlayedBattle[] }): JSX.Element {
  return (
    <dl class="play-averages">
      {SHARES.map((share) => {
        const average = averageOf(battles.map((battle) => battle[share]));
        return (
          <div key={share} class="surface">
            <dt class={share}>{capitalised(share)}</dt>
            <dd>
              <strong>{averageInWords(average)}</strong> {verdictOn(share, average, battles.length)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

interface Props {
  /** At least one, the oldest first. */
  battles: PlayedBattle[];
  onAnalysed(): void;
}

/** A player's play apart from her luck. People and the computer are never averaged together. */
export function PlayAndLuck({ battles, onAnalysed }: Props): JSX.Element {
  const heading = useId();
  const against = (computer: boolean): PlayedBattle[] =>
    battles.filter(({ againstComputer }) => againstComputer === computer);
  const kinds = [false, true].filter((computer) => against(computer).length > 0);
  const [chosen, choose] = useState(false);
  const computer = kinds.includes(chosen) ? chosen : !chosen;
  const shown = against(computer);
  const analysed = shown.filter((battle) => battle.analysed);
  return (
    <section class="play-and-luck" aria-labelledby={heading}>
      <div>
        <h2 id={heading}>Play and luck</h2>
        <p>
          In each battle a player goes from some chance of winning to 100 for a win, 50 for a draw
          or 0 for a loss. Luck is the points that the dice gave. Play is the rest: what the
          player's orders gained, less what the other side's did.
        </p>
      </div>
      {kinds.length > 1 ? (
        <Choice
          legend="Opponents"
          hideLegend
          options={kinds.map((value) => ({ value, label: opponents(value) }))}
          value={computer}
          onChange={choose}
        />
      ) : (
        <p class="eyebrow">{opponents(computer)}</p>
      )}
      <AnalyseTheRest
        battles={shown.filter((battle) => !battle.analysed)}
        onAnalysed={onAnalysed}
      />
      {analysed.length > 0 && <Averages battles={analysed} />}
      {analysed.length > 1 && <TotalsChart battles={analysed} />}
      <BattleFigures key={opponents(computer)} battles={shown} />
    </section>
  );
}
