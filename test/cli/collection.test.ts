import { expect, it } from "vitest";
import { foretellWith } from "./foretell.ts";

it("imports a file, and exports what is stored", async () => {
  const foretell = foretellWith({ "mine.csv": "Count,Name,Foil\n2,forest,\n1,Forest,foil\n3,Zzyzx,\n" });
  expect(await foretell.json("collection", "import", "mine.csv")).toMatchObject({
    cards: [{ name: "Forest", qty: 3 }],
    unresolved: [{ name: "Zzyzx", qty: 3, line: 4 }],
  });
  await foretell.run("collection", "import", "--dry-run", "mine.csv");
  const { stdout } = await foretell.run("collection", "export", "t:land");
  expect(stdout.split("\n").slice(1)).toEqual(["1,Forest,,,foil,", "2,Forest,,,,", ""]);
});
