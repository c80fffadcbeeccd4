import { expect, it } from "vitest";
import { valueAt } from "../../../../src/core/toml/document.ts";
import { checkGame } from "../../../../src/core/workshop/check.ts";
import { parseGame, printGame } from "../../../../src/core/workshop/definition/game-file.ts";
import { referencesOf } from "../../../../src/core/workshop/definition/references.ts";
import { KINDS } from "../../../../src/core/workshop/definition/schema.ts";
import { applySubtype } from "../../../../src/core/workshop/definition/subtype.ts";
import { compileGame } from "../../../../src/core/workshop/engine/compile.ts";
import { play, SHIPPED, textOf } from "../games.ts";

it.each([...SHIPPED, "picnic"])("prints %s so that it parses to the same game", (id) => {
  const game = parseGame(textOf(id), id);
  expect(parseGame(printGame(game), id)).toEqual(game);
});

it.each([...SHIPPED, "picnic"])("finds every reference in %s: with every id changed, it plays the same", (id) => {
  const [game, renamed] = [0, 1].map(() => parseGame(textOf(id), id));
  // Deepest first, so that no path has had one of its keys changed.
  for (const { kind, id: old, path, as } of referencesOf(game).toSorted((a, b) => b.path.length - a.path.length)) {
    const [holder, key, fresh] = [valueAt(renamed, path.slice(0, -1)), path.at(-1), `${kind}-${old}`];
    if (as === "key") {
      holder[fresh] = holder[key];
      delete holder[key];
    } else holder[key] = as === "value" ? fresh : holder[key].split(".").with(as, fresh).join(".");
  }
  for (const kind of KINDS) for (const entry of renamed[kind]) entry.id = `${kind}-${entry.id}`;
  expect(checkGame(renamed)).toEqual({ errors: [], warnings: [] });
  const [before, after] = [game, renamed].map((one) => play(compileGame(one), Array(game.players).fill("greedy"), 1));
  expect([after.cards, after.values]).toEqual([before.cards, before.values]);
});

it("writes a subtype into a card, and keeps what the card already says", () => {
  const subtype = { id: "scout", type: "unit", behaviours: ["quick"], cost: 1, attributes: { attack: 1, health: 1 } };
  const card = { id: "fox", type: "spell", behaviours: ["shy"], attributes: { attack: 3 } };
  expect(applySubtype(card, subtype)).toEqual({
    id: "fox",
    subtype: "scout",
    type: "unit",
    behaviours: ["shy", "quick"],
    cost: 1,
    attributes: { attack: 3, health: 1 },
  });
});
