import { USUAL_BOOSTER } from "../../../src/core/limited/boosters.ts";
import { CompiledSet } from "../../../src/core/limited/compiled-set.ts";
import { BASICS } from "../../../src/core/limited/set.ts";
import { mainRun, onSheets } from "../../../src/core/limited/set-list.ts";
import { cardRecord, entryOf } from "../../../src/service/cards/sync/records.ts";
import { record } from "../../service/cards/bulk-data.ts";

const COLOURS = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green" };

function spell(name, rarity, generic, pips, type_line, oracle_text = "", size = "") {
  const [power, toughness] = size ? size.split("/") : [];
  const colors = [...new Set(pips)];
  const mana_cost = [...(generic ? [generic] : []), ...pips].map((symbol) => `{${symbol}}`).join("");
  const cmc = generic + pips.length;
  return { name, rarity, mana_cost, cmc, type_line, oracle_text, power, toughness, colors, color_identity: colors };
}

const land = (name, colours, type_line, oracle_text) => ({
  ...spell(name, "common", 0, "", type_line, oracle_text),
  color_identity: [...colours],
  produced_mana: [...colours],
});

const BEAST = "Creature — Beast";

const CARDS = [
  ...Object.entries(COLOURS).flatMap(([pip, colour]) => [
    spell(`${colour} Pup`, "common", 0, pip, BEAST, "", "1/1"),
    spell(`${colour} Bear`, "common", 1, pip, BEAST, "", "2/2"),
    spell(`${colour} Boar`, "common", 2, pip, BEAST, "", "3/2"),
    spell(`${colour} Ox`, "common", 3, pip, BEAST, "", "3/4"),
    spell(`${colour} Giant`, "common", 5, pip, BEAST, "", "5/5"),
    spell(`${colour} Nap`, "common", 3, pip, "Sorcery", "You gain 1 life."),
    spell(`${colour} Hawk`, "uncommon", 1, pip, BEAST, "Flying", "2/1"),
    spell(`${colour} Doom`, "uncommon", 2, pip, "Sorcery", "Destroy target creature."),
    spell(`${colour} Sage`, "uncommon", 2, pip, BEAST, "When this creature enters, draw a card.", "2/2"),
    spell(`${colour} Dragon`, "rare", 1, pip + pip, BEAST, "Flying", "7/7"),
  ]),
  spell("Gilded Titan", "mythic", 3, "WU", BEAST, "Flying", "6/6"),
  spell("Gurgler", "common", 2, "", "Artifact Creature — Golem", "This creature gurgles.", "3/3"),
  ...["WU", "UB", "BR", "RG", "WG"].map((pair) =>
    land(`${pair} Gate`, pair, "Land", `This land enters tapped.\n{T}: Add {${pair[0]}} or {${pair[1]}}.`),
  ),
  ...BASICS.map((name, at) => land(name, "WUBRG"[at], `Basic Land — ${name}`, "")),
  spell("Starter Wurm", "rare", 5, "G", BEAST, "", "6/6"),
];

/** An invented set of 57 cards, as Scryfall would list it. Gurgler is unsupported, and Starter Wurm is in no booster. */
export const TOY_RECORDS = CARDS.map(({ name, ...fields }, at) =>
  record(name, { ...fields, set: "toy", set_name: "Toy Box", set_type: "expansion", collector_number: `${at + 1}` }),
);

export const cardOf = (fields) => entryOf(cardRecord.parse(fields)).card;

const printings = TOY_RECORDS.map((one) => ({ number: one.collector_number, card: cardOf(one), rarity: one.rarity }));
export const TOY_BASICS = printings.map(({ card }) => card).filter(({ name }) => BASICS.includes(name));

export const TOY = {
  code: "TOY",
  name: "Toy Box",
  cards: onSheets("TOY", TOY_BASICS, mainRun(printings)),
  slots: USUAL_BOOSTER,
  overrides: {},
  notes: [],
};

let compiled: CompiledSet | undefined;
export const compiledToy = () => (compiled ??= new CompiledSet(TOY));

export const nameOf = (id) => TOY.cards[id].card.name;

export function idOf(name) {
  const id = TOY.cards.findIndex(({ card }) => card.name === name);
  if (id < 0) throw new Error(`No ${name}.`);
  return id;
}

/** `{ "Red Bear": 2 }` as two ids. */
export const ids = (copies) => Object.entries(copies).flatMap(([name, qty]) => Array(qty).fill(idOf(name)));

export const copiesIn = (list, name) => list.filter((id) => nameOf(id) === name).length;

/** Runs every stage here, through JSON as a scheduler does. */
export function runThrough(kind, spec) {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  const folds = [];
  for (let stage = kind.plan(spec, folds); stage; stage = kind.plan(spec, folds)) {
    const plan = stored(stage.plan);
    const results = Array.from({ length: stage.units }, (_, index) => stored(kind.runUnit(spec, plan, index)));
    folds.push(stored(kind.fold(spec, plan, results)));
  }
  return { folds, report: kind.report(spec, folds) };
}
