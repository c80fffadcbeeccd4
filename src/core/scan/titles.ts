import { distance } from "fastest-levenshtein";
import { fold, nameKey } from "../cards/names.ts";
import { type Reading, SYMBOLS } from "./reading.ts";

/** What may be printed at the top of a card. Plain data, since the page's worker is sent it. */
export interface TitleList {
  /** Each face's title as `nameKey` gives it, with its card's name. */
  readonly cards: readonly (readonly [title: string, name: string])[];
  /** Tokens' titles, which would otherwise be taken for the nearest card. */
  readonly tokens: readonly string[];
  readonly keywords: readonly string[];
}

export interface Match {
  readonly title: string;
  /** Absent for text that names no card. */
  readonly name?: string;
  /** How much better it explains the reading than chance does, in nats. */
  readonly fit: number;
  /** It is also printed on other cards, alone on a line. */
  readonly isEveryday: boolean;
}

interface Entry {
  readonly letters: string;
  readonly title: string;
  readonly name?: string;
}

const TYPE_LINES = [
  ...["artifact", "creature", "enchantment", "instant", "land", "sorcery", "planeswalker", "battle", "interrupt"],
  ...["artifact creature", "basic land", "legendary", "summon", "enchant creature", "enchant land", "token"],
  ...["mana source", "mono artifact", "magic", "the gathering", "deckmaster", "ultra pro"],
];

/** Each letter that fits makes it less likely, by this many nats, that other text fits a title by chance. */
const WORTH_OF_A_LETTER = 1.25;
/** A match that is this much worse than the best is no rival to it. */
const RIVALRY = 9;
const MOST_MATCHES = 12;
/** A letter that is read past either end of the title, after a gap, is more likely a symbol than a misreading. */
const STRAY = { gap: 3, cost: 3 };

const lettersOf = (text: string): string => fold(text).replace(/[^a-z]/g, "");

/** The cost of reading no letter from each step to the end, or `backwards` to the start. */
function silences({ steps, costs }: Reading, backwards: boolean): Float32Array {
  const blank = (step: number): number => costs[(backwards ? steps - 1 - step : step) * SYMBOLS];
  const [plain, stray] = [new Float32Array(steps + 1), new Float32Array(steps + 1)];
  for (let step = steps - 1; step >= 0; step--) {
    stray[step] = stray[step + 1] + Math.min(blank(step), STRAY.cost);
    let afterGap = stray[Math.min(steps, step + STRAY.gap)];
    for (let at = step; at < Math.min(steps, step + STRAY.gap); at++) afterGap += blank(at);
    plain[step] = Math.min(afterGap, plain[step + 1] + blank(step));
  }
  return backwards ? plain.reverse() : plain;
}

/** Finds the titles that best explain a reading, weighing every letter that the network thought possible. */
export class Titles {
  /** In order, so that neighbours share the work on their first letters. */
  readonly #entries: readonly Entry[];
  /** How many first letters each has in common with the one before. */
  readonly #shared: Uint8Array;
  readonly #everyday: ReadonlySet<string>;

  constructor({ cards, tokens, keywords }: TitleList) {
    const named = new Set(cards.map(([title]) => title));
    const plain = [...TYPE_LINES, ...keywords.map(nameKey)];
    const others = [...new Set([...tokens, ...plain])].filter((title) => !named.has(title));
    this.#entries = [...cards.map(([title, name]) => ({ title, name })), ...others.map((title) => ({ title }))]
      .map((entry) => ({ ...entry, letters: lettersOf(entry.title) }))
      .filter(({ letters }) => letters.length > 1)
      .sort((a, b) => (a.letters < b.letters ? -1 : Number(a.letters > b.letters)));
    this.#shared = Uint8Array.from(this.#entries, ({ letters }, at) => {
      const before = this.#entries[at - 1]?.letters ?? "";
      let count = 0;
      while (count < letters.length && letters[count] === before[count]) count++;
      return count;
    });
    this.#everyday = new Set([...plain, ...tokens.filter((title) => !title.includes(" "))].map(lettersOf));
  }

  /** The best first, one for each card. */
  match(reading: Reading): Match[] {
    const read = lettersOf(reading.text);
    if (read.length < 2) return [];
    // Where the print is crisp, a letter that does not fit is seldom a misreading.
    const strictness = 1 + 5 * Math.max(0, reading.clarity - 0.75);
    const found = this.#search(reading, read.length);
    // Only spaces and commas tell "Wasteland" from "Waste Land".
    const slips = ({ title }: Entry): number => distance(nameKey(reading.text), title);
    const isOutspelt = (entry: Entry): boolean =>
      found.some(([twin]) => twin.letters === entry.letters && slips(twin) < slips(entry));
    const ranked = found
      .map(([entry, cost]) => ({ entry, fit: WORTH_OF_A_LETTER * entry.letters.length - strictness * cost }))
      .sort((a, b) => b.fit - a.fit)
      .slice(0, MOST_MATCHES)
      .map(({ entry, fit }) => ({
        title: entry.title,
        name: entry.name,
        fit: isOutspelt(entry) ? fit - RIVALRY / 2 : fit,
        isEveryday: this.#everyday.has(entry.letters),
      }))
      .sort((a, b) => b.fit - a.fit);
    return ranked.filter(({ name }, at) => ranked.findIndex((other) => other.name === name) === at);
  }

  /**
   * Aligns each title with the steps, by Viterbi's algorithm over CTC. After `depth` letters and `step` steps, `onLetter`
   * holds the least cost of being on the last letter, and `past` that of being in the silence after it.
   */
  #search(reading: Reading, lettersRead: number): [Entry, number][] {
    const { steps, costs } = reading;
    const row = (): Float32Array => new Float32Array(steps + 1).fill(Infinity);
    const onLetter = Array.from({ length: steps + 1 }, row);
    const past = [silences(reading, true), ...Array.from({ length: steps }, row)];
    const ending = silences(reading, false);

    const extend = (letters: string, depth: number): number => {
      const symbol = letters.charCodeAt(depth) - 96;
      const isDoubled = letters[depth] === letters[depth - 1];
      const [wasOn, wasPast, on, after] = [onLetter[depth], past[depth], onLetter[depth + 1], past[depth + 1]];
      let least = Infinity;
      for (let step = 0; step < steps; step++) {
        // Small print squeezes out the silence that parts a doubled letter.
        const entering = Math.min(wasPast[step], wasOn[step] + (isDoubled ? 3 : 0));
        on[step + 1] = Math.min(on[step], entering) + costs[step * SYMBOLS + symbol];
        after[step + 1] = Math.min(after[step], on[step]) + costs[step * SYMBOLS];
        least = Math.min(least, on[step + 1]);
      }
      return least;
    };

    const found: [Entry, number][] = [];
    let limit = Math.min(28, 8 + 1.5 * lettersRead);
    let depth = 0;
    let isHopeless = false;
    for (const [at, entry] of this.#entries.entries()) {
      if (isHopeless && this.#shared[at] >= depth) continue;
      depth = Math.min(depth, this.#shared[at]);
      isHopeless = false;
      while (depth < entry.letters.length && !isHopeless) {
        isHopeless = depth === steps || extend(entry.letters, depth) > limit;
        depth++;
      }
      if (isHopeless) continue;
      const cost = onLetter[depth].reduce((least, on, step) => Math.min(least, on + ending[step]), Infinity);
      if (cost > limit) continue;
      found.push([entry, cost]);
      limit = Math.min(limit, cost + RIVALRY + WORTH_OF_A_LETTER * Math.max(0, lettersRead - depth));
    }
    return found.filter(([, cost]) => cost <= limit);
  }
}
