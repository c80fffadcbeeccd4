import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { valueAt } from "../../../src/core/toml/document.ts";
import { shapeOf } from "../../../src/core/toml/shape.ts";
import { checkGame } from "../../../src/core/workshop/check.ts";
import { parseGame, printGame } from "../../../src/core/workshop/definition/game-file.ts";
import { ACTION_PRESETS, EFFECT_PRESETS } from "../../../src/core/workshop/definition/presets.ts";
import { gameSchema } from "../../../src/core/workshop/definition/schema.ts";
import { PRIMITIVES } from "../../../src/core/workshop/definition/signatures.ts";
import { errorsOf, playing, textOf, tiny, v } from "./games.ts";

const TOWN = textOf("market-town");

it.each([
  [
    'reshuffle_from = "discard"',
    'reshuffle_from = "discrad"',
    'There is no zone called "discrad". Did you mean "discard"?',
  ],
  ['currency = "coins"', 'currency = "gold"', 'There is no tracker called "gold". Use actions, buys or coins.'],
  [', currency = "coins"', "", "The bind of the preset buy needs currency"],
  ['preset = "buy"', 'preset = "auction"', 'The preset "auction" is not implemented.'],
  ['{ do = "clear" }', '{ do = "teleport" }', 'The step "teleport" is not implemented'],
  ['{ do = "clear" }', '{ do = "damage" }', "Enable it with an [[effect]]"],
  ['{ do = "clear" }', '{ do = "clear", form = "hand" }', 'There is no key called "form" here. Did you mean "from"?'],
  ['{ do = "clear" }', '{ do = "move", to = "hand" }', "No card has been picked here."],
  ['{ do = "clear" }', '{ do = "change", tracker = "coins" }', "exactly one of add, subtract and set"],
  ['{ do = "clear" }', '{ do = "draw", count = "me.coins" }', 'Write { var = "me.coins" }.'],
  ['{ do = "clear" }', '{ do = "draw", count = "$n" }', 'There is no parameter called "$n"'],
  ["shared.supply.card.county", "shared.supply.card.duchy", 'There is no "duchy" in the variable'],
  ["shared.supply.empty_piles", "me.supply.empty_piles", 'Write "shared.supply.empty_piles".'],
  ["shared.supply.empty_piles", "shared.supply", "is not complete"],
  ["me.turns", "constructor.name", 'There is no "constructor"'],
  ['when = { ">=" =', "when = { method =", 'The operator "method" is not implemented.'],
  ['{ var = "card.id" }, "bog"', '{ var = "card.type" }, "bog"', 'There is no card type called "bog".'],
  ['{ var = "card.id" }, "bog"', '{ var = "card.id" }, { var = "card.type" }', "not of a kind that it can compare"],
  ['id = "shilling"', 'id = "penny"', 'Another card has the id "penny".'],
  ['actions = ["work"]', 'actions = ["rest"]', 'There is no action called "rest".'],
  ["players = 2", "players = 0", "a whole number from 1 to 8"],
  ["me.owned.count", "me.owned.sum.acres", "worked out by a rule itself"],
  ['"shared.supply.card.county" }, 0', '"shared.midden.card.county" }, 0', "The game is over at setup"],
])("places the error when %s becomes %s", (from, to, words) => {
  const line = TOWN.slice(0, TOWN.indexOf(from)).split("\n").length;
  const errors = errorsOf(TOWN.replace(from, () => to));
  expect(errors).toHaveLength(1);
  expect(errors[0]).toContain(words);
  expect(errors[0]).toMatch(new RegExp(`^g:${line}: `));
});

it("says what a blank game lacks", () => {
  expect(errorsOf('name = "New"\nplayers = 2').join()).toMatch(/no phase.*no way to end/);
});

