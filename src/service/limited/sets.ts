import type { Card } from "../../core/cards/card.ts";
import { nearest } from "../../core/cards/names.ts";
import { BONUS_SHEETS, type Recipe, recipeOf, withBonus } from "../../core/limited/boosters.ts";
import { listing } from "../../core/limited/notes.ts";
import { BASICS, type LimitedSet, type SetCard } from "../../core/limited/set.ts";
import {
  FEWEST_CARDS,
  mainRun,
  missingNumbers,
  onSheets,
  type Printing,
  rarityOf,
} from "../../core/limited/set-list.ts";
import type { Note } from "../../core/note.ts";
import { printProblem, Refusal } from "../../core/refusal.ts";
import type { Modeller } from "../abilities/modeller.ts";
import type { CardIndex } from "../cards/card-index.ts";

/** Of Scryfall's `set_type`s, those whose sets are drafted. */
const DRAFTED_TYPES = ["core", "expansion", "masters", "draft_innovation", "funny", "starter"];
/** Where a set's type is unknown, one with fewer printings is taken for a bonus sheet. */
const WHOLE_SET = 140;
const SYNC = "Sync the cards, in the app or with `foretell sync --force`.";

export interface ListedSet {
  readonly code: string;
  readonly name: string;
  /** As `2024-11-15`. */
  readonly released: string | null;
}

const counted = new WeakMap<CardIndex, ReturnType<CardIndex["sets"]>>();

function setsOf({ real }: CardIndex): ReturnType<CardIndex["sets"]> {
  const sets = counted.get(real) ?? real.sets();
  counted.set(real, sets);
  return sets;
}

/** The sets that look as if they can be drafted, newest first, and then the sets that only the user's own cards are in. */
export function listSets(index: CardIndex): ListedSet[] {
  const printed = setsOf(index)
    .filter(({ printings, facts }) =>
      facts?.type ? DRAFTED_TYPES.includes(facts.type) && printings >= FEWEST_CARDS : printings >= WHOLE_SET,
    )
    .map(({ code, facts }) => ({
      code: code.toUpperCase(),
      name: facts?.name ?? code.toUpperCase(),
      released: facts?.released ?? null,
    }))
    .sort((a, b) => (b.released ?? "").localeCompare(a.released ?? ""));
  const codes = index.custom.cards.map(({ set }) => set.toUpperCase());
  const own = [...new Set(codes)]
    .filter(
      (code) => codes.filter((one) => one === code).length >= FEWEST_CARDS && !printed.some((set) => set.code === code),
    )
    .map((code) => ({ code, name: code, released: null }));
  return [...printed, ...own];
}

function unknownSet(index: CardIndex, asked: string): Refusal {
  const sets = listSets(index);
  if (sets.length === 0) return new Refusal({ cause: "The card index holds no whole set.", remedy: SYNC });
  const names = sets.map(({ name }) => name.toLowerCase());
  const meant = sets[names.indexOf(nearest(asked.toLowerCase(), names) ?? "")];
  const newest = sets.slice(0, 5).map(({ code }) => code);
  return new Refusal({
    cause: `No set in the card index has the code ${JSON.stringify(asked.slice(0, 40))}.`,
    remedy: meant ? `${meant.name} is ${meant.code}.` : `Some that it has are ${newest.join(", ")}.`,
  });
}

function overridesOf(cards: readonly SetCard[], modeller: Modeller): Pick<LimitedSet, "overrides" | "notes"> {
  const found = cards.map(({ card }) => ({ name: card.name, ...modeller.overrideOf(card) }));
  const used = found.flatMap(({ name, override }) => (override ? [{ name, ...override }] : []));
  const own = used.flatMap(({ name, author }) => (author === "user" ? name : []));
  return {
    overrides: Object.fromEntries(
      used.map(({ name, texts, leavesOut, author }) => [name, { texts, leavesOut, author }]),
    ),
    notes: [
      ...listing("own-override", "assumption", "These cards are played as your own overrides word them:", own),
      ...listing(
        "unused-override",
        "warning",
        "Some overrides do not fit their cards:",
        found.flatMap(({ warnings }) => warnings),
      ),
    ],
  };
}

function boosterNote(code: string, count: number, recipe: Recipe, bonus: number): Note {
  const others =
    bonus > 0
      ? `Each has one of ${bonus} reprints from ${BONUS_SHEETS.get(code)} in place of a common. Other bonus cards are left out.`
      : "Bonus sheets are left out.";
  const text = `Boosters hold the ${count} cards of ${code}'s main run, in the slots of ${recipe.name}. ${others}`;
  return { code: "boosters", level: "assumption", text };
}

