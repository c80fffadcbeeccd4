import {
  type Copies,
  type Deck,
  type Entry,
  type Finish,
  labelOf,
  moveTo,
  type Place,
  type Plan,
  type Printing,
  placeOf,
} from "./deck.ts";
import { labelsOf } from "./diff.ts";

/** What the editor can set on one line. */
export interface LineChange {
  readonly qty?: number;
  readonly labels?: readonly string[];
  /** Null for any printing. */
  readonly printing?: Printing | null;
  readonly finish?: Finish;
}

/** Reads what is typed into quick add: `Opt`, `4 Opt` or `4x Opt`. */
export function parseQuickAdd(typed: string): Copies {
  const [, qty = "1", name = ""] = /^\s*(?:([1-9]\d{0,2})(?:x\s*|\s+x\s+|\s+))?(.*)$/is.exec(typed) ?? [];
  return { qty: Number(qty), name: name.trim() };
}

/** Adds to the card's first line in that place, if it has one. A new line takes the categories it has elsewhere. */
export function addCards(deck: Deck, { name, qty }: Copies, place: Place): Deck {
  const lines = deck.entries.filter((entry) => entry.name === name);
  const there = lines.find((entry) => placeOf(entry) === place);
  if (there) return changeLine(deck, there, { qty: there.qty + qty });
  const entry = moveTo({ name, qty, finish: "nonfoil", categories: lines.at(0)?.categories ?? [], line: 0 }, place);
  return { ...deck, entries: [...deck.entries, entry] };
}

/** A quantity of 0 removes the line. */
export function changeLine(
  deck: Deck,
  line: Entry,
  { qty = line.qty, labels, printing, finish = line.finish }: LineChange,
): Deck {
  const own = labelsOf(line);
  const placing = line.categories.filter(({ name }) => !own.includes(name));
  const named = labels?.filter((name) => !placing.some((category) => category.name === name));
  const labelled = named?.map(
    (name) => line.categories.find((category) => category.name === name) ?? { name, flags: [] },
  );
  const printed: Entry =
    printing === undefined || line.name === undefined ? line : { ...line, printing: printing ?? undefined };
  const changed = { ...printed, qty, finish, categories: labelled ? [...placing, ...labelled] : line.categories };
  return { ...deck, entries: deck.entries.flatMap((entry) => (entry !== line ? entry : qty > 0 ? changed : [])) };
}

/** Moves some of a line's copies. They join a line there that is the same in all else. */
export function moveCards(deck: Deck, line: Entry, qty: number, place: Place): Deck {
  const moved = moveTo({ ...line, qty }, place);
  const keyOf = (entry: Entry): string =>
    JSON.stringify([labelOf(entry), entry.printing, entry.finish, placeOf(entry), labelsOf(entry).sort()]);
  const twin = deck.entries.find((entry) => entry !== line && keyOf(entry) === keyOf(moved));
  const entries = deck.entries.flatMap((entry) => {
    if (entry === twin) return { ...entry, qty: entry.qty + qty };
    if (entry !== line) return entry;
    return [...(line.qty > qty ? [{ ...line, qty: line.qty - qty }] : []), ...(twin ? [] : [moved])];
  });
  return { ...deck, entries };
}

/** Puts `plan` in the place of the one called `name`, or at the end. Without `plan`, removes that one. */
export function setPlan(deck: Deck, name: string | undefined, plan: Plan | undefined): Deck {
  const plans = deck.plans ?? [];
  const at = plans.findIndex((one) => one.name === name);
  return { ...deck, plans: plans.toSpliced(at < 0 ? plans.length : at, 1, ...(plan ? [plan] : [])) };
}
