import { Eyes } from "@gen/v1/archive_pb";
import { Visibility } from "@gen/v1/summary_pb";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EmbedCode } from "@/battle/posting/EmbedCode";
import type { PicturesProps } from "@/battle/posting/posting";
import { scenarioOf } from "@/battle/review/review";
import { titleOf } from "@/battle/summary/names";
import { useRuleSets } from "@/kit/rule-sets";
import { reasonOf } from "@/net/connection";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { download } from "@/ui/download";
import { InfoDialog } from "@/ui/InfoDialog";
import { Objection } from "@/ui/notes";
import { dataAddressOf } from "./canvas";
import { stemOf } from "./file-name";
import { partInSight, wholeTable } from "./frames";
import { gifOf } from "./gif";
import { MakingNote } from "./MakingNote";
import { pngOf } from "./png";
import { SecretsNote } from "./SecretsNote";
import { useMaking } from "./use-making";

const FRAMINGS = [
  { value: "whole", label: "The whole table" },
  { value: "part", label: "The part in sight" },
];

interface Drawn {
  png?: Blob;
  address?: string;
  failure?: string;
}

/** Draws afresh whenever the key changes. */
function useDrawn(draw: () => Promise<Blob>, key: string): Drawn {
  const [drawn, setDrawn] = useState<Drawn & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    draw()
      .then(async (png): Promise<Drawn> => ({ png, address: await dataAddressOf(png) }))
      .catch((error: unknown): Drawn => ({ failure: reasonOf(error) }))
      .then((outcome) => wanted && setDrawn({ ...outcome, key }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return drawn.key === key ? drawn : {};
}

/** Offers a step as a PNG, the battle as a GIF, and a public battle's replay to embed. */
export function PicturesDialog(props: PicturesProps): JSX.Element {
  const { review, game, index, view, inSight, onClose } = props;
  const ruleSets = useRuleSets();
  const making = useMaking();
  const [framing, setFraming] = useState("whole");
  const table = wholeTable(scenarioOf(review).terrain);
  const part = partInSight(inSight, table);
  const title = titleOf(game);
  const subject = { review, title, frame: (framing === "part" && part) || table };
  const { png, address, failure } = useDrawn(
    () => pngOf(subject, { index, view }, ruleSets),
    framing,
  );
  const stem = stemOf(title);
  const savePng = (): void =>
    png && download(`${stem}-step-${review.steps[index]?.number}.png`, png);
  const saveGif = (): void =>
    making.save(`${stem}.gif`, (pause) => gifOf(subject, ruleSets, pause));
  return (
    <InfoDialog title="Something to post" onClose={onClose}>
      {review.eyes !== Eyes.ONLOOKER && <SecretsNote game={game} />}
      <div class="posting-preview" aria-busy={!address && !failure}>
        {address && <img src={address} alt="This step, as it will be saved" />}
        {!address && (failure ? <Objection reason={failure} /> : <p>Drawing this step…</p>)}
      </div>
      {part && (
        <Choice legend="Show" hideLegend options={FRAMINGS} value={framing} onChange={setFraming} />
      )}
      <div class="posting-files">
        <Button look="primary" icon={Download} disabled={!png} onClick={savePng}>
          This step, as a PNG
        </Button>
        <Button icon={Download} disabled={making.done !== undefined} onClick={saveGif}>
          The battle, as a GIF
        </Button>
      </div>
      <MakingNote making={making} what="the battle" />
      {game.visibility === Visibility.PUBLIC ? (
        <div class="posting-embed">
          <small>Paste this into a page of your own, to show the replay there.</small>
          <EmbedCode game={game} />
        </div>
      ) : (
        <small>The replay of a public battle can also be embedded in another site.</small>
      )}
    </InfoDialog>
  );
}
