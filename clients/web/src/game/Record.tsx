import type { JSX } from "preact";
import { DescribeButton } from "@/screens/archive/Describe";
import { ExportMenu } from "@/screens/archive/ExportMenu";
import { RefightNote } from "./RefightNote";
import type { Showing } from "./showing";

type Props = { game: Showing };

/** A battle's title, and where it came from. */
export function Provenance({ game }: Props): JSX.Element {
  const { title, campaign, imported } = game.summary.value;
  const particulars = [
    title && game.scenario.title,
    campaign,
    imported && "Imported from a record",
  ];
  const subtitle = particulars.filter(Boolean).join(" · ");
  return (
    <>
      <div class="provenance">
        <h2>{game.title}</h2>
        {subtitle && <p class="hint">{subtitle}</p>}
      </div>
      <RefightNote game={game} />
    </>
  );
}

export function Sharing({ game: { summary } }: Props): JSX.Element {
  return (
    <>
      <ExportMenu game={summary.value} />
      <DescribeButton
        game={summary.value}
        onChanged={(changed) => {
          summary.value = changed;
        }}
      />
    </>
  );
}
