import type { Grammar, Phrase, Reading, Rule } from "./category.ts";
import type { Part, Slot } from "./template.ts";
import type { Token } from "./tokens.ts";

/** The keys gathered so far, newest first. */
interface Fields {
  readonly key: string;
  readonly value: unknown;
  readonly used: Used | undefined;
  readonly rest: Fields | undefined;
}

/** The rules behind a reading, as a tree. */
interface Used {
  readonly rule: Rule | undefined;
  readonly parts: readonly (Used | undefined)[];
}

interface Derived extends Reading {
  readonly used?: Used;
}

type Then = (at: number, fields: Fields | undefined) => void;

export interface Parse {
  /** Absent unless every word was read. */
  readonly value?: unknown;
  /** How many tokens some rule could make sense of. */
  readonly reached: number;
  rules(): Rule[];
}

const NO_READINGS: readonly Derived[] = [];

export function parse(grammar: Grammar, category: string, tokens: readonly Token[]): Parse {
  const parser = new Parser(grammar, tokens);
  const whole = parser.read(category, 0).find(({ end }) => end === tokens.length);
  const flatten = (used: Used | undefined): Rule[] =>
    used ? [used.rule ?? [], ...used.parts.map(flatten)].flat() : [];
  return { value: whole?.value, reached: parser.reached, rules: () => flatten(whole?.used) };
}

/** Tries every rule at every point, once. Of two readings of the same words as one category, the earlier rule's stands. */
class Parser {
  reached = 0;
  private readonly grammar: Grammar;
  private readonly tokens: readonly Token[];
  private readonly known: Map<string, readonly Derived[]>[] = [];

  constructor(grammar: Grammar, tokens: readonly Token[]) {
    this.grammar = grammar;
    this.tokens = tokens;
  }

  read(name: string, at: number): readonly Derived[] {
    if (at >= this.tokens.length) return NO_READINGS;
    this.known[at] ??= new Map();
    const known = this.known[at].get(name);
    if (known) return known;
    // A rule that starts with its own category finds nothing, rather than recursing for ever.
    this.known[at].set(name, NO_READINGS);
    const category = this.grammar.category(name);
    const readings =
      "rules" in category ? this.readPhrase(category, at) : [category.read(this.tokens, at) ?? []].flat();
    this.known[at].set(name, readings);
    return readings;
  }

  private readPhrase(category: Phrase, at: number): Derived[] {
    const readings: Derived[] = [];
    for (const rule of rulesStarting(this.grammar, category, this.tokens[at].word)) {
      this.match(rule.parts, 0, at, undefined, (end, fields) => {
        if (!readings.some((reading) => reading.end === end)) readings.push(build(rule, end, fields));
      });
    }
    return readings;
  }

  private match(parts: readonly Part[], from: number, start: number, gathered: Fields | undefined, then: Then): void {
    let [at, fields] = [start, gathered];
    for (let index = from; index < parts.length; index++) {
      const part = parts[index];
      if (part.kind === "word") {
        if (!part.forms.includes(this.tokens[at]?.word)) return;
        this.reached = Math.max(this.reached, ++at);
      } else if (part.kind === "flag") fields = { key: part.key, value: part.value, used: undefined, rest: fields };
      else if (part.kind !== "number") {
        const next: Then = (end, more) => this.match(parts, index + 1, end, more, then);
        if (part.kind === "either") for (const option of part.options) this.match(option, 0, at, fields, next);
        else {
          const readings = part.joiner === undefined ? this.read(part.category, at) : this.readList(part, at);
          for (const { value, end, used } of readings) next(end, { key: part.key, value, used, rest: fields });
        }
        return;
      }
    }
    then(at, fields);
  }

  /** Lists are grown an item at a time, so of two that end together the one with fewer items stands. */
  private readList({ category, joiner }: Slot, at: number): Derived[] {
    const lists: Derived[] = [];
    const open: { items: readonly Derived[]; next: number; joined: boolean }[] = [
      { items: [], next: at, joined: false },
    ];
    const loose = joiner === "" || joiner === ",";
    for (const { items, next, joined } of open) {
      for (const item of this.read(category, next)) {
        const all = [...items, item];
        if ((items.length === 0 || joined || loose) && !lists.some(({ end }) => end === item.end)) {
          const used = { rule: undefined, parts: all.map((one) => one.used) };
          lists.push({ value: all.map(({ value }) => value), end: item.end, used });
        }
        const comma = joiner !== "" && joiner !== "." && this.tokens[item.end]?.word === ",";
        const joins = joiner !== "," && this.tokens[item.end + +comma]?.word === joiner;
        const after = item.end + +comma + +joins;
        const follows = comma || joins || joiner === "";
        if (follows && !open.some((other) => other.next === after))
          open.push({ items: all, next: after, joined: joins });
      }
    }
    return lists;
  }
}

function build(rule: Rule, end: number, gathered: Fields | undefined): Derived {
  const fields: Fields[] = [];
  for (let field = gathered; field; field = field.rest) fields.unshift(field);
  const used = { rule, parts: fields.map((field) => field.used) };
  if (rule.fixed !== undefined && fields.length === 0) return { value: rule.fixed, end, used };
  if (rule.fixed === undefined && fields.length === 1 && fields[0].key === "")
    return { value: fields[0].value, end, used };
  const value: Record<string, unknown> = { ...(rule.fixed as object) };
  for (const field of fields) {
    if (field.key === "") Object.assign(value, field.value);
    else value[field.key] = field.value;
  }
  return { value, end, used };
}

/** Stands for any word, in a set of the words that something can start with. */
const ANY_WORD = "";
const startsOfPhrase = new WeakMap<Phrase, ReadonlySet<string>>();
const rulesByWord = new WeakMap<
  Phrase,
  { starts: readonly ReadonlySet<string>[]; byWord: Map<string, readonly Rule[]> }
>();

function rulesStarting(grammar: Grammar, category: Phrase, word: string): readonly Rule[] {
  let index = rulesByWord.get(category);
  if (!index) {
    index = { starts: category.rules.map(({ parts }) => new Set(startsOf(grammar, parts))), byWord: new Map() };
    rulesByWord.set(category, index);
  }
  const { starts, byWord } = index;
  const rules = byWord.get(word) ?? category.rules.filter((_, at) => starts[at].has(word) || starts[at].has(ANY_WORD));
  byWord.set(word, rules);
  return rules;
}

function startsOf(grammar: Grammar, [first, ...rest]: readonly Part[]): string[] {
  if (!first) return [ANY_WORD];
  if (first.kind === "word") return [...first.forms];
  if (first.kind === "flag" || first.kind === "number") return startsOf(grammar, rest);
  if (first.kind === "either") return first.options.flatMap((option) => startsOf(grammar, [...option, ...rest]));
  const category = grammar.category(first.category);
  if (!("rules" in category)) return [ANY_WORD];
  if (!startsOfPhrase.has(category)) {
    startsOfPhrase.set(category, new Set([ANY_WORD]));
    startsOfPhrase.set(category, new Set(category.rules.flatMap(({ parts }) => startsOf(grammar, parts))));
  }
  return [...(startsOfPhrase.get(category) ?? [])];
}
