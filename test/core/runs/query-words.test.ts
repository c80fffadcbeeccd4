import { expect, test } from "vitest";
import { inWords } from "../../../src/core/runs/query-words.ts";

const queries = ["t:land", "t:land -t:basic", '!"Sol Ring" or cat:Ramp'].map((query) => ({ query, cards: 1 }));

test.each([
  ["t:land in the opener", "Lands in the opener"],
  ['!"Sol Ring" or cat:Ramp cast by turn 3', "Sol Ring or Ramp cast by turn 3"],
  ["t:land", "Lands"],
  ["t:land -t:basic in hand by turn 2", "t:land -t:basic in hand by turn 2"],
  ["t:land, untapped land making {G}", "t:land, untapped land making {G}"],
  ["{G} payable on turn 1", "{G} payable on turn 1"],
])("%s reads as %s", (label, words) => {
  expect(inWords(label, { queries })).toBe(words);
});
