import { expect, it } from "vitest";
import { standingOf } from "../../../src/core/abilities/standing.ts";
import { parseCardFile } from "../../../src/core/custom-cards/parse.ts";
import { printSection } from "../../../src/core/toml/print.ts";
import { starterCards } from "../../../src/service/cards/starter-cards.ts";

const read = (keys: object) => parseCardFile(printSection("", { name: "Ember", ...keys }).trimStart(), "e.card.toml");

it("words a card as Oracle does, from what a keyboard types", () => {
  const card = read({
    cost: "2{r/g}r",
    type: "legendary creature - elf shaman",
    text: "Flying,  haste\r\n\r\nWhen ~ enters, choose one --\n- CARDNAME deals 2 damage to any target.\n* Draw a card.\n{t}: Add {u}.",
    power: 2,
    toughness: "3",
    set: "ABC",
  });
  expect(card).toEqual({
    name: "Ember",
    layout: "normal",
    faces: [
      {
        name: "Ember",
        manaCost: "{2}{R/G}{R}",
        typeLine: "Legendary Creature — Elf Shaman",
        text: "Flying, haste\nWhen Ember enters, choose one —\n• Ember deals 2 damage to any target.\n• Draw a card.\n{T}: Add {U}.",
        power: "2",
        toughness: "3",
      },
    ],
    manaValue: 4,
    colours: ["R", "G"],
    identity: ["U", "R", "G"],
    produces: ["U"],
    keywords: ["Flying", "Haste"],
    tags: ["mana-dork"],
    legalities: {},
    rarity: "common",
    set: "abc",
    custom: true,
  });
  expect(standingOf(card).status).toBe("exact");
});

it("finds in each starter card's words what the engines read of the real one", () => {
  const facts = ({ name, identity, produces, tags }) => ({
    name,
    identity,
    produces,
    tapped: tags.filter((tag) => tag.endsWith("tapland")),
  });
  // Scryfall takes a Treasure's mana from its reminder text, which the starter cards leave out.
  for (const real of starterCards().filter(({ faces }) => !faces[0].text.includes("Treasure"))) {
    const { name, manaCost: cost, typeLine: type, text, power, toughness } = real.faces[0];
    expect(facts(read({ name, cost, type, text, power, toughness, loyalty: 1 }))).toEqual(facts(real));
  }
});

it("adds up a split card's costs, and takes any other's from its front", () => {
  const two = (layout: string) =>
    read({ cost: "R", type: "Instant", layout, back: { name: "Ash", cost: "{2/B}", type: "Sorcery" } });
  expect(two("split")).toMatchObject({ name: "Ember // Ash", manaValue: 3, colours: ["B", "R"] });
  expect(two("adventure")).toMatchObject({ manaValue: 1, colours: ["R"], identity: ["B", "R"] });
});

it.each([
  [{ type: "Creture" }, 'e.card.toml:2: "Creture" is not a card type. Did you mean Creature?'],
  [{ type: "Legendary" }, ":2: The card needs a type."],
  [{ type: "Creature", power: 1 }, "This card needs its toughness."],
  [{ type: "Planeswalker" }, "This card needs its loyalty."],
  [{ type: "Land", power: "big", toughness: 1 }, ':3: The power cannot be "big".'],
  [{ type: "Land", cost: "2Q" }, ':3: "2Q" is not a mana cost'],
  [{ type: "Land", colour: "R" }, ':3: There is no key called "colour" here. Did you mean colours?'],
  [{ type: "Land", colours: "red" }, ':3: The colours cannot be "red".'],
  [{ type: "Land", layout: "split" }, ":3: This layout has two faces."],
  [{ type: "Land", back: { name: "Ash", type: "Land" } }, ":3: Nothing says how the second face is played."],
  [{ type: "Land", text: "a".repeat(2001) }, ":3: This is longer than 2,000 characters."],
  [{ type: "Land", name: "Ember [Ramp]" }, ":1: A deck list could not give this name."],
  [{ type: "Land", name: "Fire/Ice" }, ":1: A deck list could not give this name."],
])("refuses %j", (keys, message) => {
  expect(() => read(keys)).toThrow(message);
});
