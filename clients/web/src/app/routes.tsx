import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Route, Switch } from "wouter-preact";
import { connection } from "@/net/connection";
import { MembersOnly } from "@/widgets/access/MembersOnly";
import { NoSuchPage, Waiting } from "@/widgets/Page";

/** A route's screen, whose code is fetched when it is first shown with the server in reach. */
function screen<P extends object>(
  load: () => Promise<ComponentType<P>>,
  meanwhile: JSX.Element | null = <Waiting>One moment…</Waiting>,
): ComponentType<P> {
  const loaded = signal<ComponentType<P>>();
  return (props) => {
    const Screen = loaded.value;
    const wanted = !Screen && connection.state.value !== "offline";
    useEffect(() => {
      if (wanted) load().then((code) => (loaded.value = code), console.warn);
    }, [wanted]);
    return Screen ? <Screen {...props} /> : meanwhile;
  };
}

const GameScreen = screen(async () => (await import("@/features/play/GameScreen")).GameScreen);
const Home = screen(async () => (await import("@/features/lobby/Home")).Home);
const NewGame = screen(async () => (await import("@/features/lobby/NewGame")).NewGame);
const Join = screen(async () => (await import("@/features/lobby/Join")).Join);
const Upload = screen(async () => (await import("@/features/library/Upload")).Upload);
const Library = screen(async () => {
  const [{ Library: Scenarios }, { KeptCampaigns }] = await Promise.all([
    import("@/features/library/Library"),
    import("@/features/campaign/file/KeptCampaigns"),
  ]);
  return () => (
    <Scenarios>
      <KeptCampaigns />
    </Scenarios>
  );
});
const AccountScreens = screen(
  async () => (await import("@/features/account/routes")).AccountScreens,
);
const ReplayScreen = screen(
  async () => (await import("@/features/replay/ReplayScreen")).ReplayScreen,
);
const EditorScreen = screen(
  async () => (await import("@/features/editor/EditorScreen")).EditorScreen,
);
const CampaignEditorScreen = screen(
  async () =>
    (await import("@/features/editor/campaign/CampaignEditorScreen")).CampaignEditorScreen,
);
const Admin = screen(async () => (await import("@/features/admin/Admin")).Admin);
const ReportScreen = screen(
  async () => (await import("@/features/report/ReportScreen")).ReportScreen,
);
const ArchiveScreens = screen(
  async () => (await import("@/features/archive/routes")).ArchiveScreens,
);
const CampaignScreens = screen(
  async () => (await import("@/features/campaign/routes")).CampaignScreens,
);
const RealTableScreens = screen(
  async () => (await import("@/features/real-table/routes")).RealTableScreens,
);
const Manual = screen(async () => (await import("@/features/manual/Manual")).Manual);
const Enlist = screen(async () => (await import("@/features/campaign/list/Enlist")).Enlist);
/** It is no route, and never shows the site's masthead. */
export const Embed = screen(
  async () => (await import("@/features/replay/embed/EmbedScreen")).EmbedScreen,
  null,
);

const ARCHIVE_ADDRESSES = /^\/(?:archive(?:\/honours|\/import)?|players\/[^/]+)\/?$/;
const ACCOUNT_ADDRESSES =
  /^\/(?:(?:account|sign-in|sign-up|forgotten-password)|(?:claim|reset|confirm|welcome)\/[^/]+)\/?$/;

export function Routes(): JSX.Element {
  return (
    <Switch>
      <Route path="/">
        <MembersOnly>
          <Home />
        </MembersOnly>
      </Route>
      <Route path="/new">
        <MembersOnly>
          <NewGame />
        </MembersOnly>
      </Route>
      <Route path="/games/:id">{({ id }) => <GameScreen key={id} id={id} />}</Route>
      <Route path="/games/:id/report">{({ id }) => <ReportScreen key={id} id={id} />}</Route>
      <Route path="/games/:id/replay/:step?">
        {({ id, step }) => <ReplayScreen id={id} step={step} />}
      </Route>
      <Route path={/^\/(?:table\/(?:kit|log)|games\/[^/]+\/result)\/?$/}>
        <MembersOnly>
          <RealTableScreens />
        </MembersOnly>
      </Route>
      <Route path="/library">
        <MembersOnly>
          <Library />
        </MembersOnly>
      </Route>
      <Route path="/upload">
        <MembersOnly>
          <Upload />
        </MembersOnly>
      </Route>
      <Route path="/editor">
        <MembersOnly>
          <EditorScreen />
        </MembersOnly>
      </Route>
      <Route path={ARCHIVE_ADDRESSES}>
        <MembersOnly>
          <ArchiveScreens />
        </MembersOnly>
      </Route>
      <Route path="/campaigns/:id/file">
        {({ id }) => (
          <MembersOnly>
            <CampaignEditorScreen key={id} id={id} />
          </MembersOnly>
        )}
      </Route>
      <Route path="/campaigns/*?">
        <MembersOnly>
          <CampaignScreens />
        </MembersOnly>
      </Route>
      <Route path="/enlist/:token">{({ token }) => <Enlist key={token} token={token} />}</Route>
      <Route path="/join/:token">{({ token }) => <Join key={token} token={token} />}</Route>
      <Route path="/rules">
        <Manual name="rules" />
      </Route>
      <Route path="/scenarios">
        <Manual name="scenarios" />
      </Route>
      <Route path="/campaign-guide">
        <Manual name="campaigns" />
      </Route>
      <Route path="/letters-guide">
        <Manual name="letters" />
      </Route>
      <Route path="/roster-guide">
        <Manual name="rosters" />
      </Route>
      <Route path={ACCOUNT_ADDRESSES}>
        <AccountScreens />
      </Route>
      <Route path={/^\/club(?:\/battles|\/channel|\/server)?\/?$/}>
        <Admin />
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
