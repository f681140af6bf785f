import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation, useSearch } from "wouter-preact";
import { connection } from "@/net/connection";
import { NameForm } from "@/screens/NameForm";
import { Leaflet, Waiting } from "@/screens/Page";
import { blank, type Draft } from "./draft";
import { Editor } from "./Editor";
import { From, Start, TakingUp } from "./Start";
import { author, keepStored } from "./storage";
import { open } from "./store";
import { restorePicture } from "./terrain/picture";
import "./editor.css";

function Beginning({ onTake }: { onTake(next: Draft): void }): JSX.Element {
  const [next, setNext] = useState<Draft>();
  if (next) return <TakingUp next={next} onTake={() => onTake(next)} />;
  return <Start onBlank={(rules) => setNext(blank(rules))} />;
}

function Studio({ user }: { user: string }): JSX.Element | null {
  const [query, [, go]] = [new URLSearchParams(useSearch()), useLocation()];
  const [restored, setRestored] = useState(false);
  useLayoutEffect(() => {
    setRestored(true);
    void restorePicture(user);
    return keepStored(user);
  }, [user]);
  const name = query.get("from") ?? undefined;
  const take = (next: Draft): void => {
    batch(() => {
      open(next, { name });
      author.value = user;
    });
    go("/editor", { replace: true });
  };
  if (!restored) return null;
  if (name) return <From key={name} name={name} onTake={take} />;
  return query.has("new") || !author.value ? <Beginning onTake={take} /> : <Editor />;
}

/** `/editor` resumes the draft, `?new` begins another, and `?from=NAME` opens a scenario. */
export function EditorScreen(): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>One moment…</Waiting>;
  if (user) return <Studio key={user.id} user={user.id} />;
  return (
    <Leaflet title="Draw a battle">
      <NameForm submit="Go on" onNamed={() => {}} />
    </Leaflet>
  );
}
