import { computed, signal } from "@preact/signals";
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { alike } from "@/lib/alike";
import { prefersReducedMotion } from "@/lib/preferences";
import { type Area, clearingOf, coversOf, watchLayout } from "./clearing";
import { followDrag, isLooking, TAP_SLOP } from "./dragging";
import { CLOSEST, LEGIBLE, openingOf, scaleFor } from "./framing";
import { type Box, boxOf, clamp, INCH, middleOf, rounded, type Spot } from "./geometry";
import { Glances } from "./glances";
import "d3-transition";

/** How far the picture may be shrunk or stretched before it is drawn again. */
const STRETCH = 3;
/** For so long after the player has moved the view, the action does not. */
const HANDS_OFF_MS = 3000;

/** The ground that is in the window, and the parts of it that tools and gauges lie over. */
export interface Sight {
  window: Box;
  covers: Box[];
}

function groundUnder(transform: ZoomTransform, { left, top, right, bottom }: Area): Box {
  const [[west, y1], [east, y2]] = [
    transform.invert([left, top]),
    transform.invert([right, bottom]),
  ];
  return { west, east, north: -y1, south: -y2 };
}

const centreOf = ({ left, top, right, bottom }: Area): [number, number] => [
  (left + right) / 2,
  (top + bottom) / 2,
];

/**
 * Which part of the table is in the window. While that changes, the picture as it was last drawn
 * is carried about, which costs the browser no layout and no painting.
 */
export class Viewport {
  private readonly current = signal(zoomIdentity.scale(LEGIBLE));
  private readonly drawn = signal(this.current.peek());
  /** From the table's coordinates to the picture's, for SVG. */
  readonly transform = computed(() => this.drawn.value.toString());
  /** From the picture to the window, for CSS. It is empty while the picture is at rest. */
  readonly carriage = computed(() => {
    const [now, drawn] = [this.current.value, this.drawn.value];
    if (now === drawn) return "";
    const k = now.k / drawn.k;
    // A move by whole pixels needs no resampling.
    const [x, y] = [now.x - k * drawn.x, now.y - k * drawn.y].map(Math.round);
    return `translate(${x}px, ${y}px) scale(${k})`;
  });
  /** One screen pixel in table units, for things that keep their size. It moves in small steps. */
  readonly pixel = computed(() => 2 ** (Math.round(-Math.log2(this.drawn.value.k) * 12) / 12));

  private readonly layout = signal({
    window: { left: 0, top: 0, right: 1, bottom: 1 },
    covers: [] as Area[],
  });
  /** As the picture was last drawn, so that a pan changes it only as it ends. */
  readonly sight = computed((): Sight => {
    const [drawn, { window, covers }] = [this.drawn.value, this.layout.value];
    return {
      window: groundUnder(drawn, window),
      covers: covers.map((cover) => groundUnder(drawn, cover)),
    };
  });

  readonly glances = new Glances();
  /** What was last brought into sight, to be kept there if the window changes. */
  subject: Spot[] = [];
  /** Where the troops and objectives are, for the view to open on. */
  field: () => Spot[] = () => [];

