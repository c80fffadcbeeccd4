import { describe, expect, it } from "vitest";
import { battlefield, cast, graveyard, hand, payable, refusalOf, run, specOf, table } from "./table.ts";

const DECK =
  "10 Island, 4 Forest, Guildgate, Sewers, Misty, Saga, Seat, Opt, Lantern, Map, Mage, Cid, Vision, Astrolabe, Frantic, Ravings, Intuition, *Six";
const effect = (match, on, keys) => ({ effect: [{ match, on, ...keys }] });
const onto = (...fetch) => ({ fetch, to: "battlefield" });
const land_drop = ["t:land"];
const SURVEIL = effect("Sewers", "landdrop", { look: 1, to_graveyard: "Opt" });
const FETCHLAND = { ...effect("Misty", "landdrop", onto("t:basic")), land_drop };
const cycling = (match) => ({ ...effect(match, "cycle", { cost: "{1}", draw: 1 }), casting: [match] });
const activated = (match, keys) => ({
  ...effect(match, "activate", { cost: "{1}", fetch: ["Lantern"], to: "hand", ...keys }),
  casting: ["Opt", "Intuition"],
});
const LANDS = hand("t:land", 3);

describe("a question with no sound answer is refused, with its file and line:", () => {
  it.each([
    [
      "a permanent in play that nothing puts there",
      {},
      battlefield("Lantern", 3),
      ['"asked"', "battlefield", "Lantern"],
    ],
    ["an instant in play", { casting: ["Opt"] }, battlefield("Opt", 3), ["Opt", '"graveyard"']],
    ["an uncast commander in play", {}, battlefield("Six", 3), ["Six", "[casting]"]],
    ["a cost beside a surveil, with no drop", SURVEIL, payable("{1}", 1), ['"asked"', "[land_drop]"]],
    ["a line beside a surveil, with no drop", { ...SURVEIL, casting: ["Opt"] }, LANDS, ["[land_drop]"]],
    ["some lands in play beside a surveil, with no drop", SURVEIL, battlefield("t:basic", 2), ["[land_drop]"]],
    ["a cost beside a fetchland's effect", FETCHLAND, payable("{1}", 1), ["Misty", "fetch", "tapped"]],
    ["a line beside a fetchland's effect", { ...FETCHLAND, casting: ["Opt"] }, LANDS, ["[casting]", "fetch"]],
    [
      "a fetchland that finds a spell",
      { ...effect("Misty", "landdrop", onto("Lantern")), land_drop },
      LANDS,
      ["Lantern", "not a land"],
    ],
    [
      "a chapter that finds a land",
      { ...effect("Saga", "landdrop", { after: 2, ...onto("t:artifact") }), land_drop },
      LANDS,
      ["Seat", "tapped"],
    ],
    [
      "a chapter that finds an instant",
      { ...effect("Saga", "landdrop", { after: 2, ...onto("Opt") }), land_drop },
      LANDS,
      ["Opt", "is:permanent"],
    ],
    [
      "a spell that puts down an instant",
      { ...effect("Mage", "cast", onto("Opt")), casting: ["Mage"] },
      LANDS,
      ["Opt", "battlefield"],
    ],
    [
      "a spell that puts down a land, with no drop",
      { ...effect("Mage", "cast", onto("t:basic")), casting: ["Mage"] },
      LANDS,
      ["[land_drop]"],
    ],
    ["the same from a spell that is never cast", effect("Mage", "cast", onto("t:basic")), LANDS, ["[land_drop]"]],
    ["the same from an activation", activated("Map", onto("t:basic")), LANDS, ["[land_drop]"]],
    ["a spell with no cost", { casting: ["Vision"] }, LANDS, ["Ancestral Vision", "no mana cost"]],
    ["a line entry of lands alone", { casting: ["Opt", "Saga"] }, LANDS, ["Urza's Saga", "[land_drop]"]],
    ["a snow spell", { casting: ["Astrolabe"] }, LANDS, ["{S}"]],
    ["a snow cost", {}, payable("{S}", 1), ["{S}"]],
    ["mana from a card that makes none", effect("Mage", "cast", { adds: 1 }), LANDS, ["adds", "Trinket Mage"]],
    ["an activation on a creature", activated("Mage"), LANDS, ["activate", "creature", "Trinket Mage"]],
    ["an activation on a land", activated("Seat"), LANDS, ["activate", "land", "Seat"]],
    ["castings of a cycled card", cycling("Cid"), cast("t:creature", 3), ["Cid", "cycle", '"graveyard"']],
    ["a cycled commander", cycling("Six"), LANDS, ["Six", "commander"]],
    ["a forced discard with no list", { casting: ["Frantic"], land_drop }, LANDS, ["Frantic Search", "[discard]"]],
    ["a forced discard with no drop", { casting: ["Frantic"], discard: ["Opt"] }, LANDS, ["[land_drop]"]],
    ["a random discard with no drop", { casting: ["Ravings"] }, LANDS, ["Ravings", "[land_drop]"]],
    [
      "a cost that could discard a land, with no drop",
      { ...activated("Intuition", { discard: 1 }), discard: ["t:artifact"] },
      LANDS,
      ["[land_drop]"],
    ],
    ["a tapland declared untapped", { assume: { untapped: ["Guildgate"] } }, LANDS, ["Azorius Guildgate", "untapped"]],
  ])("%s", (_, declared, clause, words) => {
    const message = table(DECK, declared).refusal(clause);
    expect(message).toMatch(/^test\.toml:\d+: [^\n]+$/);
    for (const word of words) expect(message).toContain(word);
  });

  it("lands in play, when the query takes in a card that transforms", () => {
    const { refusal, chance } = table("9 Island, Azcanta");
    expect(refusal(battlefield("t:land", 3))).toContain("-is:transform");
    expect(chance(battlefield("t:land -is:transform", 3, 3))).toBe(1);
  });

  it("a cost, when the index cannot say which lands enter tapped", () => {
    const untagged = (list) => ({
      ...specOf(list, { criterion: [{ name: "one", require: [payable("{1}", 1)] }] }),
      missingTags: ["tapland"],
    });
    expect(refusalOf(() => run(untagged("6 Island, Guildgate")))).toMatch(/Azorius Guildgate.*Sync/);
    expect(run(untagged("7 Island")).report.criteria[0].probability).toBe(1);
  });
});

