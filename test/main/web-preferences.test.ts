import { expect, it } from "vitest";
import { WEB_PREFERENCES } from "../../src/main/web-preferences.ts";

it("turns on the page's three protections, and nothing else", () => {
  const on = Object.entries(WEB_PREFERENCES).flatMap(([name, value]) => (value ? name : []));
  expect(on.sort()).toEqual(["contextIsolation", "preload", "sandbox", "webSecurity"]);
});
