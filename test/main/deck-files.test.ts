import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { filesIn, openRequest } from "../../src/main/deck-files.ts";
import { scratchFolder } from "../scratch.ts";

it("finds the files among switches and folders, by path or by URL", () => {
  const folder = scratchFolder();
  const [first, second] = [join(folder, "my deck.dec"), join(folder, "100% élan.dek")];
  const argv = ["foretell", ".", "--no-sandbox", "my deck.dec", pathToFileURL(second).href];
  expect(filesIn(argv, folder)).toEqual([first, second]);
});

it("gives the page a name and text, and the cause for each file that cannot be read", () => {
  const [good, large, gone] = ["good.dec", "large.dec", "gone.dec"].map((name) => join(scratchFolder(), name));
  writeFileSync(good, "\ufeff4 Opt", "utf16le");
  writeFileSync(large, Buffer.alloc(1_000_001));
  expect(openRequest([large, good, gone])).toEqual({
    type: "open",
    files: [{ name: "good.dec", text: "4 Opt" }],
    problems: [
      { file: large, cause: "This file is over the limit of 1,000,000 bytes." },
      { file: gone, cause: "There is no such file." },
    ],
  });
});
