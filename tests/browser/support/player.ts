import { expect, type Page } from "@playwright/test";
import { violationsOn } from "./axe";

/** One person at one browser, who uses only what is on the screen. */
export class Player {
  constructor(
    readonly page: Page,
    readonly name: string,
    readonly site: string,
  ) {}

  get status() {
    return this.page.getByRole("status", { name: "What is asked" });
  }

  get panel() {
    return this.page.getByRole("region", { name: "Play" });
  }

  get log() {
    return this.page.getByRole("log");
  }

  get card() {
    return this.page.getByRole("region", { name: "Reaction Card" });
  }

  get connection() {
    return this.page.getByRole("status", { name: "Connection" });
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp) {
    await this.button(name).click();
  }

  async follow(name: string | RegExp) {
    await this.page.getByRole("link", { name }).click();
  }

  async choose(name: string | RegExp) {
    await this.page.getByRole("radio", { name }).check();
  }

  /** Waits until the status line has come to rest on this text. */
  async isTold(text: string | RegExp) {
    await expect(this.status.and(this.page.locator('[aria-busy="false"]'))).toContainText(text);
  }

  async answers(question: string, answer: string) {
    await this.isTold(question);
    await this.press(answer);
  }

  /** Picks a company from the panel, and one of its actions. */
  async orders(company: string, action: string) {
    await this.press(new RegExp(`^${company}, .*can act`));
    await this.press(action);
  }

  async giveName() {
    await this.page.getByLabel("Your name").fill(this.name);
  }

  /** Goes from the front page to a battle that is ready to begin. */
  async prepare(battle: string, side: string) {
    await this.page.goto("/");
    await this.follow(/^Play a friend/);
    await this.choose(battle);
    await this.giveName();
    await this.choose(new RegExp(`^${side}`));
  }

  /** Goes from the front page to the table, against the computer. */
  async challengeComputer(battle: string, side: string, level = "easy") {
    await this.page.goto("/");
    await this.follow(/^Play the computer/);
    await this.choose(battle);
    await this.choose(`Computer ${level}`);
    await this.choose(new RegExp(`^${side}`));
    await this.press("Begin the battle");
    await this.press("To the table");
  }

  /** Goes from the front page to the briefing. */
  async begin(battle: string, side: string) {
    await this.prepare(battle, side);
    await this.press("Begin the battle");
    await expect(this.page.getByRole("dialog")).toBeVisible();
  }

  invitation() {
    return this.page.getByRole("dialog").getByLabel("Invitation link").inputValue();
  }

  async accept(invitation: string) {
    await this.page.goto(invitation);
    await this.giveName();
    await this.press("Take the seat");
    await this.press("To the table");
  }

  /** Where a spot, in inches on a table so wide, is on the screen. */
  async screenSpot([x, y]: number[], tableWidth: number) {
    const cloth = await this.page.locator(".cloth").boundingBox();
    const scale = cloth.width / tableWidth;
    return { x: cloth.x + x * scale, y: cloth.y + cloth.height - y * scale };
  }

  async expectAccessible() {
    expect(await violationsOn(this.page)).toEqual([]);
  }
}
