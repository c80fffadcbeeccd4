import { expect, test } from "vitest";
import { scratchFolder } from "../../bench/measurement.ts";
import { poolIndex } from "../../bench/pool.ts";
import { Scenario } from "../../src/core/search/scenario.ts";
import { Modeller } from "../../src/service/abilities/modeller.ts";
import { overridePaths } from "../../src/service/abilities/override-files.ts";
import { openHome } from "../../src/service/home.ts";
import { explore, file, specOf } from "../core/search/searching.ts";

const LETHAL = 20;

/** The most damage by the end of a turn, worked out from the cards' text. Craw Wurms fill the hand, and ten more the library. */
const PUZZLES = `
  3 by 1 | battlefield: 3 Mountain | hand: Chain Lightning
  3 by 1 | battlefield: 2 Swamp; Lion's Eye Diamond | hand: Infernal Tutor | library: Lightning Bolt
  0 by 1 | battlefield: 2 Swamp; Mountain | hand: Infernal Tutor | library: Lightning Bolt
  6 by 1 | hand: Lion's Eye Diamond; 2 Fiery Temper
  5 by 1 | battlefield: Zurgo Bellstriker | hand: Mox Amber; Lightning Bolt
  0 by 1 | hand: Mox Amber; Lightning Bolt
  3 by 1 | hand: 2 Mox Opal; 2 Ornithopter; Lightning Strike
  6 by 1 | hand: Mox Diamond; Mountain; Forest; 2 Lightning Bolt
  3 by 1 | hand: Mox Diamond; Mountain; 2 Lightning Bolt
  3 by 1 | battlefield: Mountain | hand: Mountain; Searing Blaze | theirs: Grizzly Bears
  0 by 1 | battlefield: Mountain | hand: Mountain; Searing Blaze
  5 by 1 | battlefield: Raging Goblin | hand: Forest; Groundswell
  5 by 1 | battlefield: Raging Goblin; Forest | hand: Might of Old Krosa
  5 by 1 | battlefield: Raging Goblin; 2 Forest | hand: Vines of Vastwood
  2 by 1 | battlefield: Raging Goblin; Forest | hand: Invigorate
  9 by 1 | battlefield: Wurmcoil Engine; Goblin Bombardment
  2 by 2 | battlefield: Sulfuric Vortex
  6 by 1 | battlefield: Hellrider; Raging Goblin
  3 by 1 | battlefield: 2 Forest | hand: Utopia Sprawl; Lightning Bolt
  0 by 1 | battlefield: Forest | hand: Utopia Sprawl; Lightning Bolt
  3 by 1 | battlefield: Amulet of Vigor | hand: Gruul Turf; 2 Lightning Bolt
  6 by 1 | battlefield: 2 Amulet of Vigor | hand: Gruul Turf; 2 Lightning Bolt
  1 by 1 | battlefield: Aether Vial | hand: Raging Goblin
  3 by 1 | battlefield: Valakut, the Molten Pinnacle; 5 Mountain | hand: Mountain
  0 by 1 | battlefield: Valakut, the Molten Pinnacle; 4 Mountain | hand: Mountain
  10 by 1 | battlefield: Goblin Charbelcher; 3 Mountain
  4 by 1 | battlefield: Fervor; Mountain | hand: Faithless Looting; Street Wraith; Hollow One
  4 by 1 | battlefield: Purphoros, God of the Forge; 2 Plains | hand: Raise the Alarm
  6 by 1 | battlefield: Terror of the Peaks | hand: Memnite
  4 by 1 | battlefield: Legion Warboss
  3 by 1 | battlefield: Adeline, Resplendent Cathar
  9 by 2 | battlefield: 2 Mountain | hand: 4 Lightning Bolt | theirs: Rule of Law
  3 by 1 | battlefield: 3 Mountain | hand: 3 Lightning Bolt | theirs: Trinisphere
  6 by 1 | battlefield: Underworld Breach; 2 Mountain | hand: Lightning Bolt; 3 Street Wraith
  5 by 1 | battlefield: Putrid Imp | hand: Vengevine; 2 Memnite
  4 by 1 | battlefield: 3 Island; Mountain | hand: High Tide; Blaze
  6 by 1 | battlefield: 2 Raging Goblin; 3 Mountain | hand: Dynacharge
  4 by 1 | battlefield: Parallel Lives; Impact Tremors; 2 Plains | hand: Raise the Alarm
  9 by 2 | battlefield: 4 Mountain | hand: Keldon Champion
  3 by 2 | battlefield: Mountain; 2 Plains | hand: Phlage, Titan of Fire's Fury
  2 by 2 | battlefield: 2 Forest | hand: Summoner's Pact | library: Strangleroot Geist
  6 by 1 | battlefield: Mountain; Reflecting Pool | hand: 2 Lightning Bolt
  0 by 1 | battlefield: 2 Reflecting Pool | hand: 2 Lightning Bolt
  9 by 1 | battlefield: 2 Mountain | hand: Lotus Vale; 4 Lightning Bolt
  0 by 1 | battlefield: Lovestruck Beast
  6 by 1 | battlefield: Lovestruck Beast; Memnite
  3 by 1 | battlefield: Thopter Foundry; Sword of the Meek; Impact Tremors; 3 Mountain
  6 by 1 | battlefield: 4 Mountain | hand: Bonus Round; Lightning Bolt
  1 by 1 | battlefield: 2 Mountain; 2 Raging Goblin | theirs: Propaganda
  3 by 1 | battlefield: Boros Elite; 2 Ornithopter
  4 by 1 | battlefield: Mountain; Grizzly Bears | hand: Callous Sell-Sword
  4 by 1 | battlefield: Gaea's Cradle; Mountain; 2 Ornithopter; Goblin Bombardment | hand: Blaze
  5 by 3 | battlefield: 2 Mountain | hand: Keldon Marauders
  9 by 1 | battlefield: Fiery Emancipation; Mountain | hand: Lightning Bolt
  10 by 1 | battlefield: 8 Mountain | hand: Crackle with Power
  6 by 1 | hand: Forest; 3 Mountain; Summer Bloom; 2 Lightning Bolt | battlefield: Forest
  6 by 1 | battlefield: Screaming Nemesis; Mountain | hand: Lightning Bolt
  6 by 1 | battlefield: 3 Swamp | hand: Yawgmoth's Will; Lotus Petal; Lightning Bolt
  4 by 1 | battlefield: Pelt Collector; 4 Forest | hand: Grizzly Bears; Strangleroot Geist
  9 by 1 | battlefield: Wild Mongrel
  3 by 2 | battlefield: Black Vise
  6 by 1 | battlefield: 4 Mountain | hand: 2 Searing Blaze; Mountain | theirs: Memnite
  4 by 1 | battlefield: 6 Mountain | hand: 2 Lunge | theirs: Memnite
  3 by 1 | battlefield: Mox Diamond; 3 Wastes | hand: Sculpting Steel; 2 Lightning Bolt
  6 by 1 | battlefield: Blood Moon; Mountain | hand: Lotus Vale; 2 Lightning Bolt
  20 by 1 | battlefield: Saheeli Rai; Felidar Guardian
`;

