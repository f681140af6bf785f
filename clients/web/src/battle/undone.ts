import type { Event, Rewound, Ruling } from "@gen/v1/play_pb";

const LASTING: Event["kind"]["case"][] = [
  "rewound",
  "handedOver",
  "standingOrderGiven",
  "standingOrderCancelled",
];

const LASTING_RULINGS: Ruling["kind"]["case"][] = [
  "dispatch",
  "pause",
  "setClocks",
  "giveSeat",
  "rewind",
];

/** Whether it is no undo, but lays the table of a refight that begins in mid-play. */
export const takesUp = ({ toStep }: Rewound): boolean => toStep === 0;

/** An undo puts back the table, but not commands, standing orders or what is ruled around it. */
export const outlastsUndo = ({ kind }: Event): boolean =>
  kind.case === "ruled"
    ? LASTING_RULINGS.includes(kind.value.kind.case)
    : LASTING.includes(kind.case);

/**
 * The events that a later one has taken back. What stands is found by walking back from the last
 * and jumping at each rewind, so one that is jumped over no longer takes anything back.
 */
export function undoneAmong(events: Event[], stepOf: (event: Event) => number): Set<Event> {
  const undone = new Set<Event>();
  let lastStanding = Number.POSITIVE_INFINITY;
  for (const event of [...events].reverse()) {
    const { kind } = event;
    if (stepOf(event) > lastStanding) {
      if (!outlastsUndo(event)) undone.add(event);
    } else if (kind.case === "rewound" && !takesUp(kind.value)) lastStanding = kind.value.toStep;
  }
  return undone;
}
