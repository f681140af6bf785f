import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "@/battle/game";
import { Log } from "@/battle/Log";
import { Sheet } from "@/battle/Sheet";
import { hasCompany } from "@/battle/talk/attendance";
import type { RuleSetScreens } from "@/kit/rule-set";
import type { Viewport } from "@/table/viewport";
import { About } from "./About";
import { Play } from "./Play";
import { Chat } from "./talk/Chat";

type Tab = "play" | "log" | "ranges" | "chat" | "about";

function ChatLabel({ game }: { game: Game }): JSX.Element {
  const unread = game.talk.unread.value.length;
  return (
    <>
      Chat{" "}
      {unread > 0 && (
        <span class="unread">
          {unread}
          <span class="unseen"> unread</span>
        </span>
      )}
    </>
  );
}

function tabsOf(game: Game): { value: Tab; label: ComponentChildren }[] {
  return [
    { value: "play", label: "Play" },
    { value: "log", label: "Log" },
    { value: "ranges", label: "Ranges" },
    ...(hasCompany(game) ? [{ value: "chat" as const, label: <ChatLabel game={game} /> }] : []),
    { value: "about", label: "Battle" },
  ];
}

interface Props {
  game: Game;
  screens: RuleSetScreens;
  viewport: Viewport;
  selected: ReadonlySignal<number>;
  children: ComponentChildren;
}

export function Panel({ game, screens, viewport, selected, children }: Props): JSX.Element {
  const [tab, setTab] = useState<Tab>("play");
  const [folded, setFolded] = useState(false);
  const show = (next: Tab): void => {
    setTab(next);
    setFolded(false);
  };
  /** Whatever needs the player brings her to the first tab, unless she is in mid-sentence. */
  const useShowPlayOn = (call: string | number | boolean | undefined): void =>
    useEffect(() => {
      const typing = tab === "chat" && !folded && game.talk.draft.peek() !== "";
      if (call && !typing) show("play");
    }, [call]);
  useShowPlayOn(game.promptTo(game.stream.value)?.id);
  useShowPlayOn(game.seating.playedFor);
  useShowPlayOn(game.view.progress?.result !== undefined);
  useShowPlayOn(game.offers.news);
  useShowPlayOn(game.seating.mainStream && game.summary.value.volunteer?.user?.id);
  useShowPlayOn(game.view.progress?.result?.typedIn?.corrected);
  useShowPlayOn(game.refusal.value);
  useShowPlayOn(game.hints.thinking);
  return (
    <Sheet
      label="Orders and log"
      tabs={tabsOf(game)}
      tab={tab}
      folded={folded}
      onShow={show}
      onFold={setFolded}
    >
      <Play game={game} orderForm={screens.orderForm} selected={selected}>
        {children}
      </Play>
      {tab === "ranges" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="about" aria-label="Ranges and bearings" tabIndex={0}>
          <screens.Ranges game={game} selected={selected} />
        </section>
      )}
      {tab === "chat" && !folded && <Chat game={game} />}
      {tab === "about" && <About game={game} />}
      <Log game={game} viewport={viewport} />
    </Sheet>
  );
}
