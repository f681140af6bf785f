import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  ground: ComponentChildren;
  children: ComponentChildren;
}

/** Two sheets of SVG, which the viewport carries about behind a frame. */
export function Picture({ viewport, ground, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const carriage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (frame.current ? viewport.attach(frame.current) : undefined), [viewport]);
  useLayoutEffect(
    () => effect(() => carriage.current?.style.setProperty("transform", viewport.carriage.value)),
    [viewport],
  );
  return (
    <div class="picture" ref={frame}>
      <div class="carriage" ref={carriage}>
        <svg aria-hidden="true">
          <g transform={viewport.transform}>{ground}</g>
        </svg>
        <svg aria-hidden="true">
          <g transform={viewport.transform}>{children}</g>
        </svg>
      </div>
    </div>
  );
}
