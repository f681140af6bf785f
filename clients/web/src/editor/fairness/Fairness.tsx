import { TrialStatus } from "@gen/v1/library_pb";
import { Scale } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAttempt } from "@/net/hooks";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Objection } from "@/ui/notes";
import { count } from "@/words";
import { checked, checking, faults, text } from "../store";
import { Findings } from "./Findings";
import { judge } from "./judgement";
import { begin, cancel, isRunning, type Run, run } from "./trial";
import "./fairness.css";

const SIZES = [10, 40, 100, 400, 1000].map((value) => ({
  value,
  label: value.toLocaleString("en-GB"),
}));
const USUAL_SIZE = 100;

function Start(): JSX.Element {
  const [games, setGames] = useState(run.value?.trial.games ?? USUAL_SIZE);
  const { busy, failure, attempt } = useAttempt();
  const scenario = checked.value;
  const found = checking.value ? 0 : faults.value.length;
  return (
    <>
      <Choice legend="Games to play" options={SIZES} value={games} onChange={setGames} />
      <Button
        look="primary"
        icon={Scale}
        disabled={!scenario || busy}
        onClick={() => scenario && attempt(() => begin(text.value, scenario, games))}
      >
        {run.value ? "Run it again" : "Run the trial"}
      </Button>
      {found > 0 && <p>Mend the draft's {count(found, "fault")} first.</p>}
      <Objection reason={failure} />
    </>
  );
}

function Progress({ trial: { played, games }, unheard }: Run): JSX.Element {
  const { failure, attempt } = useAttempt();
  return (
    <>
      <div class="trial-progress">
        <label>
          Played {played} of {games}
          <progress value={played} max={games} />
        </label>
        <Button onClick={() => attempt(cancel)}>Cancel</Button>
      </div>
      {unheard && <p>The server is not answering. This page will keep asking.</p>}
      <Objection reason={failure} />
    </>
  );
}

function Outcome({ trial, scenario }: Run): JSX.Element {
  const { status, played, games, whyStopped } = trial;
  const judgement = judge(trial, scenario);
  return (
    <div class={`trial-verdict ${judgement?.tone ?? "unsure"}`}>
      {judgement && <h3>{judgement.headline}</h3>}
      {judgement && <p>{judgement.advice}</p>}
      <small>
        {status === TrialStatus.DONE
          ? `From ${count(played, "game")}.`
          : `Stopped after ${played} of ${games} games. ${whyStopped}`}
      </small>
    </div>
  );
}

export function Fairness(): JSX.Element {
  const now = run.value;
  const running = now && isRunning(now.trial);
  return (
    <div class="fairness">
      <h2>Is it fair?</h2>
      {!now && (
        <p>
          The computer plays the draft against itself, many times over. People play otherwise, so
          take what it finds as a guide.
        </p>
      )}
      {running ? <Progress {...now} /> : <Start />}
      <div role="status">
        {now && now.text !== text.value && (
          <p class="callout">The draft has changed since this trial began.</p>
        )}
        {now && !running && <Outcome {...now} />}
      </div>
      {now && now.trial.played > 0 && <Findings trial={now.trial} scenario={now.scenario} />}
    </div>
  );
}
