import { type CDPSession, expect, type Locator } from "@playwright/test";
import type { Player } from "./player";

interface Point {
  x: number;
  y: number;
}

const STEPS = 4;

/** A control's middle; and if a tap there would miss it, the box that has to be scrolled. */
function sight(control: Element) {
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  const box = control.closest("dialog, .play, .about")?.getBoundingClientRect();
  return { x, y, scroll: { top: box?.top ?? 0, height: box?.height ?? innerHeight } };
}

/** A player's fingers. They touch only what is in sight, and swipe to bring the rest there. */
export class Fingers {
  private glass?: CDPSession;

  constructor(
    private readonly player: Player,
    private readonly tableWidth: number,
  ) {}

  /** Each finger goes from one point to another, and rests before it lifts so as to fling nothing. */
  async slide(...fingers: [Point, Point][]) {
    const { page } = this.player;
    this.glass ??= await page.context().newCDPSession(page);
    for (let step = 0; step <= STEPS; step++) {
      const touchPoints = fingers.map(([from, to]) => ({
        x: from.x + ((to.x - from.x) * step) / STEPS,
        y: from.y + ((to.y - from.y) * step) / STEPS,
      }));
      const type = step ? "touchMove" : "touchStart";
      await this.glass.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.waitForTimeout(120);
    await this.glass.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async tap(control: Locator) {
    await expect(control).toBeVisible();
    for (let swipes = 0; swipes < 12; swipes++) {
      const { x, y, scroll } = await control.evaluate(sight);
      if (!scroll) return this.player.page.touchscreen.tap(x, y);
      const middle = scroll.top + scroll.height / 2;
      const half = Math.sign(y - middle) * Math.min(Math.abs(y - middle) / 2, scroll.height / 3);
      await this.slide([
        { x, y: middle + half },
        { x, y: middle - half },
      ]);
    }
    throw new Error(`No swipe brings ${control} into sight`);
  }

  async press(name: string | RegExp) {
    await this.tap(this.player.button(name));
  }

  async choose(name: string | RegExp) {
    await this.tap(this.player.page.getByRole("radio", { name }));
  }

  async answers(question: string, answer: string | RegExp) {
    await this.player.isTold(question);
    await this.press(answer);
  }

  /** Where spots, in inches, are on the glass once the table has come to rest. */
  private async find(...spots: number[][]): Promise<Point[]> {
    await expect(this.player.page.locator(".carried")).toHaveCount(0);
    return Promise.all(spots.map((spot) => this.player.screenSpot(spot, this.tableWidth)));
  }

  async tapTable(spot: number[]) {
    const [{ x, y }] = await this.find(spot);
    await this.player.page.touchscreen.tap(x, y);
  }

  /** Each finger goes from one spot on the table to another. */
  async dragTable(...fingers: [number[], number[]][]) {
    const ends = await Promise.all(fingers.map((spots) => this.find(...spots)));
    await this.slide(...ends.map(([from, to]): [Point, Point] => [from, to]));
  }
}
