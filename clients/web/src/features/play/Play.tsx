import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "@/battle/game";
import { Objectives } from "@/battle/Objectives";
import { AdviceNote } from "@/kit/advice/AdviceNote";
import type { OrderForm } from "@/kit/rule-set";
import { connection } from "@/net/connection";
import { Objection } from "@/ui/notes";
import { VisibilityNotice } from "@/widgets/VisibilityNotice";
import { ClockNotice } from "./clocks/Clocks";
import { DeadlineNotice } from "./clocks/DeadlineNotice";
import { Invitations } from "./Invitation";
import { Outcome } from "./Outcome";
import { OfferNotices } from "./offers/OfferNotices";
import { StandingOrders } from "./orders/StandingOrders";
import { Absentees, PlayedFor } from "./StandIn";
import { SeatSwitch } from "./teams/SeatSwitch";
import { Spectating } from "./teams/Spectating";
import { Vacancies } from "./teams/Vacancies";
import { Notices } from "./umpire/Notices";

/** The second half of a double click must not answer the question that the first has brought up. */
function useDoubleClickGuard({ prompt }: Game): (click: MouseEvent) => void {
  const first = useRef<number>();
  return (click) => {
    const asked = prompt.peek()?.id;
    if (click.detail === 1) first.current = asked;
    if (click.detail !== 2 || first.current === asked) return;
    click.preventDefault();
    click.stopPropagation();
  };
}

interface Props {
  game: Game;
  orderForm?: OrderForm;
  selected: ReadonlySignal<number>;
  children: ComponentChildren;
}

/** The tab in which decisions are made. */
export function Play({ game, orderForm, selected, children }: Props): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  const guard = useDoubleClickGuard(game);
  const { seating } = game;
  const { umpire, volunteer, seats, widened, timeControl, deadline } = game.summary.value;
  const { news } = game.offers;
  const over = game.view.progress?.result !== undefined;
  const asked = game.prompt.value?.id;
  useEffect(() => {
    ref.current?.scrollTo(0, 0);
    ref.current
      ?.querySelector(":focus-visible, [data-pointed-at]")
      ?.scrollIntoView({ block: "nearest" });
  }, [asked, news, selected.value, game.hints.thinking]);
  return (
    <section
      class="play"
      ref={ref}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label="Play"
      aria-busy={game.sending.value}
      onClickCapture={guard}
    >
      <Objection reason={game.refusal.value} />
      <AdviceNote adviser={game.hints} title="Hint:" />
      {game.sending.value && connection.state.value !== "online" && (
        <p class="notice">Your order will be sent as soon as the server answers again.</p>
      )}
      {widened && (
        <VisibilityNotice game={game.summary.value} look="notice">
          this battle
        </VisibilityNotice>
      )}
      {over && <Outcome game={game} />}
      {deadline && !over && <DeadlineNotice deadline={deadline} />}
      {(news || game.summary.value.offers.length > 0) && <OfferNotices game={game} />}
      {(umpire || volunteer || game.paused) && <Notices game={game} />}
      {!over && (seating.lacksChief || seats.some(({ disabled }) => disabled)) && (
        <Vacancies game={game} />
      )}
      {!seating.umpiring && (
        <>
          {timeControl && <ClockNotice game={game} />}
          {seating.spectating && <Spectating game={game} />}
          <Invitations game={game} seats={seating.awaited.filter(({ computer }) => !computer)} />
        </>
      )}
      {seating.umpiring ? (
        children
      ) : seating.playedFor ? (
        <PlayedFor game={game} />
      ) : (
        <>
          <SeatSwitch game={game} />
          {children}
          <StandingOrders game={game} orderForm={orderForm} />
          {!game.paused && <Absentees game={game} />}
        </>
      )}
      <Objectives game={game} />
    </section>
  );
}
