import { describe, expect, test } from "vitest";
import { withCommanders } from "../../../src/core/decks/commander.ts";
import { editableText, removeCard, replaceCard } from "../../../src/core/decks/editing.ts";
import { resolveDeck } from "../../../src/core/decks/resolve.ts";
import { commanderChoices, reviewDeck, withIndexNames } from "../../../src/core/decks/review.ts";
import { deckStats, groupByCategory, groupByType } from "../../../src/core/decks/stats.ts";
import { unknownCards } from "../../../src/core/decks/unknown-cards.ts";
import { catalogue, parse, problems } from "./lists.ts";

const resolve = (...lines: string[]) => resolveDeck(parse(...lines), catalogue);
const review = (...lines: string[]) => reviewDeck(parse(...lines), catalogue);
const codes = (...lines: string[]) => resolve(...lines).notes.map(({ code }) => code);

test("a name saved in another encoding is refused for that", () => {
  const [problem] = problems(() => resolve("4 Lim-D\ufffdl's Vault"));
  expect(problem).toMatchObject({ line: 1, remedy: "Save the file as UTF-8." });
});

test("the library keeps the order of the list, with a card's printings merged", () => {
  const deck = resolve(
    "1 Talrand, Sky Summoner [Commander{top}]",
    "2 opt",
    "3 Island (TST) 0",
    "1 Opt (ABC) 9",
    "SB: 1 No Such Card",
  );
  expect(deck.name).toBe("deck");
  expect(deck.library.map(({ card, qty }) => [card.name, qty])).toEqual([
    ["Opt", 3],
    ["Island", 3],
  ]);
  expect(deck.commanders).toMatchObject([{ card: { name: "Talrand, Sky Summoner" }, categories: ["Commander"] }]);
});

test("cards that are never in a library are left out by whole words of their type", () => {
  const deck = resolve("3 Ferris Wheel", "1 Naya", "1 Jace Beleren");
  expect(deck.library).toMatchObject([{ card: { name: "Jace Beleren" } }]);
  expect(deck.excluded).toEqual([
    { name: "Ferris Wheel", qty: 3, cardType: "Attraction" },
    { name: "Naya", qty: 1, cardType: "Plane" },
  ]);
});

test.each([
  [["Sol Ring", "4 Opt"], "caption-is-card"],
  [["4 Isla Bonita (TST) 0"], "read-by-printing"],
  [["1 Shapeshifter [Tokens]"], "card-or-token"],
  [["Commander", "1 Sol Ring"], "unusual-commander"],
  [["100 Island"], "no-commander"],
])("%j gets the warning %s", (lines, code) => {
  expect(codes(...lines)).toContain(code);
});

describe("unknown cards", () => {
  const lines = ["4 Islnd", "1 Opt", "1 Treasure", "2 Card From Next Year", "1 Opt (xln)"];

  test("are all told at once, each with what would help", () => {
    expect(unknownCards(parse(...lines), catalogue)).toMatchObject([
      { line: 1, kind: "name", nearest: "Island", syncHelps: false },
      { line: 3, kind: "token", syncHelps: false },
      { line: 4, kind: "name", nearest: undefined, syncHelps: true },
      { line: 5, kind: "name", nearest: "Opt", syncHelps: false },
    ]);
    const remedies = problems(() => resolve(...lines)).map(({ remedy }) => remedy);
    expect(remedies).toEqual([
      'Did you mean "Island"?',
      expect.stringContaining("noDeck"),
      expect.stringContaining("foretell sync"),
      'Did you mean "Opt"?',
    ]);
  });

  test("may all be real while only the starter cards are known", () => {
    expect(unknownCards(parse("4 Islnd"), { ...catalogue, isStarter: true })).toMatchObject([{ syncHelps: true }]);
  });

  test.each([
    [
      "1 Opt\n2x Fyre/Ice (TST) 99 [Burn]",
      "1 Opt\n2x Fire // Ice (TST) 99 [Burn]",
      "1 Opt\n// 2x Fyre/Ice (TST) 99 [Burn]",
    ],
    [
      'cards = [{ name = "Opt" }, { name = "Fyre // Ice" }]\n',
      'cards = [{ name = "Opt" }, { name = "Fire // Ice" }]\n',
      'cards = [{ name = "Opt" }]\n',
    ],
  ])("are fixed in place in %j", (text, replaced, removed) => {
    const [unknown] = unknownCards(parse(text), catalogue);
    expect(replaceCard(text, unknown, "Fire // Ice")).toBe(replaced);
    expect(removeCard(text, unknown)).toBe(removed);
  });
});

