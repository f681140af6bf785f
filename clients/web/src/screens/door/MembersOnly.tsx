import type { ComponentChildren } from "preact";
import { connection } from "@/net/connection";
import { isMember } from "@/net/membership";
import { lazy } from "../lazy";

const Door = lazy(async () => (await import("./Door")).Door);

/** A stranger gets through if the club is open, since she becomes a member by playing. */
export function MembersOnly({ children }: { children: ComponentChildren }): ComponentChildren {
  const outside = connection.user.value ? !isMember() : connection.club.value?.byInvitation;
  return outside ? <Door /> : children;
}