describe("a library that is too small is refused", () => {
  it("when it is empty, or shorter than the draws", () => {
    expect(table("*Six").refusal(LANDS)).toContain("library is empty");
    expect(table("2 Island").refusal(hand("t:land", 0))).toContain("draws 7 cards from a library of 2");
    expect(table("9 Island", {}, { onTheDraw: true }).refusal(LANDS)).toContain("draws 10 cards from a library of 9");
  });

  it("when the line empties it before a draw, and not until then", () => {
    const { refusal, mean } = table("12 Island, *Stillness", { casting: ["Stillness"] });
    expect(mean(graveyard("t:land", 3))).toBe(3);
    expect(refusal(graveyard("t:land", 4, 4))).toContain("runs out on turn 4");
  });

  it("unless every game has settled the question by then, which only the exact engine can tell", () => {
    const criterion = [{ name: "asked", require: [hand("t:land", 4, 8)] }];
    const by = (method) => run(specOf("12 Island, *Stillness", { casting: ["Stillness"], criterion }, { method }));
    expect(by("exact").report.criteria[0].probability).toBe(1);
    expect(refusalOf(() => by("simulate"))).toContain("runs out on turn 4");
  });

  it("when a draw would reach the cards put on its bottom", () => {
    const { refusal } = table("9 Temple", effect("Temple", "landdrop", { look: 2, to_bottom: "*" }));
    expect(refusal(hand("t:land", 2, 8))).toContain("bottom");
  });
});

describe("what only looks unsound is answered:", () => {
  it.each([
    ["a cost beside a surveil that routes nothing", {}, payable("{1}", 1)],
    ["every land in play beside a surveil", SURVEIL, battlefield("t:land", 2)],
    ["a line entry that takes in a land beside spells", { casting: ["t:artifact mv<=1 -t:snow"] }, cast("Map", 1)],
    ["a forced discard that the line never casts", { casting: ["Opt"] }, cast("Opt", 1)],
    [
      "a cost that discards no land, with no drop",
      { ...activated("Intuition", { discard: 1 }), discard: ["Map"] },
      LANDS,
    ],
  ])("%s", (_, declared, clause) => expect(table(DECK, declared).chance(clause)).toBeGreaterThan(0));
});
