import type { JSX } from "preact";
import { connection } from "@/net/connection";
import { lazy } from "./lazy";
import { DeadEnd, Waiting } from "./Page";

const ADVICE =
  "If you have a seat at it, sign in, or use the browser that took the seat. To join a friend's battle, ask for the invitation link.";

const OpenedGame = lazy(async () => (await import("@/game/OpenedGame")).OpenedGame);

export function GameScreen({ id }: { id: string }): JSX.Element {
  const user = connection.user.value;
  if (user === undefined) return <Waiting>Laying out the table…</Waiting>;
  if (user === null) return <DeadEnd title="You have no seat here">{ADVICE}</DeadEnd>;
  return <OpenedGame key={user.id} id={id} advice={ADVICE} />;
}
