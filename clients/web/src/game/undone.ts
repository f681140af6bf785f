import type { Event } from "@gen/v1/play_pb";

/** The events that a later one has taken back. The takings back themselves all stand. */
export function undoneAmong(events: Event[], stepOf: (event: Event) => number): Set<Event> {
  const undone = new Set<Event>();
  let lastStanding = Number.POSITIVE_INFINITY;
  for (const event of [...events].reverse()) {
    const { kind } = event;
    if (kind.case === "rewound") lastStanding = Math.min(lastStanding, kind.value.toStep);
    else if (stepOf(event) > lastStanding) undone.add(event);
  }
  return undone;
}
