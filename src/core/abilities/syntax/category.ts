import { type Part, parseTemplate } from "./template.ts";
import type { Token } from "./tokens.ts";

/** One way to read the words from some point up to `end`. */
export interface Reading {
  readonly value: unknown;
  readonly end: number;
}

export interface Rule {
  readonly category: string;
  readonly template: string;
  readonly parts: readonly Part[];
  /** The keys that the template does not spell out, or the whole value. */
  readonly fixed: unknown;
}

/** Whether what was last printed is one thing or several. */
export interface Agreement {
  plural: boolean;
  /** "You" and commands take the plural verb too. */
  pluralVerb: boolean;
}

/** What bears on the choice of words, such as that an effect has a duration. The printer itself knows `plural` and heeds `infinitive`. */
export type Moods = Readonly<Record<string, boolean>>;

/** The moods that a value sets for the whole of its phrase. */
export type MoodsOf = (value: never) => Moods;

interface Named {
  readonly name: string;
  /** Whether a value takes a plural noun after it or, as a subject, a plural verb. */
  readonly isPlural?: (value: never) => boolean;
}

/** A kind of phrase, made of rules in order of preference. */
export interface Phrase extends Named {
  readonly rules: readonly Rule[];
  /** Turns down readings for what templates cannot say, such as the order of adjectives. */
  readonly admits?: (value: never, tokens: readonly Token[]) => boolean;
}

/** A kind of word that is read by code, such as a number. */
export interface Lexeme extends Named {
  read(tokens: readonly Token[], at: number): Reading | undefined;
  /** Needed only where the first token is no reading by itself. */
  starts?(token: Token): boolean;
  write(value: unknown, agreement: Agreement): string | undefined;
}

export type Category = Phrase | Lexeme;

type Fixed<T> = T extends object ? Partial<T> : T;

/** A template, and the keys that it implies. */
export type Entry<T> = readonly [template: string, fixed?: Fixed<T>];

export function phrase<T>(name: string, entries: readonly Entry<T>[], isPlural?: (value: T) => boolean): Phrase {
  const rules = entries.map(([template, fixed]) => ({
    category: name,
    template,
    fixed,
    parts: parseTemplate(template),
  }));
  return { name, rules, isPlural };
}

/** A closed list of words, each of which is its own value. */
export function oneOf(name: string, words: readonly string[]): Phrase {
  return phrase<string>(
    name,
    words.map((word) => [word, word]),
  );
}

export class Grammar {
  readonly categories: ReadonlyMap<string, Category>;
  /** By category. */
  readonly moods: Readonly<Record<string, MoodsOf | undefined>>;

  /** Phrases that share a name are one category, so that a large one can be spread over files. */
  constructor(parts: readonly Category[], moods: Grammar["moods"] = {}) {
    this.moods = moods;
    const categories = new Map<string, Category>();
    for (const part of parts) {
      const known = categories.get(part.name);
      const joins = known && "rules" in known && "rules" in part;
      categories.set(part.name, joins ? { ...known, rules: [...known.rules, ...part.rules] } : part);
    }
    this.categories = categories;
  }

  category(name: string): Category {
    const category = this.categories.get(name);
    if (!category) throw new Error(`The grammar has no category "${name}".`);
    return category;
  }

  get rules(): Rule[] {
    return [...this.categories.values()].flatMap((category) => ("rules" in category ? category.rules : []));
  }
}
