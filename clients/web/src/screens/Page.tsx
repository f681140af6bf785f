import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { connection } from "@/net/connection";
import { ConnectionState } from "@/ui/ConnectionState";
import { useTitle } from "@/ui/title";
import "./screens.css";

interface Props {
  title: string;
  children: ComponentChildren;
}

/** The frame of every screen but the table. */
export function Page({ title, children }: Props): JSX.Element {
  const [address] = useLocation();
  useTitle(title);
  useLayoutEffect(() => window.scrollTo(0, 0), [address]);
  const user = connection.user.value;
  return (
    <>
      <header class="masthead">
        <Link href="/" class="brand">
          <img src="/icon.svg" alt="" width={30} height={30} />
          Halfbound
        </Link>
        <nav aria-label="Site">
          {user && <Link href="/">My battles</Link>}
          <Link href="/rules">Rules</Link>
        </nav>
        {user && <span class="signed-in">{user.name}</span>}
        <ConnectionState />
      </header>
      <main class="page">{children}</main>
    </>
  );
}

export function Waiting({ children }: { children: string }): JSX.Element {
  const offline = connection.state.value === "offline";
  return (
    <Page title="">
      <p class="waiting">
        {offline ? "The server is not answering. This page will keep trying." : children}
      </p>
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
