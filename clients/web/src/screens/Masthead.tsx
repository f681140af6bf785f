import type { JSX } from "preact";
import { Link, useLocation, useSearch } from "wouter-preact";
import { connection } from "@/net/connection";
import { ConnectionState } from "@/ui/ConnectionState";
import { signInAddress } from "./addresses";

/** Leads back to this screen afterwards, unless this is itself a way of signing in. */
export function SignInLink({ children = "Sign in" }: { children?: string }): JSX.Element {
  const [[path], search] = [useLocation(), useSearch()];
  const here = search ? `${path}?${search}` : path;
  const back = /^\/(sign-|forgotten-|reset\/)/.test(path) ? "/" : here;
  return <Link href={path === "/sign-in" ? here : signInAddress(back)}>{children}</Link>;
}

export function Masthead(): JSX.Element {
  const user = connection.user.value;
  return (
    <header class={user ? "masthead known" : "masthead"}>
      <Link href="/" class="brand">
        <img src="/icon.svg" alt="" width={30} height={30} />
        Halfbound
      </Link>
      <nav aria-label="Site">
        {user && <Link href="/">My battles</Link>}
        {user && <Link href="/campaigns">Campaigns</Link>}
        {user && <Link href="/archive">Archive</Link>}
        {user && <Link href="/library">Library</Link>}
        <Link href="/rules">Rules</Link>
        {connection.account.value?.administrator && <Link href="/club">Club</Link>}
        {user === undefined && <span />}
        {user === null && <SignInLink />}
        {user && <Link href="/account">Account</Link>}
      </nav>
      {user && <span class="signed-in">{user.name}</span>}
      <ConnectionState />
    </header>
  );
}
