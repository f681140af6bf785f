import type { ScenarioFault } from "@gen/v1/library_pb";
import type { Scenario } from "@gen/v1/play_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { connection } from "@/net/connection";
import { useAttempt } from "@/net/hooks";
import { uploadScenario } from "@/net/library";
import { Objection } from "@/ui/notes";
import { capitalised, count } from "@/words";
import { NameForm } from "../NameForm";
import { DropZone } from "./DropZone";
import "./upload.css";

interface Rejection {
  file: string;
  faults: ScenarioFault[];
}

function Faults({ file, faults }: Rejection): JSX.Element {
  return (
    <section class="callout faulty faults" role="alert">
      <h2>
        {file} has {count(faults.length, "fault")}
      </h2>
      <ul>
        {faults.map(({ line, cause }, index) => (
          <li key={index}>
            <b>{line ? `Line ${line}` : "The file"}</b> <span>{capitalised(cause)}</span>
          </li>
        ))}
      </ul>
      <p>Mend the file, save it, and choose it again.</p>
    </section>
  );
}

/** Keeps a file as the user's own, or lists its faults. A newcomer is first asked her name. */
export function Uploader({ onKept }: { onKept(scenario: Scenario): void }): JSX.Element {
  const { busy, failure, attempt } = useAttempt();
  const [rejection, setRejection] = useState<Rejection>();
  const upload = (file: File): void =>
    attempt(async () => {
      setRejection(undefined);
      const { scenario, faults } = await uploadScenario(file);
      if (scenario) onKept(scenario);
      else setRejection({ file: file.name, faults });
    });
  if (!connection.user.value) return <NameForm submit="Go on" onNamed={() => {}} />;
  return (
    <>
      <DropZone busy={busy} onFile={upload}>
        YAML or JSON, up to 1 MB. A file of the same name as one of yours is its next revision.
      </DropZone>
      <Objection reason={failure} />
      {rejection && <Faults {...rejection} />}
    </>
  );
}
