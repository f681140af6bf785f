import { Maximize, Minus, Plus, Ruler } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "@/ui/Button";
import { FreeTape, Measure } from "./FreeTape";
import type { Box, Spot } from "./geometry";
import type { Viewport } from "./viewport";
import "./table.css";

interface Props {
  viewport: Viewport;
  extent: Box;
  onTap(spot: Spot): void;
  onConfirm(): void;
  /** SVG, in the table's coordinates. */
  children: ComponentChildren;
}

const HELP =
  "The table. Arrow keys pan, plus and minus zoom, 0 shows it all, " +
  "T takes out the tape, Space taps the middle, and Enter confirms a move.";

function keysFor(
  viewport: Viewport,
  measure: Measure,
  tap: Props["onTap"],
  step: number,
): Record<string, () => void> {
  return {
    ArrowLeft: () => viewport.panBy(-step, 0),
    ArrowRight: () => viewport.panBy(step, 0),
    ArrowUp: () => viewport.panBy(0, -step),
    ArrowDown: () => viewport.panBy(0, step),
    "+": () => viewport.zoomBy(1.5),
    "=": () => viewport.zoomBy(1.5),
    "-": () => viewport.zoomBy(1 / 1.5),
    "0": () => viewport.fit(),
    t: () => measure.toggle(),
    " ": () => tap(viewport.middle),
  };
}

/** The window on to the table: pan, zoom, taps and the free tape. */
export function Table({ viewport, extent, onTap, onConfirm, children }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const measure = useMemo(() => new Measure(), []);
  useLayoutEffect(() => (svg.current ? viewport.attach(svg.current) : undefined), [viewport]);
  const tap = (spot: Spot): void => (measure.out.value ? measure.tap(spot) : onTap(spot));
  const press = (event: KeyboardEvent): void => {
    const keys = keysFor(viewport, measure, tap, event.shiftKey ? 8 : 60);
    const act = event.key === "Enter" ? onConfirm : keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  };
  return (
    <>
      <div
        class="table"
        role="application"
        aria-label={HELP}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the application role takes the keys
        tabIndex={0}
        onKeyDown={press}
        onClick={(click) => tap(viewport.spotAt(click))}
      >
        <svg ref={svg} aria-hidden="true">
          <g transform={viewport.transform}>
            {children}
            <FreeTape measure={measure} viewport={viewport} extent={extent} />
          </g>
        </svg>
      </div>
      <Tools viewport={viewport} measure={measure} />
    </>
  );
}

function Tools({ viewport, measure }: { viewport: Viewport; measure: Measure }): JSX.Element {
  return (
    <div class="table-tools">
      <div class="tool-buttons">
        <IconButton icon={Plus} label="Zoom in" onClick={() => viewport.zoomBy(1.5)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => viewport.zoomBy(1 / 1.5)} />
        <IconButton icon={Maximize} label="Show the whole table" onClick={() => viewport.fit()} />
        <IconButton
          icon={Ruler}
          label="Tape measure"
          aria-pressed={measure.out.value}
          onClick={() => measure.toggle()}
        />
      </div>
      {measure.out.value && <output class="tape-reading">{measure.reading}</output>}
    </div>
  );
}
