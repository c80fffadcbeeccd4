import { describe, expect, it } from "vitest";
import { cardsMatching } from "../../../../src/core/odds/criteria/deck-matches.ts";
import { parseCriteria } from "../../../../src/core/odds/criteria/parse.ts";
import { queriesOf } from "../../../../src/core/odds/criteria/queries.ts";
import { starterSuite } from "../../../../src/core/odds/starter/starter-suite.ts";
import { cardNamed, deckOf } from "./decks.ts";

const TAGGED = { tags: ["ramp", "removal"], keywords: [] };
const TATYOVA = "1 Tatyova, Benthic Druid [Commander]";

/** Also holds every suite to the rule that none of its queries is empty. */
function suiteOf(deck, vocabulary = TAGGED) {
  const criteria = parseCriteria(starterSuite(deck, vocabulary), "starter.criteria.toml");
  expect(queriesOf(criteria).filter(({ query }) => cardsMatching(query, deck.library).length === 0)).toEqual([]);
  return { ...criteria, names: criteria.criterion.map(({ name }) => name) };
}

function land(name, text, tags = []) {
  return { ...cardNamed("Reliquary Tower"), name, tags, faces: [{ name, manaCost: "", typeLine: "Land", text }] };
}

function spell(name, manaCost, text = "") {
  return { ...cardNamed("Opt"), name, faces: [{ name, manaCost, typeLine: "Creature", text }] };
}

const POD_LAND = land("Pod Land", "This land enters tapped unless you have two or more opponents.", [
  "conditional-tapland",
]);

describe("the starter suite", () => {
  it("seats a Commander deck at a table of four, and asks for the commander on time", () => {
    const suite = suiteOf(deckOf(TATYOVA, "40 Forest", "55 Opt", "4 Counterspell"));
    expect(suite.table).toEqual({ players: 4 });
    expect(suite.casting).toBeUndefined();
    expect(suite.mulligan).toMatchObject({
      keep: [{ query: "t:land", min: 2, max: 5 }],
      bottom: ["-t:land"],
      down_to: 5,
    });
    expect(suite.criterion.slice(-3).map(({ require }) => require)).toEqual([
      [{ turn: 2, can_cast: "{U}{U}" }],
      [{ turn: 5, can_cast: "{G}" }],
      [{ turn: 5, can_cast: "{3}{G}{U}" }],
    ]);
  });

  it("keeps one land in a deck built to work on one", () => {
    expect(suiteOf(deckOf("15 Island", "45 Opt")).mulligan.keep).toEqual([{ query: "t:land", min: 1, max: 4 }]);
  });

  it("pays for shocklands, counts on opponents only in a pod, and assumes no other condition", () => {
    const lands = ["30 Island", "1 Breeding Pool", "1 Hinterland Harbor", "1 Simic Guildgate", POD_LAND];
    expect(suiteOf(deckOf(...lands)).assume.untapped).toEqual(['!"Breeding Pool"']);
    expect(suiteOf(deckOf(TATYOVA, ...lands)).assume.untapped).toEqual(['!"Breeding Pool"', '!"Pod Land"']);
  });

  it("plays a fastland early", () => {
    expect(suiteOf(deckOf("30 Island", "4 Spirebluff Canal")).assume.untapped).toEqual(['!"Spirebluff Canal"']);
  });

  it("pays two for X, and any mana for snow", () => {
    const card = { ...spell("Hydra", "{X}{G}{G}{S}"), manaValue: 3 };
    const suite = suiteOf({ ...deckOf("40 Forest"), commanders: [{ card, qty: 1, categories: [] }] });
    expect(suite.criterion.slice(-2)).toEqual([
      { name: "Green on time: {G}{G} on turn 5 for Hydra", require: [{ turn: 5, can_cast: "{G}{G}" }] },
      { name: "Commander on time: Hydra on turn 5, for X = 2", require: [{ turn: 5, can_cast: "{2}{G}{G}{1}" }] },
    ]);
  });

  it.each(["Cycling—Pay 2 life.", "Flying\nYou may exile a card rather than pay this spell's mana cost."])(
    "does not ask for the colour of a card that says %j",
    (text) => {
      const black = (card) => suiteOf(deckOf("30 Island", card)).names.filter((name) => name.startsWith("Black"));
      expect([black(spell("Wraith", "{B}")), black(spell("Wraith", "{B}", text))]).toEqual([[expect.any(String)], []]);
    },
  );

  it("lets a land make two only when no string is attached", () => {
    const temple = land("Temple", "{T}: Add {C}{C}. Activate only if you control five or more lands.");
    const bounce = land(
      "Bounce",
      "When this land enters, return a land you control to its owner's hand.\n{T}: Add {C}{C}.",
    );
    const { effect } = suiteOf(deckOf("30 Island", "1 Ancient Tomb", temple, bounce));
    expect(effect).toEqual([{ match: '!"Ancient Tomb"', on: "landdrop", adds: 2 }]);
  });

  it("does not take a land on the back of a spell for a land, nor lose one on the front", () => {
    const [spell, island] = [cardNamed("Sol Ring").faces[0], cardNamed("Island").faces[0]];
    const back = { ...cardNamed("Sol Ring"), name: "Map // Isle", layout: "transform", faces: [spell, island] };
    const front = { ...cardNamed("Island"), name: "Isle // Map", layout: "transform", faces: [island, spell] };
    expect(suiteOf(deckOf("30 Island", back)).expect[0].query).toBe("t:land -is:transform");
    expect(suiteOf(deckOf("30 Island", back, front)).expect[0].query).toBe('t:land -!"Map // Isle"');
  });

  it("asks about categories, and about tags only when there are none and the index has them", () => {
    expect(suiteOf(deckOf("30 Forest [Lands]", "9 Sol Ring [Rocks]")).names.at(-1)).toBe("Rocks in hand by turn 2");
    const plain = deckOf("30 Forest", "9 Rampant Growth");
    expect(suiteOf(plain).names.at(-1)).toBe("Ramp in hand by turn 2");
    expect(suiteOf(plain, { tags: [], keywords: [] }).names.at(-1)).toMatch(/^Green on time/);
  });

  it("keeps the eight largest categories, whatever they are called", () => {
    const odd = `Urza's "best"\\ ]]\n# x`;
    const small = Array.from({ length: 10 }, (_, n) => `1 Opt [Job ${n}]`);
    const roles = suiteOf(deckOf("30 Island", ...small, `5 Ponder [${odd}]`)).names.filter((name) =>
      name.includes("in hand"),
    );
    expect([roles.length, roles[0]]).toEqual([8, `${odd} in hand by turn 2`]);
  });

  it("still asks something of a deck with no lands, or with no cards to draw", () => {
    expect(suiteOf(deckOf("60 Opt")).expect[0].name).toBe("Spells in the opener");
    expect(suiteOf(deckOf("1 Island", "6 Opt")).names).toEqual(["2 or 3 lands in the hand you keep"]);
  });
});
