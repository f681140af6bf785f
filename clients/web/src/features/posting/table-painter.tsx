import type { Review } from "@gen/v1/archive_pb";
import type { View } from "@gen/v1/play_pb";
import { render } from "preact";
import { Amendments } from "@/battle/amendments";
import { scenarioOf } from "@/battle/review/review";
import { TableGround } from "@/battle/TableGround";
import type { ReportAdapter } from "@/kit/report/report-adapter";
import type { RuleSet } from "@/kit/rule-set";
import type { RuleSets } from "@/kit/rule-sets";
import { type Box, rectOf, type Size } from "@/table/geometry";
import { Places } from "@/table/Places";
import { blankCanvas, type Pen, release, token } from "./canvas";
import { drawSvg, markupOf, pageStyles } from "./rasterise";
import "@/table/units.css";

/** Names are sized for a picture that is shown this many pixels wide, as in a blog's column. */
const COLUMN = 900;
const NO_MARKS = { drawn: null, ground: [] };

/** Paints a battle's table on canvases, from the SVG that the report's maps are made of. */
export class TablePainter {
  /** The ground is slow to paint, and seldom changes. */
  private ground?: { markup: string; pen: Pen };

  private constructor(
    readonly adapter: ReportAdapter,
    private readonly rules: RuleSet,
    private readonly styles: string,
  ) {}

  /** Lends a painter to the work. */
  static async with<T>(
    review: Review,
    ruleSets: RuleSets,
    work: (painter: TablePainter) => Promise<T>,
  ): Promise<T> {
    const scenario = scenarioOf(review);
    const rules = ruleSets.named(scenario.rules.case);
    const part = await ruleSets.loadReport(rules);
    // Names are measured in the page's fonts, and captions are written in them.
    await Promise.all([...document.fonts].map((font) => font.load()));
    const adapter = part(scenario, new Amendments().learn(review.steps));
    const painter = new TablePainter(adapter, rules, await pageStyles());
    try {
      return await work(painter);
    } finally {
      if (painter.ground) release(painter.ground.pen);
    }
  }

  /** Paints that part of the table at the canvas's top left. `size` must have the frame's shape. */
  async paint(pen: Pen, view: View, frame: Box, size: Size): Promise<void> {
    const [ground = "", pieces = ""] = this.layersOf(view, frame, size);
    if (this.ground?.markup !== ground) {
      if (this.ground) release(this.ground.pen);
      this.ground = { markup: ground, pen: blankCanvas(size, token("--walnut")) };
      await drawSvg(this.ground.pen, ground, this.styles, size);
    }
    pen.drawImage(this.ground.pen.canvas, 0, 0);
    await drawSvg(pen, pieces, this.styles, size);
  }

  private layersOf(view: View, frame: Box, size: Size): string[] {
    const { scenario, presenter, Still } = this.adapter;
    const box = rectOf(frame);
    const layer = { ...size, class: "daylight", viewBox: Object.values(box).join(" ") };
    const pixel = Math.max(box.width, box.height) / COLUMN;
    // Each drawing starts afresh and off the page, or its ids would clash with an earlier one's.
    const easel = document.createElement("div");
    render(
      <>
        <svg {...layer} aria-hidden="true">
          <TableGround scenario={scenario} rules={this.rules} view={view} />
        </svg>
        <svg {...layer} aria-hidden="true">
          <Places
            scenario={scenario}
            places={view.progress?.places ?? []}
            livery={presenter.livery}
          />
          <Still {...{ scenario, view, frame, pixel }} ringed={[]} marks={NO_MARKS} />
        </svg>
      </>,
      easel,
    );
    const layers = [...easel.children].map((svg) => markupOf(svg));
    render(null, easel);
    return layers;
  }
}
