import { Refusal } from "../../refusal.ts";
import { colonAs, compareMultisets, compareNumbers, type Multiset } from "./compare.ts";
import { type CardTest, cardTest, type Operator } from "./query.ts";

const GENERIC = "generic";
const SYMBOL = /\{([^{}]+)\}|(\d+|.)/gs;
const REAL_SYMBOL = /^(generic|[WUBRGCSXYZ]|H[WR]|[2CWUBRG]\/[WUBRGC]|[WUBRGC](\/[WUBRG])?\/P)$/;

/** A cost's symbols, `{2}` being two generic ones. Unlike a cost to be paid, it may hold any symbol ever printed. */
function symbolsOf(cost: string): Multiset {
  const symbols = new Map<string, number>();
  for (const [, braced, bare] of cost.toUpperCase().matchAll(SYMBOL)) {
    const written = braced ?? bare;
    const [symbol, count] = /^\d+$/.test(written) ? [GENERIC, Number(written)] : [inOrder(written), 1];
    if (count > 0) symbols.set(symbol, (symbols.get(symbol) ?? 0) + count);
  }
  return symbols;
}

/** `{U/W}` is `{W/U}`, while the Phyrexian marker has its one place, at the end. */
function inOrder(symbol: string): string {
  const halves = symbol.split("/");
  const marker = halves.at(-1) === "P" ? halves.splice(-1) : [];
  return [...halves.sort(), ...marker].join("/");
}

function wantedSymbols(value: string): Multiset {
  const symbols = symbolsOf(value);
  if ([...symbols.keys()].every((symbol) => REAL_SYMBOL.test(symbol))) return symbols;
  throw new Refusal({
    cause: `"${value}" is not a mana cost.`,
    remedy: "Write it like 2WW or {2}{W}{W}. A split symbol needs its braces: {W/U}, {W/P}.",
  });
}

export function costTest(value: string, operator: Operator): CardTest {
  const wanted = wantedSymbols(value);
  // Every cost contains {0}, so m:0 can only be asking for the free spells.
  const comparison = colonAs(wanted.size === 0 ? "=" : ">=", operator);
  return cardTest("costs", (costs) => costs.some((cost) => compareMultisets(symbolsOf(cost), comparison, wanted)));
}

/** CR 700.5: a symbol counts once, however many of the colours it has. */
export function devotionTest(value: string, operator: Operator): CardTest {
  const [[symbol, amount] = ["", 0], ...others] = wantedSymbols(value);
  if (others.length > 0 || !/^[WUBRG](\/[WUBRG])?$/.test(symbol)) {
    throw new Refusal({
      cause: "devotion is to one colour or one pair of colours.",
      remedy: "Repeat a single symbol: {G}{G}, or {U/B}{U/B} for a pair.",
    });
  }
  const colours = symbol.split("/");
  const devotionOf = (cost: string): number =>
    [...symbolsOf(cost)]
      .filter(([printed]) => printed.split("/").some((half) => colours.includes(half)))
      .reduce((sum, [, count]) => sum + count, 0);
  const comparison = colonAs(">=", operator);
  return cardTest("permanentCosts", (costs) =>
    costs.some((cost) => compareNumbers(devotionOf(cost), comparison, amount)),
  );
}
