import { Random } from "../../../src/core/odds/sample/random.ts";
import { CARDS, file } from "./searching.ts";

const isLand = (name: string) => CARDS[name].faces[0].typeLine.includes("Land");
const names = Object.keys(CARDS).filter(
  (name) => !["Plains", "Swamp", "Wurm", "Enigma", "Leader", "Knight", "Seer", "Phoenix", "Artist"].includes(name),
);
const [LANDS, SPELLS] = [names.filter(isLand), names.filter((name) => !isLand(name))];
const PERMANENTS = SPELLS.filter((name) => !/Instant|Sorcery/.test(CARDS[name].faces[0].typeLine));

/** A game small enough to search with nothing left out, and properties whose answers are in doubt. */
export function puzzleFor(seed: number) {
  const random = new Random(seed, 0);
  const one = (items) => items[random.below(items.length)];
  const some = (items, count: number) => Array.from({ length: count }, () => one(items));
  const turn = random.below(3) === 0 ? 2 : 1;
  const spells = some(SPELLS, turn === 1 ? 2 + random.below(2) : 1 + random.below(2));
  const land = some([...LANDS, "Mountain"], random.below(2));
  const battlefield = [
    ...some(["Mountain", "Mountain", "Dual", "Painland", "Karoo"], 1 + random.below(3 - turn)),
    ...some(PERMANENTS, random.below(2)),
  ];
  const hand = [...spells, ...land, "Wurm", "Wurm", "Wurm", "Wurm", "Wurm", "Wurm"].slice(0, 7);
  const library = [...hand, ...battlefield, "Mountain", "Island", one(SPELLS), "5 Wurm"];
  const step = () => one(["", "", " upkeep", " draw", " main1", " combat", " main2", " end"]);
  const clause = () =>
    one([
      () => `stat = "opponent_life", max = ${19 - random.below(9)}`,
      () => `stat = "life", max = ${19 - random.below(4)}`,
      () => `stat = "spells_this_turn", min = ${1 + random.below(4)}`,
      () => `stat = "cards_drawn", min = ${1 + random.below(3)}`,
      () => `stat = "mana_available", min = ${2 + random.below(4)}`,
      () => `stat = "total_power", min = ${1 + random.below(6)}`,
      () => `cast = '!"${one(spells)}"', min = 1`,
      () => `zone = "graveyard", query = "mv>=0", min = ${1 + random.below(3)}`,
      () => `zone = "hand", query = "mv>=0", ${one(["min = 7", "max = 5", "max = 4"])}`,
      () =>
        `zone = "battlefield", query = "${one(["t:land", "t:creature"])}", ${one(["min = 2", "min = 3", "max = 0"])}`,
    ])();
  const damage = (amount: number) => `by ${turn}: stat = "opponent_life", max = ${20 - amount}`;
  const mixed = () =>
    `${one(["at", "by"])} ${1 + random.below(turn)}${step()}: ${some([clause], 1 + random.below(2))
      .map((make) => make())
      .join("; ")}`;
  // A ladder of damage finds the most that any line deals, which one lost line would lower.
  const properties =
    seed % 2 === 0
      ? Array.from({ length: 14 }, (_, at) => damage(at + 1))
      : some([mixed], 1 + random.below(4)).map((make) => make());
  const search = { hand, battlefield, shuffle: one(["fake", "fake", "real"]) };
  return { library: library.join(", "), text: file(search, ...properties) };
}
