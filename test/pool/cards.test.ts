import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { poolCards } from "../../bench/pool.ts";
import { parseAbility, printAbility } from "../../src/core/abilities/compile.ts";
import { modelCard } from "../../src/core/rules/link/card.ts";
import { coax, exercise } from "./exercise.ts";
import { unreadKeys } from "./unread-keys.ts";

const EXACT = poolCards(process.env.POOL_QUERY ?? "t:land or -t:land")
  .map((card) => modelCard(card))
  .filter(({ status }) => status === "exact");

function faultsOf(check) {
  return EXACT.flatMap((modelled, index) => {
    try {
      check(modelled, index);
      return [];
    } catch (error) {
      return `${modelled.definition.name}: ${error.stack?.split("\n").slice(0, 4).join("\n") ?? JSON.stringify(error)}`;
    }
  });
}

test("every exact card's script survives being printed and read again", () => {
  const seen = new Set();
  const faults = faultsOf(({ paragraphs }) => {
    for (const { script, setting, text } of paragraphs.filter(({ text }) => seen.size < seen.add(text).size)) {
      const english = printAbility(script, setting);
      if (!isDeepStrictEqual(parseAbility(english, setting).ability, script)) throw { text, english };
    }
  });
  expect(faults.slice(0, 20)).toEqual([]);
});

test("linking looks at every key of every exact card's script", () => {
  const faults = faultsOf(({ paragraphs }) => {
    const keys = paragraphs.flatMap(({ script, setting }) => unreadKeys(script, setting === "spell"));
    if (keys.length > 0) throw keys;
  });
  expect(faults.slice(0, 20)).toEqual([]);
});

test("every exact card can be played, and its abilities used, with no error", () => {
  const unplayed = [];
  const faults = faultsOf(
    ({ definition }, seed) => exercise(definition, seed) || coax(definition, seed) || unplayed.push(definition.name),
  );
  expect(faults.slice(0, 20)).toEqual([]);
  expect(unplayed).toEqual([]);
});
