import type { Vocabulary } from "../../../cards/card.ts";
import { QUERY_KEYS as SEARCH_KEYS } from "../../../cards/query/keys.ts";
import { quoteValue } from "../../../cards/query/tokens.ts";
import { type StringSite, siteAt } from "../../../toml/cursor.ts";
import { printString } from "../../../toml/print.ts";
import { type Shape, shapeAt, shapeOf } from "../../../toml/shape.ts";
import { cardQuery, categoryQuery } from "../deck-matches.ts";
import { QUERY_KEYS } from "../queries.ts";
import { criteriaSchema, TRIGGERS } from "../schema.ts";
import { type EffectKey, TRIGGER_KEYS } from "../trigger-keys.ts";
import { EFFECT_KEY_WORDS, KEY_WORDS } from "./key-words.ts";

export interface DeckWords extends Vocabulary {
  readonly cards: readonly string[];
  readonly categories: readonly string[];
}

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  /** Replaces a range of the text. `cursor` is where typing goes on, in the new text. */
  readonly change: { readonly from: number; readonly to: number; readonly insert: string; readonly cursor: number };
}

/** Labels are to be matched against `typed`. */
export interface Suggestions {
  readonly typed: string;
  readonly options: readonly Suggestion[];
}

export const CRITERIA_SHAPE: Shape = shapeOf(criteriaSchema);

/** A kind of file that is completed. */
export interface Dialect {
  readonly name: string;
  /** The table that asks a question. */
  readonly question: string;
  readonly shape: Shape;
  readonly keyWords: Readonly<Record<string, string>>;
}

export const CRITERIA: Dialect = {
  name: "Criteria file",
  question: "criterion",
  shape: CRITERIA_SHAPE,
  keyWords: KEY_WORDS,
};

/** The shape that `keys` lead to, stepping into every list on the way but the last. */
function shapeOfKeys(dialect: Dialect, keys: readonly string[]): Shape | undefined {
  return keys.reduce<Shape | undefined>((shape, key) => shape && shapeAt(itemsOf(shape), [key]), dialect.shape);
}

function itemsOf(shape: Shape): Shape {
  return shapeAt(shape, [0]) ?? shape;
}

function wordsOf(shape: Shape | undefined): string[] {
  const words = shape?.anyOf?.flatMap(wordsOf) ?? shape?.enum ?? [shape?.const];
  return words.filter((word) => typeof word === "string");
}

/** A `|` in the template marks where the cursor goes. */
function fill(from: number, to: number, template: string): Suggestion["change"] {
  const mark = template.indexOf("|");
  return { from, to, insert: template.replace("|", ""), cursor: from + (mark < 0 ? template.length : mark) };
}

function valueTemplate(key: string, shape: Shape): string {
  const text = QUERY_KEYS.has(key) ? "'|'" : '"|"';
  if (shape.type === "array") return itemsOf(shape).type === "object" ? "[{ | }]" : `[${text}]`;
  return shape.type === "string" ? text : shape.type === "object" ? "{ | }" : "";
}

function keyOptions(
  dialect: Dialect,
  keys: readonly string[],
  section: string,
  from: number,
  to: number,
): Suggestion[] {
  const table = shapeOfKeys(dialect, keys);
  const inEffect = keys.join() === "effect";
  const on = TRIGGERS.find((trigger) => new RegExp(`^\\s*on\\s*=\\s*["']${trigger}["']`, "m").test(section));
  const allowed = (key: string): boolean =>
    !inEffect || !on || key === "match" || TRIGGER_KEYS[on].includes(key as EffectKey);
  return Object.entries((table && itemsOf(table).properties) ?? {})
    .filter(([key]) => allowed(key))
    .map(([key, shape]) => ({
      label: key,
      detail: (inEffect && EFFECT_KEY_WORDS[key as EffectKey]) || dialect.keyWords[key],
      change: fill(from, to, `${key} = ${valueTemplate(key, shape as Shape)}`),
    }));
}

function headerOptions(dialect: Dialect, from: number, to: number): Suggestion[] {
  return Object.entries(dialect.shape.properties ?? {}).map(([key, shape]) => {
    const label = (shape as Shape).type === "array" ? `[[${key}]]` : `[${key}]`;
    return { label, detail: dialect.keyWords[key], change: fill(from, to, `${label}\n`) };
  });
}

