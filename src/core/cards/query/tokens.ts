import { type Operator, QueryRefusal, type Span } from "./query.ts";

export interface TermToken {
  readonly kind: "term";
  readonly span: Span;
  /** In lower case. `!` for an exact name, and absent for a bare word. */
  readonly key?: string;
  readonly operator: Operator;
  readonly value: string;
  readonly quoted: boolean;
}

export type Token = TermToken | { readonly kind: "(" | ")" | "-" | "or" | "and"; readonly span: Span };

const PUNCTUATION = /[()-]/y;
const CONJUNCTION = /(or|and)(?=[\s()]|$)/iy;
const KEY = /!|([a-z_]+)(<=|>=|!=|[:=<>])/iy;
const QUOTED = /["“”]((?:\\.|[^"“”\\])*)["“”]|'((?:\\.|[^'\\])*)'(?=[\s()]|$)/sy;
const BARE = /[^\s()"“”]*/y;

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };

  for (take(/\s*/y); at < text.length; take(/\s*/y)) {
    const from = at;
    const mark = take(PUNCTUATION) ?? take(CONJUNCTION);
    if (mark) {
      tokens.push({ kind: mark[0].toLowerCase() as Exclude<Token["kind"], "term">, span: { from, to: at } });
      continue;
    }
    const key = take(KEY);
    const quoted = take(QUOTED);
    if (!quoted && take(/["“”]/y)) {
      throw new QueryRefusal({ from: at - 1, to: text.length }, "A quotation mark is never closed.");
    }
    const value = quoted ? (quoted[1] ?? quoted[2]).replace(/\\(.)/gs, "$1") : (take(BARE)?.[0] ?? "");
    tokens.push({
      kind: "term",
      span: { from, to: at },
      key: (key?.[1] ?? key?.[0])?.toLowerCase(),
      operator: (key?.[2] ?? ":") as Operator,
      value,
      quoted: quoted !== null,
    });
  }
  return tokens;
}

/** Any text as one value of a query: `cat:${quoteValue(category)}`, or `!${quoteValue(name)}` for one card. */
export function quoteValue(value: string): string {
  return `"${value.replace(/["“”\\]/g, "\\$&")}"`;
}
