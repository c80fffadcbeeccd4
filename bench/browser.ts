import { chromium, type ViewportSize } from "@playwright/test";
import { App, chromiumOptions } from "../test/e2e/fixture.ts";
import type { Figure } from "./measurement.ts";

/** Measures the built app in a browser of its own, with an empty home. */
export async function inBrowser(
  measure: (app: App) => Promise<Figure[]>,
  viewport: ViewportSize = { width: 1280, height: 800 },
): Promise<Figure[]> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const app = await App.create(await browser.newPage({ viewport }));
    return await measure(app).finally(() => app.dispose());
  } finally {
    await browser.close();
  }
}
