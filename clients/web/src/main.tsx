import "@fontsource/source-sans-3/latin-400.css";
import "@fontsource/source-sans-3/latin-600.css";
import "@fontsource/libre-caslon-text/latin-400.css";
import "@fontsource/libre-caslon-text/latin-400-italic.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { Route, Switch } from "wouter-preact";
import { connection } from "./net/connection";
import { GameScreen } from "./screens/GameScreen";
import { Home } from "./screens/Home";
import { Join } from "./screens/Join";
import { Manual, ScenarioGuide } from "./screens/Manual";
import { NewGame } from "./screens/NewGame";
import { DeadEnd } from "./screens/Page";
import { Upload } from "./screens/upload/Upload";

const screens = (
  <Switch>
    <Route path="/" component={Home} />
    <Route path="/new" component={NewGame} />
    <Route path="/join/:token">{({ token }) => <Join key={token} token={token} />}</Route>
    <Route path="/games/:id">{({ id }) => <GameScreen key={id} id={id} />}</Route>
    <Route path="/upload" component={Upload} />
    <Route path="/rules" component={Manual} />
    <Route path="/scenarios" component={ScenarioGuide} />
    <Route>
      <DeadEnd title="There is no such page">
        Check the address, or start from your battles.
      </DeadEnd>
    </Route>
  </Switch>
);

connection.start();
const root = document.getElementById("app");
if (root) render(screens, root);
