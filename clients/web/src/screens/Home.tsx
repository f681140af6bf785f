import type { JSX } from "preact";
import { Link, useLocation } from "wouter-preact";
import { connection } from "@/net/connection";
import { useLoaded } from "@/net/hooks";
import { listScenarios } from "@/net/scenarios";
import { ScenarioMap } from "@/table/ScenarioMap";
import { MyGames } from "./MyGames";
import { NameForm } from "./NameForm";
import { Page, Waiting } from "./Page";

function Welcome(): JSX.Element {
  const [, navigate] = useLocation();
  const scenario = useLoaded(listScenarios).value?.[0];
  return (
    <Page title="">
      <div class="spread">
        <div>
          <h1>
            The table is laid. <br /> Bring a friend.
          </h1>
          <p class="lead">
            Fight a miniatures battle from two armchairs. Halfbound holds the tape, deals the cards
            and rolls the dice, and keeps your place for as long as you like.
          </p>
          <NameForm submit="Choose a battle" onNamed={() => navigate("/new")} />
          <p class="aside">
            You need not know <Link href="/rules">the rules</Link>, which are Wally Simon's: the
            table shows what you can do, and the odds, before you commit.
          </p>
        </div>
        {scenario && <ScenarioMap scenario={scenario} />}
      </div>
    </Page>
  );
}

export function Home(): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>Opening the club room…</Waiting>;
  return user ? <MyGames user={user} /> : <Welcome />;
}
