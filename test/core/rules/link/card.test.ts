import { expect, test } from "vitest";
import { modelled } from "../game.ts";

test.each([
  ["{T}: Add {G}.", []],
  ["Whenever you cast a spell, draw a card.", []],
  ["Whenever you draw your second card each turn, you gain 1 life.", ["draws"]],
  ["At the beginning of your end step, if you gained life this turn, draw a card.", ["gains"]],
  ["{T}: Destroy target creature that was dealt damage this turn.", ["damage"]],
  ["Storm", ["casts"]],
  ['Creatures you control have "Whenever you cast your second spell each turn, you gain 1 life."', ["casts"]],
  ['{T}: You get an emblem with "Whenever you draw your second card each turn, you gain 1 life."', ["draws"]],
  [
    '{T}: Create a 1/1 white Monk creature token with "Whenever you cast your second spell each turn, you gain 1 life."',
    ["casts"],
  ],
])("a card recalls the past events that it looks for: %s", (text, kinds) => {
  // The second reads the glossary from its cache.
  for (const name of ["Relic", "Idol"]) {
    const { status, definition } = modelled(`${name} | {0} | Artifact | | ${text}`);
    expect([status, [...definition.recalls]]).toEqual(["exact", kinds]);
  }
});
