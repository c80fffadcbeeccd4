import { expect, it } from "vitest";
import { bestMatches } from "../../../src/core/shell/matches.ts";

const ENTRIES = [
  { label: "Sacred Ground" },
  { label: "Mono Red" },
  { label: "Red Burn", detail: "Deck" },
  { label: "Lim-Dûl’s Vault", detail: "Card" },
];

it.each([
  ["", ["Sacred Ground", "Mono Red", "Red Burn", "Lim-Dûl’s Vault"]],
  ["RED", ["Red Burn", "Mono Red", "Sacred Ground"]],
  ["deck red", ["Red Burn"]],
  ["lim dul's", ["Lim-Dûl’s Vault"]],
  ["red vault", []],
])("orders the matches of %j", (typed, labels) => {
  expect(bestMatches(ENTRIES, typed).map(({ label }) => label)).toEqual(labels);
});
