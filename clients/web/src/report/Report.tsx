import type { Review } from "@gen/v1/archive_pb";
import type { JSX } from "preact";
import { Verdict } from "@/replay/Verdict";
import { titleOf } from "@/screens/archive/names";

export function Report({ review: { game, audit } }: { review: Review }): JSX.Element {
  return (
    <article class="report">
      <h1>{game && titleOf(game)}</h1>
      {audit && <Verdict audit={audit} />}
    </article>
  );
}
