import fc from "fast-check";
import { expect, it } from "vitest";
import { signaturesOf } from "../../../../src/core/workshop/definition/presets.ts";
import { surveyGame } from "../../../../src/core/workshop/definition/references.ts";
import { EVERY_STEP } from "../../../../src/core/workshop/definition/signatures.ts";
import { idleArguments, knockOn, newArgument, newStep } from "../../../../src/core/workshop/editing/steps.ts";
import { plain, shipped } from "./games.ts";

it("keeps a step sound, whichever of the arguments on offer are added", () => {
  const { game } = shipped("drift-armada");
  const property = fc.property(fc.constantFrom(...signaturesOf(game)), fc.array(fc.nat()), (signature, picks) => {
    let step = newStep(game, signature);
    for (const pick of picks) {
      const offered = [...signature.params, ...EVERY_STEP].filter(({ id }) => !idleArguments(game, step).includes(id));
      const parameter = offered[pick % offered.length];
      const value = parameter.words?.[pick % parameter.words.length] ?? newArgument(game, parameter);
      step = plain({ ...step, [parameter.id]: value, ...knockOn(game, step, parameter.id, value) });
    }
    const behaviour = [...game.behaviour, { id: "b", abilities: [{ on: "play", steps: [step] }] }];
    expect(surveyGame({ ...game, behaviour, card: [] }).flaws).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});