describe("the commander question", () => {
  const hundred = ["1 Talrand, Sky Summoner", "1 Tatyova, Benthic Druid", "1 Jace Beleren", "97 Island"];

  test.each([
    [hundred, true],
    [[...hundred, "10 Ferris Wheel"], true],
    [["99 Island", "Sideboard", "1 Talrand, Sky Summoner"], true],
    [["99 Island"], false],
    [["Commander", "1 Talrand, Sky Summoner", "Deck", "100 Island"], false],
  ])("for %j is asked: %s", (lines, asked) => {
    expect(review(...lines).needsCommander).toBe(asked);
  });

  test("offers legends first, the most colourful on top", () => {
    const { likely, others } = commanderChoices(review(...hundred).cards);
    expect(likely.map(({ name }) => name)).toEqual(["Tatyova, Benthic Druid", "Talrand, Sky Summoner"]);
    expect(others.map(({ name }) => name)).toEqual(["Island", "Jace Beleren"]);
  });

  test("takes partners, a change of mind, or none", () => {
    const partners = withCommanders(parse(...hundred), ["Talrand, Sky Summoner", "Tatyova, Benthic Druid"]);
    expect(resolveDeck(partners, catalogue).commanders).toHaveLength(2);
    const changed = resolveDeck(withCommanders(partners, ["Island"]), catalogue);
    expect(changed.commanders).toMatchObject([{ qty: 1, card: { name: "Island" } }]);
    expect(changed.library.map(({ qty }) => qty)).toEqual([1, 1, 1, 96]);
    expect(reviewDeck(withCommanders(partners, []), catalogue).needsCommander).toBe(false);
    expect(withCommanders({ ...partners, format: "modern" }, []).format).toBe("modern");
    expect(problems(() => withCommanders(partners, ["Opt"]))[0].cause).toMatch(/not in the list/);
  });
});

test("only a printing that the index agrees with is kept", () => {
  const { entries } = withIndexNames(parse("1 opt (TST) 1", "1 Opt (TST) 2", "1 Opt (NEW) 1"), catalogue);
  expect(entries.map(({ name, printing }) => [name, printing?.number])).toEqual([
    ["Opt", "1"],
    ["Opt", undefined],
    ["Opt", undefined],
  ]);
});

test("a list is edited as text, unless text would lose something", () => {
  const offered = (toml: string) => editableText(parse(toml), toml);
  expect(offered('cards = [{ name = "Opt", qty = 2 }]')).toBe("Deck\n2 Opt\n");
  for (const toml of [
    '# Mine\ncards = [{ name = "Opt" }]',
    'cards = [{ name = "Opt", in = ["a, b"] }]\n[categories]\n"a, b" = {}',
  ]) {
    expect(offered(toml)).toBe(toml);
  }
});

test.each([
  [["1 Sol Ring", "2 Opt"], ["2 Opt"]],
  [["3 sol ring"], ["2 Sol Ring"]],
  [["2 Opt"], ["2 Opt"]],
])("a companion is counted once, beside a sideboard of %j", (sideboard, rest) => {
  const { cards } = review("Companion", "1 Sol Ring", "", "Deck", "2 Sol Ring", "", "Sideboard", ...sideboard);
  const at = (wanted) => cards.filter(({ place }) => place === wanted).map(({ qty, name }) => `${qty} ${name}`);
  expect(["companion", "in-deck", "sideboard"].map(at)).toEqual([["1 Sol Ring"], ["2 Sol Ring"], rest]);
});

test("statistics and groups count what is played", () => {
  const { cards } = review("4 Opt [Draw,Cheap]", "1 Omniscience", "5 Island", "1 Ferris Wheel", "SB: 3 Sol Ring");
  expect(deckStats(cards)).toEqual({
    library: 10,
    lands: 5,
    landBacks: 0,
    curve: [0, 4, 0, 0, 0, 0, 0, 1],
    averageManaValue: 2.8,
    colours: [{ colour: "U", spells: 5, lands: 5 }],
  });
  expect(groupByType(cards.slice(0, 3)).map(({ name }) => name)).toEqual(["Instants", "Enchantments", "Lands"]);
  expect(groupByCategory(cards.slice(0, 3)).map(({ name }) => name)).toEqual(["Cheap", "Draw", "No category"]);
});
