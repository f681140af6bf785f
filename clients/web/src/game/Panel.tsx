import { ChevronDown, ChevronUp } from "lucide-preact";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { connection } from "@/net/connection";
import type { Viewport } from "@/table/viewport";
import { IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Objection } from "@/ui/notes";
import { About } from "./About";
import { Invitation } from "./Briefing";
import type { Game } from "./game";
import { Log } from "./Log";
import { Objectives } from "./Objectives";
import { Outcome } from "./Outcome";
import { Absentee, PlayedFor } from "./StandIn";
import { StandingOrders } from "./standing-orders";
import "./panel.css";
import "./sections.css";

const TABS = [
  { value: "play", label: "Play" },
  { value: "log", label: "Log" },
  { value: "about", label: "Battle" },
];

/** When the control that had the focus is taken away, the keyboard carries on from here. */
function useKeptFocus(): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let typing = false;
    const listening = new AbortController();
    const note = ({ type }: Event): void => {
      typing = type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"]) {
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    const observer = new MutationObserver(() => {
      if (typing && document.activeElement === document.body)
        ref.current?.focus({ preventScroll: true });
    });
    if (ref.current) observer.observe(ref.current, { childList: true, subtree: true });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
  return ref;
}

function Play({ game, children }: { game: Game; children: ComponentChildren }): JSX.Element {
  const ref = useKeptFocus();
  const asked = game.prompt.value?.id;
  useEffect(() => ref.current?.scrollTo(0, 0), [asked]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="play" ref={ref} tabIndex={0} aria-label="Play" aria-busy={game.sending.value}>
      <Objection reason={game.refusal.value} />
      {game.sending.value && connection.state.value !== "online" && (
        <p class="notice">Your order will be sent as soon as the server answers again.</p>
      )}
      <Outcome game={game} />
      {game.awaited && !game.awaited.computer && <Invitation game={game} />}
      {game.isComputer(game.side) ? (
        <PlayedFor game={game} />
      ) : (
        <>
          {children}
          <StandingOrders game={game} />
          <Absentee game={game} />
        </>
      )}
      <Objectives game={game} />
    </section>
  );
}

interface Props {
  game: Game;
  viewport: Viewport;
  children: ComponentChildren;
}

/** Beside the table, or a sheet beneath it on an upright screen. */
export function Panel({ game, viewport, children }: Props): JSX.Element {
  const [tab, setTab] = useState("play");
  const [folded, setFolded] = useState(false);
  const show = (next: string): void => {
    setTab(next);
    setFolded(false);
  };
  const asked = game.promptTo(game.feed.value)?.id;
  useEffect(() => (asked === undefined ? undefined : show("play")), [asked]);
  const handedOver = game.isComputer(game.side);
  useEffect(() => (handedOver ? show("play") : undefined), [handedOver]);
  const over = game.view.progress?.result !== undefined;
  useEffect(() => (over ? show("play") : undefined), [over]);
  return (
    <aside class={`panel showing-${tab} ${folded ? "folded" : ""}`} aria-label="Orders and log">
      <div class="panel-tabs">
        <Choice
          legend="Show"
          hideLegend
          options={TABS}
          value={folded ? undefined : tab}
          onChange={show}
        />
        <IconButton
          icon={folded ? ChevronUp : ChevronDown}
          label={folded ? "Raise the sheet" : "Lower the sheet"}
          onClick={() => setFolded(!folded)}
        />
      </div>
      <Play game={game}>{children}</Play>
      {tab === "about" && <About game={game} />}
      <Log game={game} viewport={viewport} />
    </aside>
  );
}