  private frame?: Selection<HTMLElement, unknown, null, undefined>;
  /** The part of the window that nothing covers, into which every part of the table can be brought. */
  private clearing: Area = this.window;
  /** The scale that the player chose, or was given, to which the view returns when it can. */
  private wonted = LEGIBLE;
  private lookedAt = Number.NEGATIVE_INFINITY;
  /** The latest pointer to be lifted, if it was a finger. */
  private lifted?: PointerEvent;
  private panning = false;
  private dragging = false;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(TAP_SLOP)
    .extent(() => this.corners)
    .filter(isLooking)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      const before = this.current.peek();
      this.current.value = transform;
      if (sourceEvent) this.panning = true;
      if (sourceEvent && transform.k !== before.k) this.wonted = transform.k;
      const k = transform.k / this.drawn.peek().k;
      if (k > STRETCH || k < 1 / STRETCH) this.drawn.value = transform;
    })
    .on("end", () => {
      const [now, drawn] = [this.current.peek(), this.drawn.peek()];
      // A tap that wobbles is no pan.
      const moved = now.k !== drawn.k || Math.hypot(now.x - drawn.x, now.y - drawn.y) > TAP_SLOP;
      if (this.panning && moved) this.look();
      this.panning = false;
      this.drawn.value = now;
    });

  constructor(private readonly extent: Box) {}

  /** `tools` holds all that lies over the element. Returns the function that lets go of both. */
  attach(element: HTMLElement, tools: Element): () => void {
    this.frame = select(element).call(this.behaviour).on("dblclick.zoom", null);
    const lift = (up: PointerEvent): void => {
      this.lifted = up.pointerType === "touch" ? up : undefined;
    };
    this.frame.on("pointerup.lift", lift, { capture: true });
    this.measure(element, tools);
    this.open();
    return watchLayout(element, tools, () => {
      const [{ right }, clearing] = [this.window, this.clearing];
      const whole = this.current.peek().k <= this.least * 1.001;
      this.measure(element, tools);
      if (alike(clearing, this.clearing) || this.panning || this.dragging) return;
      if (right !== this.window.right) this.open();
      else this.jump(whole ? this.whole : this.constrained(this.current.peek()));
      this.reveal(this.subject);
    });
  }

  spotAt(event: { clientX: number; clientY: number; type?: string }): Spot {
    // A browser moves a finger's click on to anything near that can be clicked, such as a name.
    const { clientX, clientY } = (event.type === "click" && this.lifted) || event;
    const box = this.frame?.node()?.getBoundingClientRect();
    return this.spotUnder(clientX - (box?.left ?? 0), clientY - (box?.top ?? 0));
  }

  /** Whether the browser has moved a finger's click on to something that the finger missed. */
  strayed({ currentTarget }: MouseEvent): boolean {
    if (!this.lifted || !(currentTarget instanceof Element)) return false;
    const { clientX, clientY } = this.lifted;
    return !currentTarget.contains(document.elementFromPoint(clientX, clientY));
  }

  get middle(): Spot {
    return this.spotUnder(...centreOf(this.window));
  }

  /** The ground that the window shows. */
  get inWindow(): Box {
    const { left, top, right, bottom } = this.window;
    return boxOf([this.spotUnder(left, top), this.spotUnder(right, bottom)]);
  }

  /** Whether any of the spots is in the bottom third of the window. */
  isLow(spots: Spot[]): boolean {
    const { y: line } = this.spotUnder(0, (this.window.bottom * 2) / 3);
    return spots.some(({ y }) => y < line);
  }

  /** Whether the spot is in the window, and under no tool. */
  sees({ x, y }: Spot): boolean {
    const [across, down] = this.current.value.apply([x, -y]);
    const within = ({ left, top, right, bottom }: Area): boolean =>
      across >= left && across <= right && down >= top && down <= bottom;
    return within(this.window) && !this.layout.peek().covers.some(within);
  }

  fit(): void {
    this.wonted = this.least;
    this.go(this.whole);
  }

  zoomBy(factor: number): void {
    this.look();
    this.wonted = clamp(this.current.peek().k * factor, this.least, CLOSEST);
    this.go(this.framing(this.middle, this.wonted, this.window));
  }

  /** In pixels. */
  panBy(right: number, down: number): void {
    const { k } = this.current.peek();
    this.look();
    this.frame?.call(this.behaviour.translateBy, -right / k, -down / k);
  }

  /** Brings the spots well into sight, unless they are there already or a hand is on the table. */
  reveal(spots: Spot[]): void {
    if (spots.length === 0 || this.panning || this.dragging) return;
    this.subject = spots;
    const { left, top, right, bottom } = this.clearing;
    const { k } = this.current.peek();
    const rim = clamp(Math.min(right - left, bottom - top) / 8, 24, 64) / k;
    const sight = groundUnder(this.current.peek(), this.clearing);
    const { west, south, east, north } = boxOf(spots, rim);
    if (west >= sight.west && east <= sight.east && south >= sight.south && north <= sight.north)
      return;
    const box = boxOf(spots, 5 * INCH);
    const scale = Math.min(scaleFor(box, this.clearing), Math.max(k, this.wonted));
    this.go(this.framing(middleOf(box), Math.max(scale, this.least)));
  }

  /** As `reveal`, for what the player has not asked to see. It leaves a view that she has just moved. */
  follow(spots: Spot[]): void {
    if (performance.now() - this.lookedAt > HANDS_OFF_MS) this.reveal(spots);
  }

  /** As `reveal`, and comes closer too if the table is too small for a finger to work on. */
  approach(spots: Spot[]): void {
    const scale = Math.min(LEGIBLE, scaleFor(boxOf(spots, 5 * INCH), this.clearing));
    if (spots.length === 0 || this.dragging || this.current.peek().k > scale * 0.6) {
      this.reveal(spots);
      return;
    }
    this.subject = spots;
    this.go(this.framing(middleOf(boxOf(spots)), scale));
  }

  /** Follows a pointer that went down on a grip. The view keeps still until it is lifted. */
  drag(down: PointerEvent, onMove: (spot: Spot) => void, onDrop?: (spot: Spot) => void): void {
    followDrag(down, this.frame?.node(), {
      begin: (until) => {
        this.dragging = true;
        this.frame?.interrupt();
        this.glances.ration(until);
        until.addEventListener("abort", () => {
          this.dragging = false;
        });
      },
      move: (at) => onMove(this.spotAt(at)),
      drop: (at) => onDrop?.(this.spotAt(at)),
    });
  }

  /** The player has moved the view herself. */
  private look(): void {
    this.lookedAt = performance.now();
    this.subject = [];
  }

  private open(): void {
    const { middle, scale } = openingOf(this.extent, this.field(), this.subject, this.clearing);
    this.wonted = scale;
    this.jump(this.framing(middle, scale));
  }

  private measure(element: HTMLElement, tools: Element): void {
    const { width, height } = element.getBoundingClientRect();
    const { west, south, east, north } = this.extent;
    const window = { left: 0, top: 0, right: Math.max(1, width), bottom: Math.max(1, height) };
    const layout = { window, covers: coversOf(element, tools) };
    if (!alike(layout, this.layout.peek())) this.layout.value = layout;
    this.clearing = clearingOf(window, layout.covers);
    this.behaviour.scaleExtent([this.least, CLOSEST]).translateExtent([
      [west, -north],
      [east, -south],
    ]);
  }

  private get window(): Area {
    return this.layout.peek().window;
  }

  private get corners(): [[number, number], [number, number]] {
    const { left, top, right, bottom } = this.clearing;
    return [
      [left, top],
      [right, bottom],
    ];
  }

  /** The scale that shows the whole table. */
  private get least(): number {
    return Math.min(CLOSEST, scaleFor(this.extent, this.clearing));
  }

  private get whole(): ZoomTransform {
    return this.framing(middleOf(this.extent), this.least);
  }

  private framing({ x, y }: Spot, scale: number, within = this.clearing): ZoomTransform {
    const centred = zoomIdentity.translate(...centreOf(within));
    return this.constrained(centred.scale(scale).translate(-x, y));
  }

  private constrained(wanted: ZoomTransform): ZoomTransform {
    return this.behaviour.constrain()(wanted, this.corners, this.behaviour.translateExtent());
  }

  private jump(transform: ZoomTransform): void {
    this.frame?.call(this.behaviour.transform, transform);
  }

  private go(transform: ZoomTransform): void {
    if (prefersReducedMotion()) this.jump(transform);
    else this.frame?.transition().duration(300).call(this.behaviour.transform, transform);
  }

  private spotUnder(left: number, top: number): Spot {
    const [x, y] = this.current.peek().invert([left, top]);
    return rounded({ x, y: -y });
  }
}
