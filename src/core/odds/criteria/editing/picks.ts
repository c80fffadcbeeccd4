import { fold } from "../../../cards/names.ts";
import { type Token, tokenise } from "../../../cards/query/tokens.ts";
import type { DeckCard } from "../../../decks/resolved-deck.ts";
import { Refusal } from "../../../refusal.ts";
import { cardQuery, cardsMatching } from "../deck-matches.ts";

/** A query as clicks make it: cards that fit any of some parts, except some single cards. */
export interface Picks {
  readonly any: readonly string[];
  readonly except: readonly string[];
}

/** Each token that is outside every bracket, the outermost brackets included. */
function outside(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ kind }) => (kind === "(" ? depth++ : kind === ")" ? --depth : depth) === 0);
}

function tokensOf(query: string): Token[] | undefined {
  try {
    return tokenise(query);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Any query can be read so, if only as one part. */
export function parsePicks(query: string): Picks {
  let tokens = tokensOf(query);
  if (!tokens) return { any: [query], except: [] };
  const except: string[] = [];
  const isUnion = outside(tokens).some(({ kind }) => kind === "or");
  while (!isUnion && tokens.length > 2) {
    const [before, minus, last] = tokens.slice(-3);
    const follows = before.kind === "term" || before.kind === ")";
    if (!follows || minus.kind !== "-" || last.kind !== "term" || last.key !== "!") break;
    except.unshift(query.slice(last.span.from, last.span.to));
    tokens = tokens.slice(0, -2);
  }
  if (tokens[0]?.kind === "(" && outside(tokens).length === 2) tokens = tokens.slice(1, -1);
  if (tokens.length === 0) return { any: [], except };

  const ors = outside(tokens).filter(({ kind }) => kind === "or");
  const starts = [tokens[0].span.from, ...ors.map(({ span }) => span.to)];
  const ends = [...ors.map(({ span }) => span.from), tokens[tokens.length - 1].span.to];
  return { any: starts.map((start, index) => query.slice(start, ends[index]).trim()), except };
}

export function printPicks({ any, except }: Picks): string {
  const union = any.join(" or ");
  if (any.length === 0 || except.length === 0) return union;
  return [any.length > 1 ? `(${union})` : union, ...except.map((card) => `-${card}`)].join(" ");
}

export function hasPart(query: string, part: string): boolean {
  return parsePicks(query).any.some((picked) => fold(picked) === fold(part));
}

/** Adds a category, type or tag to a query, or takes it out. */
export function togglePart(query: string, part: string): string {
  const { any, except } = parsePicks(query);
  const others = any.filter((picked) => fold(picked) !== fold(part));
  return printPicks({ any: others.length < any.length ? others : [...any, part], except });
}

/** The query, which must be valid or empty, changed so that it matches the same cards but for this one. */
export function toggleCard(query: string, entry: DeckCard): string {
  const matches = (picks: Picks): boolean =>
    picks.any.length > 0 && cardsMatching(printPicks(picks), [entry]).length > 0;
  const picks = parsePicks(query);
  const card = cardQuery(entry.card.name);
  const any = picks.any.filter((part) => part !== card);
  const except = picks.except.filter((part) => cardsMatching(part, [entry]).length === 0);
  const wanted = !matches(picks);
  if (matches({ any, except }) === wanted) return printPicks({ any, except });
  return printPicks(wanted ? { any: [...any, card], except } : { any, except: [...except, card] });
}

const PLURALS: Readonly<Record<string, string>> = { sorcery: "sorceries" };
const TYPES = "land creature artifact enchantment instant sorcery planeswalker battle".split(" ");

/** The types that a picker offers, as queries. */
export const TYPE_PARTS: readonly string[] = [...TYPES.map((type) => `t:${type}`), "-t:land"];

/** One part in a player's words, or nothing when only the query itself says it exactly. */
function describePart(part: string): string | undefined {
  if (part === "-t:land") return "nonlands";
  const [token, ...rest] = tokensOf(part) ?? [];
  if (token?.kind !== "term" || rest.length > 0) return undefined;
  if (token.key === "!" || token.key === "cat") return token.value;
  if (token.key === "otag") return token.value.replaceAll("-", " ");
  return token.key === "t" && TYPES.includes(token.value) ? (PLURALS[token.value] ?? `${token.value}s`) : undefined;
}

/** "Sol Ring or Ramp, but not Cultivate". Nothing for a query that clicks could not have made. */
export function describeQuery(query: string): string | undefined {
  const { any, except } = parsePicks(query);
  const [wanted, unwanted] = [any.map(describePart), except.map(describePart)];
  if (any.length === 0 || wanted.includes(undefined)) return undefined;
  return [wanted, unwanted]
    .map((parts) => parts.join(" or "))
    .filter(Boolean)
    .join(", but not ");
}
