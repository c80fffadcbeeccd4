import type { Printing } from "../decks/deck.ts";
import type { Note } from "../note.ts";
import { type Holding, merged, printCards } from "./holdings.ts";

/** A holding as a file gives it. */
export interface Row extends Holding {
  /** Counted from 1. */
  readonly line: number;
  /** The file marks it as a proxy, or has it on a wish list or a maybeboard. */
  readonly mayBeUnowned?: boolean;
}

export interface Unresolved extends Row {
  readonly cause: string;
}

export interface Imported {
  readonly holdings: readonly Holding[];
  readonly unresolved: readonly Unresolved[];
  readonly notes: readonly Note[];
}

/** The index, as quick as a file of many thousand rows needs it. Cards go by name. */
export interface CardLookup {
  named(written: string): string | undefined;
  printedAs(printing: Printing): string | undefined;
  printingsOf(name: string): readonly Printing[];
  isToken(written: string): boolean;
  nearest(written: string): string | undefined;
  readonly isStarter: boolean;
}

/** Each takes a pass over every name. */
const MAX_SUGGESTIONS = 25;

function cardOf(row: Row, cards: CardLookup): string | undefined {
  if (row.name === "") return cards.printedAs(row);
  // Shops add the variant, as in "Plains (267) - Full Art".
  const name = cards.named(row.name) ?? cards.named(row.name.replace(/ (\(|\[|<|- ).*/, ""));
  // A token may bear a card's name, but comes from a set such as "tdom".
  const isOfToken = /^t\w{3}$/.test(row.set) && cards.isToken(row.name) && cards.printedAs(row) !== name;
  return isOfToken ? undefined : name;
}

/** The index's printing where the row points to just one. Otherwise the row's own, since an index can be out of date. */
function printingOf(row: Row, name: string, cards: CardLookup): Printing | undefined {
  const inSet = cards.printingsOf(name).filter(({ set }) => set === row.set);
  const exact = inSet.find(({ number }) => number.toLowerCase() === row.number.toLowerCase());
  const isMisnumbered = row.number === "" || cards.printedAs(row) !== undefined;
  return exact ?? (inSet.length === 1 && isMisnumbered ? inSet[0] : undefined);
}

export function resolveRows(rows: readonly Row[], cards: CardLookup): Imported {
  const holdings: Holding[] = [];
  const unresolved: Unresolved[] = [];
  const unconfirmed: Row[] = [];
  const doubted: Row[] = [];
  let suggestions = 0;

  const causeOf = (row: Row): string => {
    if (cards.isToken(row.name.replace(/ (token|emblem|art card)\b.*/i, "")) || / token$/i.test(row.name)) {
      return "It is a token, emblem or art card.";
    }
    if (row.name === "") return "The row names no card.";
    const guess = cards.printedAs(row) ?? (suggestions++ < MAX_SUGGESTIONS ? cards.nearest(row.name) : undefined);
    return `No card has this name.${guess ? ` Is it ${guess}?` : ""}`;
  };

  for (const row of rows) {
    const name = cardOf(row, cards);
    if (name === undefined) {
      unresolved.push({ ...row, cause: causeOf(row) });
      continue;
    }
    const printing = printingOf(row, name, cards);
    if (!printing) unconfirmed.push(row);
    if (row.mayBeUnowned) doubted.push(row);
    const { set, number } = printing ?? row;
    holdings.push({ name, set, number, finish: row.finish, guessed: row.guessed, qty: row.qty });
  }
  return {
    holdings: merged(holdings),
    unresolved,
    notes: notesOn(unconfirmed, doubted, cards.isStarter && unresolved.length > 0),
  };
}

function notesOn(unconfirmed: readonly Row[], doubted: readonly Row[], needsSync: boolean): Note[] {
  const [unknown, setless] = [unconfirmed.filter(({ set }) => set), unconfirmed.filter(({ set }) => !set)];
  const notes: (Note | false)[] = [
    needsSync && {
      code: "starter-cards",
      level: "warning",
      text: "Only the starter cards are known. Sync the cards before you import the rest.",
    },
    doubted.length > 0 && {
      code: "maybe-unowned",
      level: "warning",
      text: `This counts as owned ${printCards(doubted)} that the file has as proxies, on a wish list or in a maybeboard, from line ${doubted[0].line}. Delete those rows first if you do not own them.`,
    },
    unknown.length > 0 && {
      code: "unknown-printing",
      level: "assumption",
      text: `The printing of ${printCards(unknown)} is not one that the index knows, and is kept as written.`,
    },
    setless.length > 0 && {
      code: "no-printing",
      level: "assumption",
      text: `The file gives no set code for ${printCards(setless)}, so no set is kept.`,
    },
  ];
  return notes.filter((note) => note !== false);
}
