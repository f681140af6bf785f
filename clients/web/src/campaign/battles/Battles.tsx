import type { JSX } from "preact";
import type { Room } from "../room";

export function Battles({ room }: { room: Room }): JSX.Element {
  return <h2>{room.theatre.title}</h2>;
}
