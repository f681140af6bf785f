import type { Exhibit } from "./rule-set";

type Handlers = Pick<Exhibit, "tapGround" | "escape" | "dispose">;

/** A desk's methods, as the shell calls them. */
export function handlersOf(desk: Handlers): Handlers {
  return {
    tapGround: (spot) => desk.tapGround(spot),
    escape: () => desk.escape(),
    dispose: () => desk.dispose(),
  };
}
