import { expect, test } from "vitest";
import { foretellWith } from "./foretell.ts";

const COCKATRICE = `<cockatrice_deck version="1">
  <zone name="main"><card number="4" name="opt"/></zone>
  <zone name="side"><card number="2" name="Island"/></zone>
  <sideboard_plan><name>Lands</name>
    <move_card_to_zone><card_name>Island</card_name><target_zone>main</target_zone></move_card_to_zone>
  </sideboard_plan>
</cockatrice_deck>`;

test("export prints the file alone, after a plan if one is named", async () => {
  const { run } = foretellWith({ "a.cod": COCKATRICE });
  expect(await run("export", "a.cod", "--to", "mtgo", "--plan", "Lands")).toEqual({
    code: 0,
    stdout: "4 Opt\n1 Island\n\nSideboard\n1 Island\n",
    stderr: "",
  });
});

test("import adds what it can of a folder, and exits 2 for the rest", async () => {
  const { code, stdout, stderr } = await foretellWith({ "a.cod": COCKATRICE, "b.txt": "1 Opt\n4 Optt" }).run(
    "import",
    ".",
  );
  expect(JSON.parse(stdout).files).toMatchObject([
    { file: "a.cod", status: "added", id: "a" },
    { file: "b.txt", status: "failed" },
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^b.txt:2: No known card is called "Optt"/)]);
});
