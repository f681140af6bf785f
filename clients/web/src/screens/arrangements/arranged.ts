import { Visibility } from "@gen/v1/summary_pb";
import { duration } from "./seconds";
import { type Control, objectionTo } from "./time-control";

export type Audience = "private" | "club" | "open" | "public";

/** What is settled before a battle, apart from its rules. */
export interface Arranged {
  audience: Audience;
  clocks?: Control;
}

export const UNARRANGED: Arranged = { audience: "private" };

export const AUDIENCE_NAMES: Record<Audience, string> = {
  private: "Private",
  club: "The club may watch",
  open: "Open to any member",
  public: "Public by link",
};

const VISIBILITIES: Record<Audience, Visibility> = {
  private: Visibility.UNSPECIFIED,
  club: Visibility.CLUB,
  open: Visibility.CLUB,
  public: Visibility.PUBLIC,
};

/** A battle with no empty seat cannot be open. */
export function audienceOf({ audience }: Arranged, inviting: boolean): Audience {
  return audience === "open" && !inviting ? "club" : audience;
}

export function summaryOf(arranged: Arranged, inviting: boolean): string {
  const { clocks } = arranged;
  const time = clocks ? `${duration(clocks.bankSeconds)} a side` : "no clocks";
  return `${AUDIENCE_NAMES[audienceOf(arranged, inviting)]}, with ${time}`;
}

/** Throws if the clocks are impossible. */
export function termsOf(
  arranged: Arranged,
  inviting: boolean,
): { visibility: Visibility; open: boolean; timeControl?: Control } {
  const objection = arranged.clocks && objectionTo(arranged.clocks);
  if (objection) throw new Error(`The clocks need changing. ${objection}`);
  const audience = audienceOf(arranged, inviting);
  return {
    visibility: VISIBILITIES[audience],
    open: audience === "open",
    timeControl: arranged.clocks,
  };
}
