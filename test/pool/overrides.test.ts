import { expect, test } from "vitest";
import { scratchFolder } from "../../bench/measurement.ts";
import { poolIndex } from "../../bench/pool.ts";
import { modelCard } from "../../src/core/rules/link/card.ts";
import { Modeller } from "../../src/service/abilities/modeller.ts";
import { overridePaths } from "../../src/service/abilities/override-files.ts";
import { openHome } from "../../src/service/home.ts";
import { exercise } from "./exercise.ts";

const modeller = new Modeller(overridePaths(openHome(scratchFolder())), poolIndex());

test.each([...modeller.bundled.overrides.keys()])(
  "the bundled override for %s is needed, current and playable",
  (name) => {
    const card = poolIndex().byName(name);
    const { override, warnings } = modeller.overrideOf(card);
    const { definition, missing } = modelCard(card, override?.texts);
    expect(modelCard(card).status).not.toBe("exact");
    expect([...warnings, ...missing]).toEqual([]);
    expect(exercise(definition, 1)).toBe(true);
  },
);
