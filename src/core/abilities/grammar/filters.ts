import { CARD_TYPES, SUPERTYPES } from "../glossary/types.ts";
import type { Description, Done, Filter, Head, Quality, Status, Things } from "../script/things.ts";
import { type Category, type Entry, oneOf, phrase } from "../syntax/category.ts";
import { COLOUR_WORDS } from "./words.ts";

const HEADS: readonly Head[] = ["permanent", "card", "spell", "token", "source", "player", "opponent", "commander"];
const STATUSES: readonly Status[] = [
  ...([
    "tapped",
    "untapped",
    "attacking",
    "blocking",
    "blocked",
    "unblocked",
    "enchanted",
    "equipped",
    "modified",
  ] as const),
  ...([
    "face-down",
    "kicked",
    "warped",
    "saddled",
    "suspected",
    "activated",
    "triggered",
    "historic",
    "colorless",
    "multicolored",
    "monocolored",
  ] as const),
];
const DONE: readonly Done[] = [
  "exiled",
  "sacrificed",
  "discarded",
  "revealed",
  "milled",
  "destroyed",
  "chosen",
  "returned",
  "amassed",
  "tapped",
];

const not = (quality: Quality): Quality => ({ has: "not", quality });
const headed = (head: Head): Filter => ({ any: [{ words: [{ has: "head", head }] }] });
const typed = (name: string): Filter => ({ any: [{ words: [{ has: "type", name }] }] });

export const [CARD, PERMANENT, SPELL, PLAYER, OPPONENT] = (
  ["card", "permanent", "spell", "player", "opponent"] as const
).map(headed);
export const [CREATURE, LAND, PLANESWALKER] = ["Creature", "Land", "Planeswalker"].map(typed);

export const isNoun = ({ has }: Quality): boolean => has === "head" || has === "type" || has === "subtype";

