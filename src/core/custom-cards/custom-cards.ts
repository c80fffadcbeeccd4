import type { Card } from "../cards/card.ts";
import type { CardFault, Catalogue } from "../cards/catalogue.ts";
import { nameKey, nameKeys } from "../cards/names.ts";
import { orRefusal, type Problem, Refusal } from "../refusal.ts";
import { type Flaw, parseTables, quote, refusalOf } from "../toml/document.ts";
import { clashesWithReal, namePath, parseCardFile } from "./parse.ts";

export interface CardSource {
  readonly file: string;
  /** Or why it could not be read. */
  readonly text: string | Refusal;
}

/** What became of one file. It has a card, or problems, or a card whose name is the problem. */
export interface CardReading extends CardFault {
  readonly file: string;
  readonly card?: Card;
}

/**
 * One reading for each source, in order. Cards that share a name, with each other or with one of `others`, are at fault,
 * since a list could mean either.
 */
export function readCards(
  sources: readonly CardSource[],
  real: Pick<Catalogue, "byName">,
  others: readonly CardReading[] = [],
): CardReading[] {
  const cards = sources.map(({ file, text }) =>
    text instanceof Refusal ? text : orRefusal(() => parseCardFile(text, file)),
  );
  // Two are enough to name one that is not the card's own.
  const owners = new Map<string, number[]>();
  const files = [...sources, ...others].map(({ file }) => file);
  [...cards, ...others.map(({ card }) => card)].forEach((card, at) => {
    for (const key of !card || card instanceof Refusal ? [] : nameKeys(card))
      owners.set(key, [...(owners.get(key) ?? []), at].slice(0, 2));
  });
  return sources.map(({ file, text }, at): CardReading => {
    const card = cards[at];
    const written = text instanceof Refusal ? "" : text;
    if (card instanceof Refusal) return { file, names: namesIn(written, file), problems: card.problems };
    const twins = card.faces.flatMap(({ name }, face): Flaw[] => {
      const other = owners.get(nameKey(name))?.find((owner) => owner !== at);
      if (other === undefined) return [];
      const cause = `${files[other]} has a card called ${quote(name)} too.`;
      return [{ path: namePath(face), cause, remedy: "Give one of them another name." }];
    });
    const flaws = [...clashesWithReal(card, real), ...twins];
    const problems: readonly Problem[] = flaws.length > 0 ? refusalOf(flaws, written, file).problems : [];
    return { file, card, names: card.faces.map(({ name }) => name), problems };
  });
}

function namesIn(text: string, file: string): string[] {
  const tables = orRefusal(() => parseTables(text, file));
  return !(tables instanceof Refusal) && typeof tables.name === "string" && tables.name.trim() ? [tables.name] : [];
}

/** The custom cards that a catalogue knows beside the real ones. */
export class CustomCards {
  readonly readings: readonly CardReading[];
  /** The sound ones, by name. */
  readonly cards: readonly Card[];
  readonly faults: readonly CardFault[];
  readonly #places: ReadonlyMap<string, number>;

  constructor(readings: readonly CardReading[] = []) {
    this.readings = readings;
    this.faults = readings.filter(({ problems }) => problems.length > 0);
    this.cards = readings
      .flatMap(({ card, problems }) => (card && problems.length === 0 ? card : []))
      .sort((a, b) => (nameKey(a.name) < nameKey(b.name) ? -1 : 1));
    this.#places = new Map(this.cards.flatMap((card, at) => nameKeys(card).map((key) => [key, at])));
  }

  /** Where in `cards` the one with this `nameKey` is. */
  placeOf(key: string): number | undefined {
    return this.#places.get(key);
  }

  keys(): Iterable<string> {
    return this.#places.keys();
  }

  /** With more cards, each of which hides any here that has one of its names. */
  under(nearer: readonly CardReading[]): CustomCards {
    const hidden = new Set(nearer.flatMap(({ names }) => names.map(nameKey)));
    const kept = this.readings.filter(({ names }) => !names.some((name) => hidden.has(nameKey(name))));
    return new CustomCards([...kept, ...nearer]);
  }
}
