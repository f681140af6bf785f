import type { ScenarioFault } from "@gen/v1/library_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { connection } from "@/net/connection";
import { useAttempt } from "@/net/hooks";
import { uploadScenario } from "@/net/library";
import { Objection } from "@/ui/notes";
import { capitalised, count } from "@/words";
import { newGameAddress } from "../addresses";
import { NameForm } from "../NameForm";
import { Page, Waiting } from "../Page";
import { DropZone } from "./DropZone";
import { OwnScenarios } from "./OwnScenarios";
import "./upload.css";

interface Rejection {
  file: string;
  faults: ScenarioFault[];
}

function Faults({ file, faults }: Rejection): JSX.Element {
  return (
    <section class="faults" role="alert">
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

function Uploader(): JSX.Element {
  const [, navigate] = useLocation();
  const { busy, failure, attempt } = useAttempt();
  const [rejection, setRejection] = useState<Rejection>();
  const upload = (file: File): void =>
    attempt(async () => {
      setRejection(undefined);
      const { scenario, faults } = await uploadScenario(file);
      if (scenario) navigate(newGameAddress(scenario));
      else setRejection({ file: file.name, faults });
    });
  return (
    <>
      <DropZone busy={busy} onFile={upload}>
        YAML or JSON, up to 1 MB.
      </DropZone>
      <Objection reason={failure} />
      {rejection && <Faults {...rejection} />}
      <OwnScenarios />
    </>
  );
}

export function Upload(): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>Opening the club room…</Waiting>;
  return (
    <Page title="Upload a scenario">
      <div class="column upload">
        <h1>Upload a scenario</h1>
        <p>
          A scenario is a text file that sets out the table, the forces and how the battle is won.
          Only you can start a battle from yours. A file of the same name replaces the old one.
        </p>
        {user ? <Uploader /> : <NameForm submit="Go on" onNamed={() => {}} />}
        <section>
          <h2 class="eyebrow">Writing one</h2>
          <p>
            Copy the example in <Link href="/scenarios">the guide to scenario files</Link> into any
            text editor, and change it. If you have the Halfbound program,{" "}
            <code>halfbound scenario show NAME</code> prints any battle that comes with it.
          </p>
        </section>
      </div>
    </Page>
  );
}
