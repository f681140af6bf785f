import type { PlayedBattle } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { reportAddress } from "@/battle/review/review";
import { dateOf } from "@/lib/dates";
import { ColumnHeadings } from "@/ui/ColumnHeadings";
import { ShowMore } from "@/ui/ShowMore";
import { inPoints, signed } from "./averages";

const ROWS_AT_A_TIME = 10;

function resultInWords(end: number): string {
  if (end === 50) return "Drew";
  return end > 50 ? "Won" : "Lost";
}

function Figures({ battle }: { battle: PlayedBattle }): JSX.Element {
  if (!battle.analysed) return <td colSpan={4}>Not analysed</td>;
  const { start, play, luck, end } = inPoints(battle);
  return (
    <>
      <td>{start}%</td>
      <td class="play">{signed(play)}</td>
      <td class="luck">{signed(luck)}</td>
      <td>{resultInWords(end)}</td>
    </>
  );
}

/** `battles` has the oldest first, and the table the latest. */
export function BattleFigures({ battles }: { battles: PlayedBattle[] }): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const rows = battles.slice(-shown).reverse();
  return (
    <>
      <table class="surface battle-figures">
        <caption class="unseen">Each battle's play and luck, the latest first</caption>
        <ColumnHeadings names={["Battle", "Chance at start", "Play", "Luck", "Result"]} />
        <tbody>
          {rows.map((battle) => (
            <tr key={battle.gameId}>
              <th scope="row">
                <Link href={reportAddress(battle.gameId)}>
                  {battle.title}{" "}
                  <small>
                    {battle.army}, {dateOf(battle.endedMs)}
                  </small>
                </Link>
              </th>
              <Figures battle={battle} />
            </tr>
          ))}
        </tbody>
      </table>
      <ShowMore
        of="battles"
        onClick={shown < battles.length ? () => setShown(shown + ROWS_AT_A_TIME) : undefined}
      />
    </>
  );
}
