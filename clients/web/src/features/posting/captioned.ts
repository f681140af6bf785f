import type { Review } from "@gen/v1/archive_pb";
import { Timeline } from "@/battle/review/timeline";
import type { Box, Size } from "@/table/geometry";
import { blankCanvas, type Pen, token } from "./canvas";
import { sizeOf } from "./frames";
import { type Scene, whenOf } from "./scenes";
import type { TablePainter } from "./table-painter";

/** What is pictured of a battle. */
export interface Subject {
  review: Review;
  title: string;
  frame: Box;
}

/** The text, cut short with an ellipsis if it is wider than the room. */
function fitted(pen: Pen, text: string, room: number): string {
  if (pen.measureText(text).width <= room) return text;
  const letters = [...text].slice(0, 200);
  while (letters.length > 0 && pen.measureText(`${letters.join("")}…`).width > room) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** One canvas, on which any scene of a battle can be painted over a caption. */
export class CaptionedPicture {
  readonly pen: Pen;
  readonly timeline: Timeline;
  private readonly table: Size;
  /** The caption's size of type, in pixels. */
  private readonly em: number;

  constructor(
    private readonly painter: TablePainter,
    private readonly subject: Subject,
    longerSide: number,
  ) {
    this.timeline = new Timeline(subject.review.steps, []);
    this.table = sizeOf(subject.frame, longerSide);
    this.em = Math.round(longerSide / 45);
    const height = this.table.height + Math.round(2.4 * this.em);
    this.pen = blankCanvas({ ...this.table, height }, token("--walnut"));
  }

  async paint(scene: Scene): Promise<void> {
    await this.painter.paint(this.pen, scene.view, this.subject.frame, this.table);
    this.writeCaption(whenOf(scene, this.timeline, this.painter.adapter));
  }

  private writeCaption(when: string): void {
    const { pen, em } = this;
    const { width, height: top } = this.table;
    const [margin, baseline] = [0.7 * em, top + 1.55 * em];
    pen.fillStyle = token("--walnut");
    pen.fillRect(0, top, width, pen.canvas.height - top);
    pen.fillStyle = token("--cream");
    pen.font = `600 ${em}px ${token("--sans")}`;
    pen.textAlign = "right";
    const turn = fitted(pen, when, 0.55 * width);
    pen.fillText(turn, width - margin, baseline);
    const room = width - pen.measureText(turn).width - 4 * margin;
    pen.font = `${1.1 * em}px ${token("--serif")}`;
    pen.textAlign = "left";
    pen.fillText(fitted(pen, this.subject.title, room), margin, baseline);
  }
}
