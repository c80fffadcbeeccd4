import { expect, test } from "vitest";
import { parseOverrides, settingSequences } from "../../../src/core/abilities/overrides.ts";
import { printSequences } from "../../../src/core/abilities/sequences.ts";

const catalogue = { byName: (name) => (/^tithe$/i.test(name) ? { name: "Tithe" } : undefined) };
const read = (text) => parseOverrides(text, "overrides.toml", "user", catalogue);
const TITHE = '[[sequences]]\ncard = "tithe"\n';

test("sequences are saved, replaced and removed, and the rest of the file is kept", () => {
  const mine = '# Mine\n[[sequences]]\ncard = "Unknown"\n';
  const first = settingSequences(read(mine), "Tithe", { draw: { prefix: [2], repeat: [] } });
  const given = { mana: { prefix: [0], repeat: [0, 3] }, treasure: { prefix: [], repeat: [1] }, colours: "GU" };
  const file = read(settingSequences(read(first), "Tithe", given));
  expect(file.sequences.get("Tithe").sequences).toEqual(given);
  expect(file.unknown).toEqual(["Unknown"]);
  expect(printSequences(given)).toBe("mana 0, then 0, 3 over and over; Treasure 1 each turn");
  expect(settingSequences(file, "Tithe", undefined).trim()).toBe(mine.trim());
});

test.each([
  ["draw = { repeat = [21] }", /overrides.toml:3: .*whole number from 0 to 20/],
  ["draw = { prefix = [0.5] }", /:3: .*whole number/],
  [`mana = { prefix = [${Array(21).fill(1)}] }`, /:3: .*at most 20 amounts/],
  ['colours = "green"', /:3: .*letters from WUBRGC/],
  ["gold = { repeat = [1] }", /:3: .*gold/],
  [TITHE, /:4: Tithe has sequences already/],
])("%j is refused with its line", (line, message) => {
  expect(() => read(TITHE + line)).toThrow(message);
});
