import { expect, it } from "vitest";
import { cardsMatching } from "../../../../src/core/odds/criteria/deck-matches.ts";
import { parseQuestions } from "../../../../src/core/search/properties/parse.ts";
import { followingName, presetsFor } from "../../../../src/core/search/properties/presets.ts";
import { editDocument } from "../../../../src/core/toml/edit.ts";
import { CardIndex } from "../../../../src/service/cards/card-index.ts";

const tatyova = { card: CardIndex.starter().byName("Tatyova, Benthic Druid"), qty: 1, categories: [] };

it("writes presets that read back, with the commander by name", () => {
  const properties = presetsFor([tatyova])
    .map(({ property }) => property)
    .filter(({ require }) => require[0].query !== "");
  const text = editDocument(
    "",
    properties.map((value, index) => ({ set: ["property", index], value })),
  );
  expect(parseQuestions(text, "f.toml").file).toEqual({ property: properties });
  const other = {
    ...tatyova,
    card: { ...tatyova.card, name: "Other", faces: [{ ...tatyova.card.faces[0], name: "Other" }] },
  };
  expect(cardsMatching(properties[0].require[0].cast, [other, tatyova])).toEqual([tatyova]);
});

it("keeps a generated name true, and changes only the turn in any other", () => {
  const old = { name: "Lethal by turn 4", by: { turn: 4 }, require: [{ stat: "won", min: 1 }] };
  const next = { name: old.name, at: { turn: 3 }, require: [{ query: "t:land", zone: "battlefield", min: 4 }] };
  expect(followingName(old, next)).toBe("Lands: at least 4 on the battlefield at turn 3");
  expect(followingName({ ...old, name: "The plan, by turn 4" }, next)).toBe("The plan, at turn 3");
  expect(followingName({ ...old, name: "Done by turn 40" }, next)).toBe("Done by turn 40");
});