/** Writes the whole string again, since a card's name may need another kind of quotes around it. */
function retype({ from, to }: StringSite, before: string, after: string): Suggestion["change"] {
  const insert = printString(before + after);
  const quotes = insert.startsWith("'''") ? 3 : 1;
  const tail = insert.startsWith('"') ? JSON.stringify(after).length - 2 : after.length;
  return { from, to, insert, cursor: from + insert.length - quotes - tail };
}

function lastTerm(query: string): string {
  const terms = [...query.matchAll(/(?:"(?:\\.|[^"\\])*(?:"|$)|[^\s()"])+/g)];
  const last = terms.at(-1);
  return last && last.index + last[0].length === query.length ? last[0].replace(/^-/, "") : "";
}

function querySuggestions(site: StringSite, words: DeckWords): Suggestions {
  const term = lastTerm(site.before);
  const [, name, operator = "", value] = term.match(/^(?:(!)|([a-z]+(?:[<>!]=|[:=<>])))?"?(.*)$/is) ?? [];
  const insideQuotes = term.split('"').length % 2 === 0;
  const after = site.after.replace(insideQuotes ? /^[^"]*"/ : /^[^\s()]*/, "");
  const start = site.before.slice(0, site.before.length - term.length);
  const option = (label: string, text: string, detail?: string): Suggestion => ({
    label,
    detail,
    change: retype(site, start + text, after),
  });

  const key = SEARCH_KEYS.find(({ names }) => names.includes(operator.replace(/\W+$/, "").toLowerCase()));
  if (name || key?.names[0] === "name") {
    return { typed: value, options: words.cards.map((card) => option(card, (name ?? operator) + quoteValue(card))) };
  }
  if (operator) {
    const values = typeof key?.values === "string" ? words[key.values] : (key?.values ?? []);
    const written = (word: string): string => (/^[\w-]+$/.test(word) ? word : quoteValue(word));
    return { typed: value, options: values.map((word) => option(word, operator + written(word))) };
  }
  const options = [
    ...SEARCH_KEYS.map(({ names, summary }) => option(`${names[0]}:`, `${names[0]}:`, summary)),
    ...words.categories.map((category) => option(category, categoryQuery(category), "Category")),
    ...words.cards.map((card) => option(card, cardQuery(card), "Card")),
  ];
  return { typed: value, options };
}

/** What could be typed at the cursor of a criteria file, however unfinished the file is. */
export function suggestAt(text: string, cursor: number, words: DeckWords, dialect: Dialect = CRITERIA): Suggestions {
  const site = siteAt(text, cursor);
  if (site.in === "comment") return { typed: "", options: [] };
  if (site.in === "string") {
    if (QUERY_KEYS.has(site.keys.at(-1) ?? "")) return querySuggestions(site, words);
    const options = wordsOf(shapeOfKeys(dialect, site.keys)).map((label) => ({
      label,
      change: retype(site, label, ""),
    }));
    return { typed: site.before, options };
  }
  const typed = text.slice(site.from, cursor);
  if (site.in === "header") {
    return {
      typed,
      options: headerOptions(dialect, site.from, cursor + (text.slice(cursor).match(/^\w*\]*/)?.[0].length ?? 0)),
    };
  }
  if (site.in === "key") {
    const [section] = text.slice(site.section + 2).split(/^\s*\[/m);
    const options =
      site.keys.length > 0
        ? keyOptions(dialect, site.keys, section, site.from, cursor)
        : headerOptions(dialect, site.from, cursor);
    return { typed, options };
  }
  const isWritten = !text.slice(0, site.from).trimEnd().endsWith("=");
  const shape = isWritten ? undefined : shapeOfKeys(dialect, site.keys);
  const values = shape?.type === "boolean" ? ["true", "false"] : wordsOf(shape);
  const written = (label: string): string => (shape?.type === "boolean" ? label : printString(label));
  return { typed, options: values.map((label) => ({ label, change: fill(site.from, cursor, written(label)) })) };
}