const modeller = new Modeller(overridePaths(openHome(scratchFolder())), poolIndex());

const cardsOf = (list = "") =>
  list
    .split("; ")
    .filter(Boolean)
    .flatMap((entry) => {
      const [, qty = 1, name] = /^(?:(\d+) )?(.*)$/.exec(entry);
      return Array(Number(qty)).fill(poolIndex().byName(name));
    });

test.each(PUZZLES.trim().split(/\n */))("%s", (puzzle) => {
  const [answer, ...places] = puzzle.split(" | ");
  const [best, turn] = answer.split(" by ").map(Number);
  const lists = Object.fromEntries(places.map((place) => place.split(": ")));
  const [battlefield, library, theirs] = [lists.battlefield, lists.library, lists.theirs].map((list) => cardsOf(list));
  const hand = [...cardsOf(lists.hand), ...cardsOf("7 Craw Wurm")].slice(0, 7);
  const own = [...hand, ...battlefield, ...library, ...cardsOf("10 Craw Wurm")];
  const names = (cards) => cards.map(({ name }) => name);
  const fixed = { hand: names(hand), battlefield: names(battlefield), opponent_battlefield: names(theirs) };
  const overrides = Object.fromEntries(own.map((card) => [card.name, modeller.overrideOf(card).override]));
  const deals = (damage: number) => {
    const spec = specOf("", file(fixed, `by ${turn}: stat = "opponent_life", max = ${LETHAL - damage}`));
    const deck = { ...spec.deck, overrides, library: own.map((card) => ({ card, qty: 1, categories: [] })) };
    const named = Object.fromEntries([...own, ...theirs].map((card) => [card.name, card]));
    const { joint, stopped, bugs } = explore(new Scenario({ ...spec, deck, named }), 0, "best", 100_000);
    expect({ stopped, bugs }).toEqual({ stopped: undefined, bugs: [] });
    return joint;
  };
  expect(deals(best)).toBe(true);
  if (best < LETHAL) expect(deals(best + 1)).toBe(false);
});
