import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import type { Parser } from "./parsers.ts";

const WORDS = [
  "__proto__",
  "constructor",
  "toString",
  "length",
  "NaN",
  "$&",
  "%",
  "%zz",
  "~",
  "//",
  "../x",
  "X",
  "0",
  "-1",
  "99999999999999999999",
  "1e400",
];
const SCRAPS = [
  ...WORDS,
  ..."\n\r\t\0 \"'`\\/()[]{}<>,;:.=#*^|&!+-—•“”\u00a0\ufeff\ufffd\u2028é稲😀",
  "\ud800",
  '"""',
  "<!--",
  "<![CDATA[",
  "&#0;",
];
const VALUES = [
  ...WORDS,
  "",
  " ",
  "\n",
  "(",
  "{",
  0,
  -1,
  0.5,
  1e9,
  2 ** 53,
  Number.NaN,
  Infinity,
  true,
  false,
  [],
  {},
  [[]],
  [{}],
  [""],
  { "": 1 },
  new Date(0),
];

const place = fc.nat(1 << 20).map((n) => n / (1 << 20));
const pick = <Item>(items: readonly Item[], share: number): Item =>
  items[Math.min(items.length - 1, Math.floor(share * items.length))];
const even = fc.noBias(place);

/** Cuts the text into words and marks, and drops, repeats or replaces a few, some with those of another sample. */
function retyped(samples: readonly string[]): fc.Arbitrary<string> {
  const tokensOf = (text: string): string[] => text.match(/\w+|./gs) ?? [];
  const known = samples.flatMap(tokensOf);
  const slip = fc.record({
    at: even,
    dropped: fc.oneof(fc.nat(1), fc.nat(12)),
    added: fc.oneof(
      fc.constantFrom("", ...SCRAPS),
      fc
        .tuple(even, fc.integer({ min: 1, max: 9 }))
        .map(([from, count]) => known.slice(from * known.length, from * known.length + count).join("")),
    ),
  });
  return fc.tuple(fc.constantFrom(...samples), fc.array(slip, { minLength: 1, maxLength: 3 })).map(([text, slips]) => {
    const tokens = tokensOf(text);
    for (const { at, dropped, added } of slips) tokens.splice(at * tokens.length, dropped, added);
    return tokens.join("");
  });
}

function slotsIn(value: unknown): [holder: object, key: string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key], ...slotsIn(inner)]);
}

/** Keeps the syntax sound, and so gets past it: removes, renames or replaces a few values, some with others of the file. */
function rewritten(
  samples: readonly string[],
  read: (text: string) => object,
  write: (value: object) => string,
): fc.Arbitrary<string> {
  const change = fc.record({
    at: even,
    from: even,
    how: fc.constantFrom("remove", "rename", "junk", "junk", "copy", "alike", "alike"),
    junk: fc.constantFrom(...VALUES),
    word: fc.constantFrom(...WORDS),
  });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(change, { minLength: 1, maxLength: 2 }))
    .map(([text, changes]) => {
      const document = read(text);
      for (const { at, from, how, junk, word } of changes) {
        const slots = slotsIn(document);
        if (slots.length === 0) break;
        const [holder, key] = pick(slots, at);
        const [other, otherKey] = pick(how === "alike" ? slots.filter((slot) => slot[1] === key) : slots, from);
        const value = structuredClone(how === "junk" ? junk : how === "rename" ? holder[key] : other[otherKey]);
        if (Array.isArray(holder))
          holder.splice(Number(key), how === "rename" ? 0 : 1, ...(how === "remove" ? [] : [value]));
        else {
          if (how === "remove" || how === "rename") delete holder[key];
          if (how !== "remove")
            Object.defineProperty(holder, how === "rename" ? word : key, {
              value,
              enumerable: true,
              configurable: true,
              writable: true,
            });
        }
      }
      return write(document);
    });
}

/** Texts that are nearly right, which reach further into a parser than random ones do. */
export function damaged({ samples, reads }: Parser): fc.Arbitrary<string> {
  const ways = [retyped(samples)];
  if (reads === "toml") ways.push(rewritten(samples, parse, stringify), rewritten(samples, parse, stringify));
  if (reads === "json") ways.push(rewritten(samples, JSON.parse, (value) => JSON.stringify(value, null, 1)));
  const noise = fc.string({ unit: fc.constantFrom(...SCRAPS) });
  return fc.oneof(...ways.map((arbitrary) => ({ arbitrary, weight: 6 })), { arbitrary: noise, weight: 1 });
}
