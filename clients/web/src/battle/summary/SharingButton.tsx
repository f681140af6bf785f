import { Limit } from "@gen/core/v1/limits_pb";
import { type GameSummary, Visibility } from "@gen/v1/summary_pb";
import { PenLine } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { searchGames } from "@/net/archive";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { CampaignLink } from "@/widgets/CampaignLink";
import { Form, type FormValues } from "@/widgets/forms/Form";
import { Field } from "@/widgets/forms/fields";
import { InvitationLink } from "@/widgets/InvitationLink";
import { EmbedCode } from "../posting/EmbedCode";
import { useCover } from "../posting/use-cover";
import { VISIBILITIES, VISIBILITY } from "./visibility";
import "@/widgets/record-dialogs.css";

interface Props {
  game: GameSummary;
  onChanged(game: GameSummary): void;
}

/** Suggests the campaigns in use, so that no campaign is split between two spellings. */
function CampaignField({ campaign }: { campaign: string }): JSX.Element {
  const list = useId();
  const { value } = useLoaded(() => searchGames({}));
  return (
    <>
      <Field
        label="Campaign"
        hint="Battles with the same campaign can be listed together."
        name="campaign"
        list={list}
        autocomplete="off"
        maxLength={Limit.TITLE}
        defaultValue={campaign}
      />
      <datalist id={list}>
        {value?.campaigns.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function SharingDialog({ game, onChanged, onClose }: Props & { onClose(): void }): JSX.Element {
  // The game as last saved, so that only the fields that were changed are sent.
  const [saved, setSaved] = useState(game);
  const [chosen, setChosen] = useState<Visibility>();
  const visibility = chosen ?? game.visibility;
  const linked = visibility === Visibility.PUBLIC && game.visibility === Visibility.PUBLIC;
  useCover(saved);
  const save = async ({ text }: FormValues): Promise<string | undefined> => {
    const [title, campaign] = [text("title").trim(), text("campaign").trim()];
    const only = [
      title !== saved.title && "title",
      !game.campaignId && campaign !== saved.campaign && "campaign",
      chosen !== undefined && "visibility",
    ].flatMap((field) => field || []);
    if (only.length === 0) {
      onClose();
      return undefined;
    }
    const value = { gameId: game.id, title, campaign, visibility, only };
    const changed = await connection.ask({ case: "describeGame", value }, "gameSummary");
    setSaved(changed);
    onChanged(changed);
    setChosen(undefined);
    // A battle that has just been made public stays open, for its link to be copied.
    if (visibility !== Visibility.PUBLIC || linked) onClose();
    return "Saved. The link now works for anyone.";
  };
  return (
    <Dialog title="Title and sharing" onClose={onClose}>
      <Form submit="Save" onSubmit={save} more={<Button onClick={onClose}>Close</Button>}>
        <Field
          label="Title"
          name="title"
          placeholder={game.standing?.title}
          autocomplete="off"
          maxLength={Limit.TITLE}
          defaultValue={saved.title}
        />
        {game.campaignId ? (
          <CampaignLink game={game} />
        ) : (
          <CampaignField campaign={saved.campaign} />
        )}
        <div class="audience">
          <Choice
            legend="Who may see it"
            options={VISIBILITIES.map((value) => ({ value, label: VISIBILITY[value].name }))}
            value={visibility}
            onChange={setChosen}
          />
          <small>{VISIBILITY[visibility].meaning}</small>
          {linked && (
            <InvitationLink
              url={`${location.origin}/games/${game.id}/replay`}
              label="Public link"
            />
          )}
          {linked && <EmbedCode game={game} />}
        </div>
      </Form>
    </Dialog>
  );
}

/** Renders nothing for a user who may not change the game's title and sharing. */
export function SharingButton(props: Props): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!props.game.mayDescribe) return null;
  return (
    <>
      <Button icon={PenLine} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Title and sharing
      </Button>
      {open && <SharingDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
