import { describe, expect, it } from "vitest";
import { answer, battlefield, cast, graveyard, hand, payable, run, specOf, table } from "./table.ts";

const effect = (match, on, keys) => ({ effect: [{ match, on, ...keys }] });
/** The file casts one card, which has this effect if one is given. */
const casts = (match, on, keys) => ({ casting: [match], ...(on && effect(match, on, keys)) });
const land_drop = ["t:land"];
const mulligan = { keep: [{ query: "t:land", min: 2, max: 5 }], bottom: ["t:land"], down_to: 6 };
const LANDS = hand("t:land", 2);
const MANA = payable("{1}", 2);
const CHAPTER = effect("Saga", "landdrop", { after: 2, sacrifice: true, fetch: ["Lantern"], to: "hand" });
const FETCHLAND = { ...effect("Misty", "landdrop", { fetch: ["t:basic"], to: "battlefield" }), land_drop };
const growth = (...fetch) => ({ ...casts("Growth", "cast", { fetch, to: "battlefield" }), land_drop });
const MAP = { ...casts("Map", "activate", { cost: "{2}", sacrifice: true, fetch: ["t:land"], to: "hand" }), land_drop };
const ANIMATE = casts("Animate", "cast", { reanimate: "t:creature", reanimate_count: "all" });
const FRANTIC = { casting: ["Frantic"], discard: ["t:land"], land_drop };

const noteOf = (code, cards, declared, clause) => table(`20 Island, ${cards}`, declared).note(code, clause);

describe("a report says what it assumed", () => {
  it.each([
    ["table", "*Six", {}, LANDS, /on the play.*players = 4/],
    ["table", "Opt", { table: { players: 4 } }, LANDS, /table of 4.*mulligan is free/],
    ["no-mulligan", "Opt", {}, LANDS, /Every first seven/],
    ["mulligan", "Opt", { mulligan }, LANDS, /2 to 5 of t:land.*hand of 6/],
    ["mulligan", "Opt", { mulligan: { optimise: { asked: 1 }, down_to: 6 } }, LANDS, /only what this file models/],
    ["assumed-tapped", "Fountain", {}, MANA, /only lower.*Hallowed Fountain/s],
    ["declared-untapped", "Fountain", { assume: { untapped: ["Fountain"] } }, MANA, /Hallowed Fountain/],
    ["assumed-mana", "Misty", {}, MANA, /Misty Rainforest: .*untapped source of \{U\}.*still holds/],
    ["assumed-mana", "Saga", {}, MANA, /Saga: .*3 turns/],
    ["lands-only", "Elves", {}, MANA, /no spell is cast/],
    ["lands-only", "Growth", {}, battlefield("t:land", 2), /no spell is cast/],
    ["best-land-drops", "Opt", {}, MANA, /best order/],
    ["land-drop", "Opt", { land_drop }, MANA, /played last.*t:land/s],
    ["land-drop", "Sewers", effect("Sewers", "landdrop", { look: 1, to_graveyard: "*" }), LANDS, /looks deepest/],
    ["casting", "Opt", casts("Opt"), MANA, /No other spell.*Opt/s],
    ["command-zone", "*Six", casts("Six"), MANA, /Six/],
    ["sources", "Elves", casts("Elves"), MANA, /Elves: 1 of \{G\}, after 1 turn/],
    ["declared-cost", "Dizzy", casts("Dizzy", "cast", { cost: "{2}" }), MANA, /Dizzy Spell: \{2\}, printed \{U\}/],
    ["declared-cost", "Cid", casts("Cid", "cycle", { cost: "{2}", draw: 1 }), MANA, /cycled for \{2\}/],
    ["discard", "Frantic", FRANTIC, MANA, /as likely to go.*t:land/s],
    ["dredge", "Loam", { ...casts("Loam"), dredge: ["Loam"] }, MANA, /Every draw.*Loam/s],
    ["effect", "Six", casts("Six"), MANA, /never blocked.*Six/s],
    ["effect", "Stillness", casts("Stillness"), MANA, /never removed/],
    ["effect", "Map", MAP, MANA, /once a turn.*ranks above every land in hand/],
    ["effect", "Animate, Cid", ANIMATE, MANA, /only when it has something to return/],
    ["effect", "Saga, Lantern", { ...CHAPTER, land_drop }, MANA, /survives/],
  ])("%s, with %s", (code, cards, declared, clause, wording) => {
    expect(noteOf(code, cards, declared, clause)).toMatch(wording);
  });
});

