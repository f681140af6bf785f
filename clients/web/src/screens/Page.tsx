import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { connection } from "@/net/connection";
import { useTitle } from "@/ui/title";
import { Masthead } from "./Masthead";
import "./page.css";

interface Props {
  title: string;
  children: ComponentChildren;
}

/** The frame of every screen but the table. */
export function Page({ title, children }: Props): JSX.Element {
  const [address] = useLocation();
  useTitle(title);
  useLayoutEffect(() => window.scrollTo(0, 0), [address]);
  return (
    <>
      <Masthead />
      <main class="page">{children}</main>
    </>
  );
}

export function Waiting({ children }: { children: string }): JSX.Element {
  const offline = connection.state.value === "offline";
  return (
    <Page title="">
      <h1 class="waiting">
        {offline ? "The server is not answering. This page will keep trying." : children}
      </h1>
    </Page>
  );
}

export function DeadEnd({ title, children }: Props): JSX.Element {
  return (
    <Page title={title}>
      <div class="empty">
        <h1>{title}</h1>
        <p>{children}</p>
        <Link href="/" class="button primary">
          Go to the front page
        </Link>
      </div>
    </Page>
  );
}

export function NoSuchPage(): JSX.Element {
  return (
    <DeadEnd title="There is no such page">Check the address, or start from your battles.</DeadEnd>
  );
}

/** A narrow page with one thing to do. */
export function Leaflet({ title, children }: Props): JSX.Element {
  return (
    <Page title={title}>
      <div class="column narrow">
        <h1>{title}</h1>
        {children}
      </div>
    </Page>
  );
}