export const FILTERS: readonly Category[] = [
  oneOf("done", DONE),

  phrase<Quality>("word", [
    ["<name:type>", { has: "type" }],
    ["<name:subtype>", { has: "subtype" }],
    ["<colour:colour>", { has: "colour" }],
    ["other", { has: "other" }],
    ["urza 's", { has: "subtype", name: "Urza's" }],
    ["*ability|abilities", { has: "head", head: "ability" }],
    ...HEADS.map((head): Entry<Quality> => [`*${head}`, { has: "head", head }]),
    ...STATUSES.map((status): Entry<Quality> => [status, { has: "status", status }]),
    ...SUPERTYPES.map((name): Entry<Quality> => [name.toLowerCase(), { has: "supertype", name }]),
    ["<quality:negated>", { has: "not" }],
    ["<power:integer> / <toughness:integer>", { has: "size" }],
  ]),

  // "Nonartifact, nonblack creature" is one description, so the comma belongs to the word.
  phrase<Quality>("negated", [
    ["<name:nonsubtype> [,]", { has: "subtype" }],
    ["nontoken [,]", { has: "head", head: "token" }],
    ["nonattacking [,]", { has: "status", status: "attacking" }],
    ...CARD_TYPES.map((name): Entry<Quality> => [`non${name.toLowerCase()} [,]`, { has: "type", name }]),
    ...SUPERTYPES.map((name): Entry<Quality> => [`non${name.toLowerCase()} [,]`, { has: "supertype", name }]),
    ...Object.entries(COLOUR_WORDS).map(
      ([colour, name]) => [`non${name} [,]`, { has: "colour", colour }] as Entry<Quality>,
    ),
  ]),

  // In "creature blocking equipped creature" the words after the noun are about something else.
  {
    ...phrase<Description>("description", [["(?shared ?!headed %one|) <words:word+>", {}]]),
    admits: ({ words }: Description) => words.every((word, at) => at === 0 || isNoun(word) || !isNoun(words[at - 1])),
  },

  phrase<Quality>("possession", [
    ["<stat:stat> <bound:comparison>", { has: "stat" }],
    ["power or toughness <bound:comparison>", { has: "stat", stat: "power", orToughness: true }],
    ["the greatest <stat:stat> among %many <among:filter>", { has: "greatest" }],
    ["{x} in (its mana cost|their mana costs)", { has: "x-cost" }],
    ["<any:keyword-name,or>", { has: "keyword" }],
    ["(a|an|one or more) <counter:counter> counter on (it|them)", { has: "counter" }],
    ["[one or more] <counter:counter> counters on (it|them)", { has: "counter" }],
    ["(a counter|[one or more] counters) on (it|them)", { has: "counter" }],
    ["mana cost <any:mana,or>", { has: "mana-cost" }],
    ["a basic land type", { has: "basic-land-type" }],
    ["the same name as that card", { has: "same-name", as: { is: "that", what: CARD } }],
  ]),

  phrase<Quality>("afterword", [
    ["you [already] control", { has: "controller", who: { is: "you" } }],
    ["you don't control", not({ has: "controller", who: { is: "you" } })],
    ["they control", { has: "controller", who: { is: "they" } }],
    ["<who:controlling!> ^control", { has: "controller" }],
    ["you own", { has: "owner", who: { is: "you" } }],
    ["you don't own", not({ has: "owner", who: { is: "you" } })],
    ["(?inPlay on|(?taking|?outside) from|in) <place:place>", { has: "place" }],
    [
      "from (among them|among those cards|among the revealed cards|among the milled cards|among the cards (milled|revealed) this way|it)",
      { has: "among-them" },
    ],
    ["from anywhere other than your hand", { has: "not-from-hand" }],
    ["attached to <what:bearing>", { has: "attached-to" }],
    ["that (has|have) an adventure", { has: "adventure" }],
    ["[each] with <:possession>"],
    ["without <quality:possession>", { has: "not" }],
    ["(that 's|that is|that are) [a|an] <filter:adjectives>", { has: "like" }],
    ["(that isn't|that aren't|that 's not) [a|an] <quality:likeness>", { has: "not" }],
    ["that (are|'s) one or more colors", not({ has: "status", status: "colorless" })],
    ["named ~", { has: "own-name" }],
    ["other than ~", { has: "not-self" }],
    ["[of their choice] other than <what:bearing>", { has: "other-than" }],
    ["named <title:name>", { has: "called" }],
    ["who <condition:of-a-player>", { has: "meets" }],
    ["that (crewed|saddled) <what:pronoun> this turn", { has: "crewed" }],
    ["that dealt damage this turn", { has: "history", on: "deals" }],
    ["of (the chosen|that) type", { has: "chosen-type" }],
    ["of the chosen color", { has: "chosen-colour" }],
    ["exiled with (~|<by:pronoun>)", { has: "exiled-with" }],
    ["that (targets|target) <what:simple>", { has: "targets" }],
    ["that targets only <what:a-single>", { has: "targets", only: true }],
    ["[they|you] <done:done> this way", { has: "done" }],
    ["dealt damage this way", { has: "hurt" }],
    ["that (entered [the battlefield]|(was|were) put there from anywhere) this turn", { has: "history", on: "enters" }],
    ["that attacked this turn", { has: "history", on: "attacks" }],
    ["that (was|were) dealt damage this turn", { has: "history", on: "damaged" }],
  ]),
  // Anything else after "attached to" is where a verb puts the thing.
  phrase<Things>("bearing", [
    ["<:pronoun>"],
    ["that creature", { is: "that", what: CREATURE }],
    ["enchanted creature", { is: "attached", by: "enchanted", what: CREATURE }],
  ]),
  phrase<Things>("a-single", [["a single %one <what:filter>", { is: "some", count: { exactly: 1 } }]]),
  // A condition asks what something is, and not where.
  {
    ...phrase<Filter>("qualified", [["%one <any:description,or> <after:afterword+>", {}]]),
    admits: ({ after = [] }: Filter) =>
      after.every(({ has }) => ["stat", "keyword", "controller", "chosen-type"].includes(has)),
  },
  {
    ...phrase<Description>("card-kind", [["[a|an] <:description>"]]),
    admits: ({ words }: Description) => words.some((word) => word.has === "head" && word.head === "card"),
  },
  // After "a land card or a creature card", only a place is said of both.
  {
    ...phrase<Filter>("card-kinds", [["<any:card-kind,or> [<after:afterword+>]", {}]]),
    admits: ({ any, after = [] }: Filter, tokens) =>
      any.length > 1 &&
      !/^an?$/.test(tokens[0].word) &&
      after.every(({ has }) => has === "place" || has === "among-them"),
  },
  phrase<Quality>("likeness", [["<filter:adjectives>", { has: "like" }]]),
  {
    ...phrase<Filter>("adjectives", [["%one <any:description,or>", {}]]),
    admits: (_, tokens) => !/^blocking (enchanted|equipped)/.test(tokens.map(({ word }) => word).join(" ")),
  },

  phrase<Filter>("filter", [
    ["<any:description,or> [<after:afterword+>]", {}],
    ["<any:description,and/or> [<after:afterword+>]", {}],
    ["<any:description,and> #and [<after:afterword+>]", {}],
    ["<:card-kinds>"],
  ]),
];