it("refuses effects that loop or multiply, a setup that loops, and too many cards", () => {
  const causes = (parts) => errorsOf(printGame(tiny(parts))).join();
  expect(
    causes({
      effect: [
        { id: "a", steps: [{ do: "b" }] },
        { id: "b", steps: [{ do: "a" }] },
      ],
    }),
  ).toContain("calls itself");
  const doubling = Array.from({ length: 40 }, (_, at) => ({
    id: `e${at}`,
    steps: at ? [{ do: `e${at - 1}` }, { do: `e${at - 1}` }] : [],
  }));
  expect(causes({ effect: doubling, card: [playing("c", { do: "e39" })] })).toContain("200,000 parts at most");
  expect(causes({ setup: { steps: [{ do: "shuffle", zone: "deck", times: 1e6 }] } })).toContain("The setup loops");
  expect(causes({ card: [{ id: "c", copies: { deck: 2501 } }] })).toContain("5002 cards");
});

it("warns of what can be played and was hardly meant", () => {
  const card = [
    { id: "lost" },
    { id: "mute", cost: { gold: 1 }, copies: { hand: 1 }, abilities: [{ on: "paly", steps: [] }] },
  ];
  const { errors, warnings } = checkGame(tiny({ max_turns: 2, card }));
  expect(errors).toEqual([]);
  expect(warnings.map(({ cause }) => cause)).toEqual(
    expect.arrayContaining([
      "In 6 of 6 trial games, play was stopped at a bound: no ending was met by the turn limit.",
      'Nothing uses the tracker "life".',
      'The card "lost" is in no deck.',
      'Nothing fires the event "paly".',
      "No action has a currency that covers gold.",
    ]),
  );
});

function pathsIn(value, path = []) {
  return typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];
}

it.each(["market-town", "four-winds", "ember-vigil"])(
  "meets any one change to %s with findings, and never a crash",
  (id) => {
    const game = { ...parseGame(textOf(id), id), max_turns: 6 };
    const paths = pathsIn(game).filter((path) => path[0] !== "card" || path.length > 4);
    const odd = [
      undefined,
      Object.create(null),
      [],
      [[]],
      "",
      "toString",
      "$x",
      -1,
      0.5,
      1e6,
      true,
      "card",
      v("this.cost"),
      v("last.id"),
    ];
    const value = fc.oneof(
      fc.constantFrom(...odd),
      fc.constantFrom(...paths).map((path) => valueAt(game, path)),
    );
    let played = 0;
    const survives = (path, put) => {
      const changed = structuredClone(game);
      const holder = valueAt(changed, path.slice(0, -1));
      if (put !== undefined) holder[path.at(-1)] = put;
      else if (Array.isArray(holder)) holder.splice(path.at(-1), 1);
      else delete holder[path.at(-1)];
      const { data } = gameSchema.safeParse(changed);
      if (data && checkGame(data).errors.length === 0) played++;
    };
    const numRuns = Number(process.env.FUZZ_RUNS ?? 80);
    fc.assert(fc.property(fc.constantFrom(...paths), value, survives), {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns,
    });
    expect(played).toBeGreaterThan(0);
  },
);

it("passes the examples in the format's manual, which names every key", () => {
  const manual = readFileSync(join(import.meta.dirname, "../../../docs/game-format.md"), "utf8");
  const examples = [...manual.matchAll(/```toml\n([^`]*)```/g)].map(([, text]) => text);
  expect([examples.length, errorsOf(examples.join("\n"))]).toEqual([2, []]);
  const keysIn = (shape) =>
    Object.entries(shape.properties ?? {}).flatMap(([key, inner]) => [key, ...keysIn(inner.items ?? inner)]);
  const signatures = [...PRIMITIVES, ...EFFECT_PRESETS, ...ACTION_PRESETS];
  const words = [
    ...keysIn(shapeOf(gameSchema)),
    ...signatures.flatMap(({ id, params }) => [id, ...params.map((one) => one.id)]),
  ];
  const quoted = new Set(
    manual
      .replace(/```[^`]*```/g, "")
      .match(/`[^`]+`/g)
      .flatMap((code) => code.match(/\w+/g)),
  );
  expect(words.filter((word) => !quoted.has(word))).toEqual([]);
});
