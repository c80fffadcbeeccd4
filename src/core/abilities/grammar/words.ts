import type { Colour } from "../../cards/card.ts";
import { CARD_TYPES, CREATURE_TYPES, LAND_TYPES, OTHER_SUBTYPES, pluralOf } from "../glossary/types.ts";
import { type Category, type Lexeme, oneOf, phrase } from "../syntax/category.ts";
import type { Token } from "../syntax/tokens.ts";

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const SUBTYPES = new Map(
  [...CREATURE_TYPES, ...LAND_TYPES, ...OTHER_SUBTYPES, "outlaw"].flatMap(
    (type) =>
      [
        [pluralOf(type), type],
        [type, type],
      ] as const,
  ),
);
SUBTYPES.set("Outlaw", "outlaw").set("Outlaws", "outlaw");
const MANA_SYMBOL = /^\{(\d+|[XWUBRGC]|[2WUBRGC]\/[WUBRG]|[WUBRG]\/P)\}$/;

/** Counters that have rules of their own which the engine lacks, and words that name no counter. */
const UNKNOWN_COUNTERS = new Set(
  "a an the that those each all any no more of or and another additional one two three shield menace rad defense decayed exalted shadow strike ticket".split(
    " ",
  ),
);

const PLURAL_NOUNS = new Set([
  ...[...CARD_TYPES, ...SUBTYPES.values()].map((type) => pluralOf(type).toLowerCase()),
  ..."permanents cards spells tokens sources players opponents commanders abilities".split(" "),
]);

export const isPluralNoun = ({ word }: Token): boolean => PLURAL_NOUNS.has(word);

export const COLOUR_WORDS: Readonly<Record<Colour, string>> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
};

/** A category of single tokens. */
function word<T>(name: string, read: (token: Token) => T | undefined, write: Lexeme["write"]): Lexeme {
  return {
    name,
    write,
    read(tokens, at) {
      const value = read(tokens[at]);
      return value === undefined ? undefined : { value, end: at + 1 };
    },
  };
}

/** A category of runs of tokens. */
function run(name: string, fits: (token: Token) => boolean, joiner: string): Lexeme {
  return {
    name,
    write: (value) => (typeof value === "string" ? value : undefined),
    read(tokens, at) {
      let end = at;
      while (end < tokens.length && fits(tokens[end])) end++;
      const texts = tokens.slice(at, end).map(({ text }) => text);
      return end > at ? { value: texts.join(joiner), end } : undefined;
    },
  };
}

const indexIn = (list: readonly string[], text: string, first: number): number | undefined =>
  list.includes(text) ? list.indexOf(text) + first : undefined;
const natural = (write: (value: number) => string | undefined) => (value: unknown) =>
  typeof value === "number" && value >= 0 ? write(value) : undefined;
const isSeveral = (value: number): boolean => value !== 1;

const counter: Lexeme = {
  name: "counter",
  starts: ({ word }) => /^[a-z+-]/.test(word),
  write: (value) => (typeof value === "string" ? value : undefined),
  read(tokens, at) {
    const { word: name } = tokens[at];
    if (name === "+" || name === "-") {
      const boost = tokens.slice(at, at + 5).reduce((text, token) => text + token.word, "");
      return /^[+-]\d\/[+-]\d$/.test(boost) ? { value: boost, end: at + 5 } : undefined;
    }
    if (/^(first|double)$/.test(name) && tokens[at + 1]?.word === "strike")
      return { value: `${name} strike`, end: at + 2 };
    return /^[a-z]+$/.test(name) && !UNKNOWN_COUNTERS.has(name) ? { value: name, end: at + 1 } : undefined;
  },
};

/** Capitalised words, and the small ones between them: "Scion of the Deep", "Koma's Coil". */
const name: Lexeme = {
  name: "name",
  write: (value) => (typeof value === "string" ? value : undefined),
  read(tokens, at) {
    let end = at;
    for (let next = at; next < tokens.length; next++) {
      if (/^\p{Lu}/u.test(tokens[next].text)) end = next + 1;
      else if (next === at || !/^(of|the|'s)$/.test(tokens[next].text)) break;
    }
    const words = tokens.slice(at, end).map(({ text }) => text);
    return end > at ? { value: words.join(" ").replaceAll(" 's", "'s"), end } : undefined;
  },
};

const energy: Lexeme = {
  name: "energy",
  write: natural((count) => "{E}".repeat(count)),
  read(tokens, at) {
    let end = at;
    while (tokens[end]?.text === "{E}") end++;
    return end > at ? { value: end - at, end } : undefined;
  },
};

export const WORDS: readonly Category[] = [
  {
    ...word("integer", ({ word }) => (/^\d{1,4}$/.test(word) ? Number(word) : undefined), natural(String)),
    isPlural: isSeveral,
  },
  {
    ...word(
      "number",
      ({ word }) => indexIn(NUMBER_WORDS, word, 0),
      natural((value) => NUMBER_WORDS[value]),
    ),
    isPlural: isSeveral,
  },
  word(
    "ordinal",
    ({ word }) => indexIn(ORDINALS, word, 1),
    natural((value) => ORDINALS[value - 1]),
  ),
  word(
    "roman",
    ({ text }) => indexIn(["I", "II", "III", "IV", "V", "VI"], text, 1),
    natural((value) => ["I", "II", "III", "IV", "V", "VI"][value - 1]),
  ),
  word(
    "generic",
    ({ text }) => (/^\{\d+\}$/.test(text) ? Number(text.slice(1, -1)) : undefined),
    natural((value) => `{${value}}`),
  ),
  word(
    "subtype",
    ({ text }) => SUBTYPES.get(text),
    (type, { plural }) => (plural ? pluralOf(String(type)) : String(type)),
  ),
  word(
    "nonsubtype",
    ({ text }) => (/^[nN]on-/.test(text) ? SUBTYPES.get(text.slice(4)) : undefined),
    (type) => `non-${type}`,
  ),
  word(
    "typecycling",
    ({ word }) =>
      SUBTYPES.get(
        /^(.)(.+)cycling$/
          .exec(word)
          ?.slice(1)
          .map((part, at) => (at ? part : part.toUpperCase()))
          .join("") ?? "",
      ),
    (type) => `${type}cycling`,
  ),
  run("mana", ({ text }) => MANA_SYMBOL.test(text), ""),
  name,
  counter,
  energy,
  phrase<string>(
    "colour",
    Object.entries(COLOUR_WORDS).map(([colour, name]) => [name, colour]),
  ),
  phrase<string>(
    "type",
    CARD_TYPES.map((type) => [`*${type}|${pluralOf(type)}`.toLowerCase(), type]),
  ),
  oneOf("stat", ["power", "toughness", "mana value"]),
  oneOf(
    "mark",
    "kicker evoke dash blitz flashback escape retrace jump-start spectacle surge offspring squad harmonize suspend plot foretell warp buyback replicate additional bargain disguise gift madness mayhem morph sneak teamwork web-slinging".split(
      " ",
    ),
  ),
  oneOf("state", [
    "monstrous",
    "renowned",
    "plotted",
    "foretold",
    "warped",
    "prepared",
    "saddled",
    "solved",
    "suspected",
    "echoed",
  ]),
];
