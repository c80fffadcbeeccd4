import { expect, it } from "vitest";
import { type Reading, SYMBOLS } from "../../../src/core/scan/reading.ts";
import { candidatesOf, isConfident } from "../../../src/core/scan/sighting.ts";
import { Titles } from "../../../src/core/scan/titles.ts";

const NAMES = ["Moss Warden", "Moss Garden", "Mosswarden", "Rot", "Rotting Hulk", "Lantern of the Deep Roads", "Ebb"];
const titles = new Titles({
  cards: [...NAMES.map((name) => [name.toLowerCase(), name] as const), ["dawn", "Dusk // Dawn"]],
  tokens: ["moss golem"],
  keywords: [],
});

/** Two steps a character. `[wg]` is a letter that may be either. */
function readingOf(pattern: string, clarity = 0.95): Reading {
  const places = (pattern.match(/\[\w+\]|./g) ?? []).map((place) => place.replace(/[[\]]/g, ""));
  const costs = new Float32Array(2 * places.length * SYMBOLS).fill(9);
  for (const [at, place] of places.entries()) {
    for (const letter of place) costs[2 * at * SYMBOLS + Math.max(0, letter.charCodeAt(0) - 96)] = 0;
    costs[(2 * at + 1) * SYMBOLS] = 0;
  }
  return { text: places.map(([first]) => first).join(""), clarity, from: 0, to: 1, steps: 2 * places.length, costs };
}

function verdict(pattern: string, clarity?: number) {
  const reading = readingOf(pattern, clarity);
  const candidates = candidatesOf({ reading, matches: titles.match(reading) }, 0);
  if (!candidates) return "nothing";
  const likely = candidates.filter(({ confidence }) => confidence > 0.1).map(({ name }) => name);
  return isConfident({ candidates }) ? candidates[0].name : `perhaps ${likely.sort().join(" or ")}`;
}

it.each([
  ["moss warden", "Moss Warden"],
  ["mosswarden", "Mosswarden"],
  ["rot", "Rot"],
  ["ebb", "Ebb"],
  ["dawn", "Dusk // Dawn"],
  ["lante[mr][in] of the deep roads", "Lantern of the Deep Roads"],
  ["lantern of the deep reads", "Lantern of the Deep Roads"],
  ["rotting hulk   x", "Rotting Hulk"],
  ["moss [wg]arden", "perhaps Moss Garden or Moss Warden"],
  ["rotting", "nothing"],
  ["trot", "nothing"],
  ["moss golem", "nothing"],
  ["creature", "nothing"],
  ["", "nothing"],
])("reads %j as %s", (pattern, expected) => {
  expect(verdict(pattern)).toBe(expected);
});

it("is not sure of a short name in a murky reading", () => {
  expect(verdict("rot", 0.6)).toBe("perhaps Rot");
});
