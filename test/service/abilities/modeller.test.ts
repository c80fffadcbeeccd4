import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Modeller } from "../../../src/service/abilities/modeller.ts";
import { oracleHash } from "../../../src/service/abilities/override-files.ts";
import { CardIndex } from "../../../src/service/cards/card-index.ts";
import { card } from "../../core/rules/game.ts";
import { scratchFolder } from "../../scratch.ts";

const index = CardIndex.starter();
const ring = index.byName("Sol Ring");
const entry = (rest = 'text = "{T}: Add {C}."', name = "Sol Ring") => `[[override]]\ncard = "${name}"\n${rest}\n`;

function modeller(user: string, bundled = "") {
  const folder = scratchFolder();
  const paths = { user: join(folder, "user.toml"), bundled: join(folder, "bundled.toml") };
  writeFileSync(paths.user, user);
  writeFileSync(paths.bundled, bundled);
  return new Modeller(paths, index);
}

it.each([
  ["the bundled override over the card", "", "bundled", 0],
  ["the user's over the bundled one", entry(`text = ""\noracle = "${oracleHash(ring)}"`), "user", 0],
  ["the bundled one over the user's for other text", entry('text = ""\noracle = "00000000"'), "bundled", 1],
  ["the bundled one over the user's for two faces", entry('text = ["", ""]'), "bundled", 1],
])("prefers %s", (_, user, author, warnings) => {
  const standing = modeller(user, entry()).standing(ring);
  expect([standing.override, standing.warnings.length]).toEqual([author, warnings]);
});

it.each([
  [entry() + entry(undefined, "SOL RING"), /user.toml:5: Sol Ring has an override already/],
  [entry(`text = "${"a".repeat(2001)}"`), /user.toml:3: .* at most 2,000 characters/],
  [entry('text = ""\noracle = "abc"'), /user.toml:4: .*eight hexadecimal digits/],
  [entry('text = ""\nleaves_out = "It"'), /user.toml:4: .*a list/],
  [entry().repeat(2001), /at most 2,000 overrides/],
])("refuses bad file %#", (user, refusal) => {
  expect(() => modeller(user)).toThrow(refusal);
});

it("hashes a card's text as users' files have recorded it", () => {
  expect(oracleHash(card("Elk | {G} | Creature | 1/1 | abc"))).toBe("ba7816bf");
});

it("composes accents as the card index does", () => {
  expect(modeller(entry('text = "Se\u0301ance"')).user.overrides.get("Sol Ring").texts).toEqual(["S\u00e9ance"]);
});
