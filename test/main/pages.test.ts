import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pageAt } from "../../src/main/pages.ts";
import { scratchFolder } from "../scratch.ts";

function pagesFolder() {
  const folder = join(scratchFolder(), "pages");
  mkdirSync(folder);
  for (const name of ["index.html", "app.mjs", "../private.txt"]) writeFileSync(join(folder, name), name);
  return folder;
}

it("serves the page and its scripts with their types, under the policy", async () => {
  const folder = pagesFolder();
  const [page, script] = [await pageAt("foretell://app/", folder), await pageAt("foretell://app/app.mjs", folder)];
  expect(await page.text()).toBe("index.html");
  expect([page, script].map(({ headers }) => headers.get("Content-Type"))).toEqual(["text/html", "text/javascript"]);
  expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'none'; script-src 'self';");
});

it.each([
  "app/../private.txt",
  "app/%2e%2e/private.txt",
  "app/..%2fprivate.txt",
  "app/..\\private.txt",
  "other/app.mjs",
])("has nothing at %s", async (address) => {
  expect((await pageAt(`foretell://${address}`, pagesFolder())).status).toBe(404);
});
