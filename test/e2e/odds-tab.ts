import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { type App, expect } from "./fixture.ts";

export const DECK = "simic-landfall";

/** Drives the Odds tab of a sample deck, whose only question file is the test's own. */
export class OddsTab {
  readonly page: App["page"];
  readonly path: string;

  constructor(app: App) {
    this.page = app.page;
    this.path = join(app.home, "decks", DECK, "mine.criteria.toml");
  }

  static async open(app: App, text: string, view: "Answers" | "Forms" | "TOML") {
    const tab = new OddsTab(app);
    await app.open("/decks");
    await expect(app.page.getByText("Simic Landfall")).toBeVisible();
    rmSync(join(tab.path, "../plan.criteria.toml"));
    writeFileSync(tab.path, text);
    await app.open(`/decks/${DECK}/odds`);
    await tab.show(view);
    return tab;
  }

  get text() {
    return readFileSync(this.path, "utf8");
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "Criteria file" });
  }

  get answers() {
    return this.page.getByRole("region", { name: "Answers" });
  }

  /** A question or an effect in the forms. Once it is open, the panel inside it has the same name. */
  entry(name: string) {
    return this.page.getByRole("group", { name }).first();
  }

  /** What the file on disk says, once it has been saved. */
  saved(key: string) {
    return expect.poll(() => parse(this.text)[key]);
  }

  async show(option: string) {
    await this.page.getByRole("radio", { name: option }).click();
  }

  async press(name: string, scope: Pick<App["page"], "getByRole"> = this.page) {
    await scope.getByRole("button", { name, exact: true }).click();
  }

  async choose(select: string, option: string, scope: Pick<App["page"], "getByRole"> = this.page) {
    await scope.getByRole("button", { name: select }).click();
    await this.page.getByRole("option", { name: option }).click();
  }

  async enter(field: string, value: string, scope: Pick<App["page"], "getByRole"> = this.page) {
    const input = scope.getByRole("textbox", { name: field, exact: true });
    await input.fill(value);
    await input.press("Enter");
  }

  /** Clicks cards in the open picker, and confirms. */
  async pick(...cards: string[]) {
    const dialog = this.page.getByRole("dialog");
    for (const card of cards) await this.press(card, dialog.getByRole("toolbar", { name: "Cards" }));
    await this.press("Choose", dialog);
  }
}