describe("a report says where it departs from the rules", () => {
  it.each([
    ["lands-seen", "Opt", {}, LANDS, /even once it is played/],
    ["saga-stays", "Saga", {}, battlefield("t:land", 4), /Urza's Saga/],
    [
      "lands-stay",
      "Boilerworks, Lotus Field",
      {},
      battlefield("t:land", 2),
      /stays in play.*Boilerworks.*Lotus Field/s,
    ],
    ["assumed-mana", "Boilerworks", {}, MANA, /Boilerworks: .*even as your only land/],
    ["lands-stay", "Paradise", {}, battlefield("t:land", 2), /Undiscovered Paradise/],
    ["free-sources", "Elves, Chrome Mox, Joraga", casts("-t:land"), MANA, /that:\nChrome Mox\nJoraga Treespeaker$/],
    ["sacrificed", "Saga", {}, graveyard("t:land", 4), /Urza's Saga/],
    ["sacrificed", "Misty", {}, graveyard("t:land", 2), /Misty/],
    ["sacrificed", "Misty", FETCHLAND, graveyard("t:land", 2), /Misty/],
    ["sacrificed", "Map", MAP, graveyard("t:artifact", 2), /Expedition Map/],
    ["legend-rule", "2 Cid", casts("Cid"), battlefield("Cid", 2), /Cid/],
    ["no-hand-limit", "Opt", casts("Opt"), graveyard("Opt", 2), /more than seven/],
    ["x-is-zero", "Whir", casts("Whir"), MANA, /Whir/],
    ["x-is-zero", "Opt", {}, payable("{X}{U}", 2), /\{X\}\{U\}/],
    ["life-is-free", "Dismember", casts("Dismember"), MANA, /Dismember/],
    ["full-cost", "Whir", casts("Whir"), MANA, /Whir/],
    ["front-face", "Azcanta", casts("Azcanta"), MANA, /Azcanta/],
    ["no-effect", "Opt", casts("Opt"), MANA, /do nothing.*Opt/s],
    ["only-its-effect", "Explorer", casts("Explorer"), MANA, /nothing else.*Explorer/s],
    ["land-waits", "Opt", casts("Opt", "cast", { draw: 1 }), MANA, /Opt/],
    ["land-waits", "Mage", casts("Mage", "cast", { fetch: ["t:land"], to: "hand" }), MANA, /Mage/],
    ["land-waits", "Wrenn", casts("Wrenn"), MANA, /Wrenn/],
    ["never-dredged", "Loam, Opt", casts("Opt or Loam"), MANA, /Loam/],
    ["effect", "Misty", FETCHLAND, LANDS, /stays in play/],
    ["effect", "Growth", growth("t:basic"), MANA, /enters tapped/],
    ["effect", "Growth, Jwari", growth("t:land"), MANA, /on the back/],
    ["effect", "Growth", { ...growth("t:basic"), mulligan }, MANA, /does not shuffle/],
    ["effect", "Animate, Cid", ANIMATE, MANA, /makes no mana.*your own graveyard.*land on its back/],
    ["effect", "Frantic", FRANTIC, MANA, /whatever paid for it/],
    ["effect", "Opt", casts("Opt", "cast", { untap: 1 }), MANA, /whatever paid for it/],
  ])("%s, with %s", (code, cards, declared, clause, wording) => {
    expect(noteOf(code, cards, declared, clause)).toMatch(wording);
  });
});

describe("a report warns", () => {
  it.each([
    ["empty-query", "Opt", {}, hand('cat:"Rmap"', 2), /cat:"Rmap" matches no card/],
    ["empty-query", "Opt", casts("Ponder"), LANDS, /Ponder matches no card/],
    ["empty-query", "Opt", { mulligan: { ...mulligan, bottom: ["Ponder"] } }, LANDS, /Ponder/],
    ["always-zero", "Loam", {}, graveyard("Loam", 2), /graveyard, where nothing/],
    ["always-zero", "Loam, Opt", casts("Opt"), graveyard("Loam", 2), /graveyard, where nothing/],
    ["always-zero", "Loam, Opt", casts("Opt"), cast("Loam", 2), /\[casting\] names no card/],
    ["always-zero", "*Six", {}, hand("Six", 2), /only a commander/],
    ["land-on-back", "Azcanta", {}, LANDS, /-is:transform.*Azcanta/s],
    ["idle-declaration", "Opt", { assume: { untapped: ["Island"] } }, MANA, /\[assume\] Island/],
    ["idle-declaration", "Opt", { dredge: ["Opt"] }, LANDS, /has dredge/],
    ["idle-declaration", "Opt", effect("Opt", "cast", { draw: 1 }), LANDS, /names none of its cards/],
    ["idle-declaration", "Sewers", effect("Sewers", "landdrop", { look: 1 }), LANDS, /can move no card/],
  ])("%s, with %s", (code, cards, declared, clause, wording) => {
    expect(noteOf(code, cards, declared, clause)).toMatch(wording);
  });

  it("of tags that the standard effects need and the index lacks", () => {
    const spec = specOf("9 Island, Opt", { ...casts("Opt"), criterion: [{ name: "mana", require: [MANA] }] });
    const { notes } = run({ ...spec, missingTags: ["mana-rock"] }).report;
    expect(notes).toContainEqual(expect.objectContaining({ code: "missing-tags", items: ["mana-rock"] }));
  });
});

describe("notes", () => {
  it("are few when little is assumed", () => {
    const { notes } = table("20 Island, Fountain, Misty, Loam").report(hand("Loam", 2));
    expect(notes.map(({ code }) => code)).toEqual(["table", "no-mulligan"]);
  });

  it("name the questions that they touch, unless that is all of them", () => {
    const criterion = [
      { name: "mana", require: [MANA] },
      { name: "typo", require: [hand("Ponder", 2)] },
    ];
    const { notes } = answer("20 Island, Fountain", { criterion });
    const touched = Object.fromEntries(notes.map(({ code, level, questions }) => [code, [level, questions]]));
    expect(touched).toMatchObject({
      "assumed-tapped": ["assumption", ["mana"]],
      "empty-query": ["warning", ["typo"]],
      table: ["assumption", undefined],
    });
  });
});
