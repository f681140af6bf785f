import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Player } from "./player";

/** Someone at the editor. Spots are in inches, on a table so wide. */
export class Draughtsman {
  constructor(
    readonly player: Player,
    readonly width = 48,
  ) {}

  get strip() {
    return this.player.page.getByRole("region", { name: "On the table" });
  }

  get faults() {
    return this.player.page.getByRole("region", { name: "Faults" });
  }

  field(label: string) {
    return this.strip.getByLabel(label, { exact: true });
  }

  async tap(...spots: number[][]) {
    for (const spot of spots) {
      const { x, y } = await this.player.screenSpot(spot, this.width);
      await this.player.page.mouse.click(x, y);
    }
  }

  async drag(from: number[], to: number[]) {
    const { mouse } = this.player.page;
    const start = await this.player.screenSpot(from, this.width);
    const end = await this.player.screenSpot(to, this.width);
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 3 });
    await mouse.up();
  }

  /** A line or an outline is finished by a second tap on its last point. */
  async draw(kind: string, name: string, ...spots: number[][]) {
    await this.player.press(kind);
    await this.tap(...spots, ...(spots.length > 1 && kind !== "Bridge" ? spots.slice(-1) : []));
    await this.field("Lettered as").fill(name);
  }

  async isAt([east, north]: number[]) {
    await expect(this.field("East")).toHaveValue(`${east}`);
    await expect(this.field("North")).toHaveValue(`${north}`);
  }

  /** Waits for the check of the draft as it now stands. */
  async isTold(verdict: string) {
    await expect(this.faults.locator('output[aria-busy="false"]')).toContainText(verdict);
  }

  async download() {
    const coming = this.player.page.waitForEvent("download");
    await this.player.press("Download");
    return readFileSync(await (await coming).path(), "utf8");
  }
}
