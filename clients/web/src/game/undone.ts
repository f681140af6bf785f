import type { Event } from "@gen/v1/play_pb";

const LASTING: Event["kind"]["case"][] = [
  "rewound",
  "handedOver",
  "standingOrderGiven",
  "standingOrderCancelled",
];

/** An undo puts back the table, but leaves commands and standing orders as they are. */
export const outlastsUndo = ({ kind }: Event): boolean => LASTING.includes(kind.case);

/** The events that a later one has taken back. */
export function undoneAmong(events: Event[], stepOf: (event: Event) => number): Set<Event> {
  const undone = new Set<Event>();
  let lastStanding = Number.POSITIVE_INFINITY;
  for (const event of [...events].reverse()) {
    const { kind } = event;
    if (kind.case === "rewound") lastStanding = Math.min(lastStanding, kind.value.toStep);
    else if (stepOf(event) > lastStanding && !outlastsUndo(event)) undone.add(event);
  }
  return undone;
}
