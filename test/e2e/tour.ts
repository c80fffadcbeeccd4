import { AxeBuilder } from "@axe-core/playwright";
import { ROUTES } from "../../src/renderer/routes.ts";
import { type App, expect } from "./fixture.ts";

/** Only these can come out differently in the other theme. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const asRegExp = (pattern: string) =>
  new RegExp(`^${pattern.replace(/\/:\w+(\??)/g, (_, optional) => `(/[^/]+)${optional}`)}$`);

/** Goes from screen to screen, and gathers axe-core's serious and critical findings in both themes. */
export class Tour {
  readonly violations: string[] = [];
  readonly #visited: string[] = [];
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** `shown` is text that the screen has only once its content is there. */
  async visit(route: string, shown: string | RegExp) {
    await this.#app.open(route);
    await this.check(shown);
  }

  async checkTabs(shown: string | RegExp) {
    await this.check(shown);
    for (const tab of (await this.#app.page.getByRole("tab").all()).slice(1)) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-selected", "true");
      await this.check(/./);
    }
  }

  /** The app's routes that no check has been on. As in the app, the first pattern that matches wins. */
  unvisited() {
    const patterns = Object.keys(ROUTES);
    const seen = this.#visited.map((route) => patterns.find((pattern) => asRegExp(pattern).test(route)));
    return patterns.filter((pattern) => !seen.includes(pattern));
  }

  async check(shown: string | RegExp) {
    const { page } = this.#app;
    const content = page.locator("main, [role=dialog]");
    await expect(content.getByText(shown).filter({ visible: true }).first()).toBeVisible({ timeout: 60_000 });
    await expect(content.locator("[aria-busy=true], .lucide-loader-circle")).toHaveCount(0, { timeout: 60_000 });
    const route = new URL(page.url()).hash.slice(1);
    this.#visited.push(route);
    for (const theme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
      // A colour that is still fading is neither theme's.
      await page.evaluate(() => {
        for (const fade of document.getAnimations()) fade.cancel();
      });
      // Sending its megabyte of source again would be most of a scan's time.
      const axeSource = (await page.evaluate("'axe' in window")) ? "void 0" : undefined;
      // The other mode opens a page for each scan, in order to reach frames, and there are none.
      const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
      // React Aria keeps what it has read aloud for seven seconds, by which time a button that it names may have gone.
      axe.exclude("[data-live-announcer]");
      // The sidebar is the same everywhere.
      if (this.#visited.length > 1) axe.exclude("aside:has(> nav)");
      const { violations } = await (theme === "dark" ? axe.withRules(COLOUR_RULES) : axe).analyze();
      for (const { id, impact, nodes } of violations) {
        if (impact !== "serious" && impact !== "critical") continue;
        const [{ html, failureSummary }] = nodes;
        this.violations.push(
          `${route} ${theme}: ${id} in ${nodes.length}, such as ${html.slice(0, 200)} ${failureSummary}`,
        );
      }
    }
  }
}
