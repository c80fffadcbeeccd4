import { Refusal } from "../../refusal.ts";
import { fold, nearest } from "../names.ts";
import { QUERY_KEYS } from "./keys.ts";
import { type Query, QueryRefusal, type Term, type Test } from "./query.ts";
import { exactNameTest, nameTest, printingRefusal } from "./terms.ts";
import { type TermToken, type Token, tokenise } from "./tokens.ts";

export type { Query } from "./query.ts";

/** Room to name every card of a Commander deck. */
export const MAX_QUERY_LENGTH = 5000;
export const MAX_QUERY_DEPTH = 32;

const KEYS = new Map(QUERY_KEYS.flatMap((key) => key.names.map((name) => [name, key] as const)));
const PRINTING_KEYS = "lang language frame border st game cn number a artist ft flavor wm watermark stamp".split(" ");

/** Throws a `QueryRefusal` for anything it does not understand, since a guess would count the wrong cards. */
export function parseQuery(text: string): Query {
  const whole = { from: 0, to: text.length };
  if (text.length > MAX_QUERY_LENGTH) {
    throw new QueryRefusal(whole, `The query has ${text.length} characters, and the limit is ${MAX_QUERY_LENGTH}.`);
  }
  const tokens = tokenise(text);
  if (tokens.length === 0) throw new QueryRefusal(whole, "The query is empty.", "Try a term such as t:land.");
  refuseForeignOperators(tokens);
  let next = 0;
  const accept = (kind: Token["kind"]): boolean => tokens[next]?.kind === kind && ++next > 0;

  function either(depth: number): Query {
    const operands = [both(depth)];
    while (accept("or")) operands.push(both(depth));
    return operands.length === 1 ? operands[0] : { kind: "or", operands };
  }

  function both(depth: number): Query {
    const operands = [single(depth)];
    while (next < tokens.length && tokens[next].kind !== "or" && tokens[next].kind !== ")") {
      accept("and");
      operands.push(single(depth));
    }
    return operands.length === 1 ? operands[0] : { kind: "and", operands };
  }

  function single(depth: number): Query {
    if (next === tokens.length) {
      const { kind, span } = tokens[next - 1];
      throw new QueryRefusal(span, `The query ends at "${kind}", which needs a term after it.`);
    }
    const token = tokens[next++];
    if (depth > MAX_QUERY_DEPTH)
      throw new QueryRefusal(token.span, `The query nests more than ${MAX_QUERY_DEPTH} deep.`);
    if (token.kind === "term") return termOf(token, text);
    if (token.kind === "-") return { kind: "not", operand: single(depth + 1) };
    if (token.kind !== "(") throw new QueryRefusal(token.span, `A term is missing before "${token.kind}".`);
    const inner = either(depth + 1);
    if (!accept(")")) throw new QueryRefusal(token.span, "A bracket is never closed.");
    return inner;
  }

  const query = either(0);
  if (next < tokens.length) throw new QueryRefusal(tokens[next].span, "A bracket is closed that was never opened.");
  return query;
}

/** As parts of a name these would be sound terms, and would quietly count the wrong cards. */
function refuseForeignOperators(tokens: readonly Token[]): void {
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== "term" || token.quoted) continue;
    const { key, value, span } = token;
    const following = tokens.at(at + 1);
    const precedesTerm = following?.kind === "term" ? following.key !== undefined : following?.kind === "(";
    const isNot = key === undefined && value.toLowerCase() === "not" && precedesTerm;
    const isBang = key === "!" && /^[a-z]+[:=<>]./i.test(value);
    if (isNot || isBang) throw new QueryRefusal(span, "A term is negated with a minus sign.", "Write it like -t:land.");
    if (key === undefined && /^(\|\|?|&&)$/.test(value)) {
      throw new QueryRefusal(span, `"${value}" does not join terms.`, 'Use "or", or a space for "and".');
    }
  }
}

function termOf(token: TermToken, text: string): Term {
  const { span } = token;
  try {
    return { ...testOf(token), span };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [{ cause, remedy }] = error.problems;
    throw new QueryRefusal(span, `In "${text.slice(span.from, span.to)}", ${cause}`, remedy);
  }
}

function testOf({ key: name, operator, value, quoted }: TermToken): Test {
  const key = name === undefined ? undefined : KEYS.get(name);
  if (name !== undefined && name !== "!" && !key) throw unknownKey(name);
  if (value.trim() === "") {
    const remedy = key && `Put it straight after the key, as in ${key.example}.`;
    throw new Refusal({ cause: "there is no value.", remedy });
  }
  if (!quoted && /^\/[^/]/.test(value)) {
    throw new Refusal({ cause: "regular expressions are not supported.", remedy: "Put plain text in quotes." });
  }
  if (!quoted && /^[:=<>]/.test(value)) {
    throw new Refusal({ cause: "the comparison cannot be read.", remedy: "Write it with no spaces, as in mv<=2." });
  }
  if (!key) return name === "!" ? exactNameTest(value) : nameTest(fold(value));
  if (!key.ordered && operator !== ":" && operator !== "=") {
    const remedy = `Write ${key.example}, or -${key.example} for the opposite.`;
    throw new Refusal({ cause: `${name} cannot be compared with ${operator}.`, remedy });
  }
  return key.read(fold(value), operator);
}

function unknownKey(name: string): Refusal {
  if (PRINTING_KEYS.includes(name)) return printingRefusal();
  const near = name.length > 3 ? nearest(name, KEYS.keys()) : undefined;
  const all = QUERY_KEYS.map(({ names }) => names[0]).join(", ");
  return new Refusal({
    cause: `"${name}" is not a query key.`,
    remedy: near ? `Did you mean ${near}?` : `The keys are ${all}. A name with a colon in it needs quotes.`,
  });
}