const OLD_INDEX: Note = {
  code: "main-rarity",
  level: "warning",
  text: `This card index has one rarity for each card, so a reprint may be in the wrong slot. ${SYNC}`,
};

function cardNamed(index: CardIndex, name: string): Card {
  const card = index.byName(name);
  if (card) return card;
  const meant = index.nearestName(name);
  throw new Refusal({
    cause: `No card is named ${JSON.stringify(name.slice(0, 80))}.`,
    remedy: meant && `Did you mean ${meant}?`,
  });
}

const distinct = (cards: readonly Card[], taken: readonly Card[]): Card[] =>
  [...new Map(cards.map((card) => [card.name, card])).values()].filter(
    ({ name }) => !taken.some((card) => card.name === name),
  );

function printingsOf(index: CardIndex, code: string): Printing[] {
  const rarities = setsOf(index).find((set) => set.code.toUpperCase() === code)?.facts?.rarities;
  return index.printingsIn(code).map(([number, card]) => ({ number, card, rarity: rarities?.[number] ?? card.rarity }));
}

/** Without the cards that are `taken` by another sheet. */
function bonusSheet(index: CardIndex, code: string, taken: readonly SetCard[]): SetCard[] {
  const sheet = BONUS_SHEETS.get(code);
  return mainRun(sheet ? printingsOf(index, sheet) : [])
    .filter(({ card }) => !taken.some((other) => other.card.name === card.name))
    .map(({ card, rarity }) => ({ card, rarity: rarityOf(rarity), sheet: "bonus" }));
}

/**
 * Takes the snapshot that a run works from. The user's own cards of that set, and the cards that `added` names, go
 * into its boosters at their rarities.
 */
export function limitedSet(
  index: CardIndex,
  modeller: Modeller,
  asked: string,
  added: readonly string[] = [],
): LimitedSet {
  const code = asked.trim().toUpperCase();
  const known = setsOf(index).find((set) => set.code.toUpperCase() === code);
  const own = index.custom.cards.filter(({ set }) => set.toUpperCase() === code);
  if (!known && own.length === 0) throw unknownSet(index, asked);
  const facts = known?.facts;
  if (!DRAFTED_TYPES.includes(facts?.type ?? "core")) {
    const cause = `${facts?.name ?? code} was not made to be drafted: Scryfall lists it as "${facts?.type}".`;
    throw new Refusal({ cause, remedy: "Choose a set that was sold in boosters." });
  }
  const printings = printingsOf(index, code);
  const printed = mainRun(printings);
  const basics = BASICS.map((name) => cardNamed(index, name));
  const extras = distinct(
    [...own, ...added.map((name) => cardNamed(index, name))],
    [...basics, ...printed.map(({ card }) => card)],
  );
  const main = onSheets(code, basics, [...printed, ...extras.map((card) => ({ card, rarity: card.rarity }))]);
  const bonus = bonusSheet(index, code, main);
  const cards = [...main, ...bonus];
  const { overrides, notes } = overridesOf(cards, modeller);
  const recipe = recipeOf(code, facts?.released);
  const broken = index.faults.flatMap(({ problems }) => problems.slice(0, 1).map(printProblem));
  return {
    code,
    name: facts?.name ?? code,
    cards,
    slots: bonus.length > 0 ? withBonus(recipe.slots) : recipe.slots,
    overrides,
    notes: [
      boosterNote(code, known ? printed.length : extras.length, recipe, bonus.length),
      ...listing(
        "missing-numbers",
        "warning",
        "The card index has no card at these collector numbers, so no booster has them:",
        missingNumbers(printings).map(String),
      ),
      ...listing(
        "added",
        "assumption",
        "These cards were added to the boosters:",
        known ? extras.map(({ name }) => name) : [],
      ),
      ...listing(
        "broken-cards",
        "warning",
        "These files of your own cards cannot be read, so no booster has them:",
        broken,
      ),
      ...(known && !facts ? [OLD_INDEX] : []),
      ...notes,
    ],
  };
}

/** The set with cards that a player holds and no booster does. */
export function withOutsiders(set: LimitedSet, held: readonly Card[], modeller: Modeller): LimitedSet {
  const outsiders = distinct(
    held,
    set.cards.map(({ card }) => card),
  ).map((card): SetCard => ({ card, rarity: rarityOf(card.rarity) }));
  const overrides = { ...set.overrides, ...overridesOf(outsiders, modeller).overrides };
  return { ...set, cards: [...set.cards, ...outsiders], overrides };
}
