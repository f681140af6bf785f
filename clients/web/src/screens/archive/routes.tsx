import type { JSX } from "preact";
import { Route, Switch } from "wouter-preact";
import { connection } from "@/net/connection";
import { SignInLink } from "../Masthead";
import { NameForm } from "../NameForm";
import { Leaflet, Waiting } from "../Page";
import { Archive } from "./Archive";
import { Import } from "./Import";
import { PlayerPage } from "./PlayerPage";

function Stranger(): JSX.Element {
  return (
    <Leaflet title="The archive is for members">
      <p>
        It holds the club's battles, to search, replay and argue over. Already a member?{" "}
        <SignInLink>Sign in here</SignInLink>. Otherwise a name is all that you need.
      </p>
      <NameForm submit="Go on" onNamed={() => {}} />
    </Leaflet>
  );
}

export function ArchiveScreens(): JSX.Element {
  const me = connection.user.value;
  if (me === undefined) return <Waiting>Opening the archive…</Waiting>;
  if (me === null) return <Stranger />;
  return (
    <Switch key={me.id}>
      <Route path="/players/:id">{({ id }) => <PlayerPage key={id} id={id} me={me} />}</Route>
      <Route path="/archive/import">
        <Import me={me} />
      </Route>
      <Route>
        <Archive me={me} />
      </Route>
    </Switch>
  );
}
