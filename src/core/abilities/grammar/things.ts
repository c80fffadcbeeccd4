import { BASIC_LAND_TYPES } from "../glossary/types.ts";
import type { Count } from "../script/amount.ts";
import type { Filter, Place, Quality, Things } from "../script/things.ts";
import { type Category, type Entry, phrase } from "../syntax/category.ts";
import { CARD, CREATURE, LAND, OPPONENT, PERMANENT, PLANESWALKER, PLAYER, SPELL } from "./filters.ts";
import { isPluralNoun } from "./words.ts";

export const [SELF, IT, THEM, YOU, THEY] = (["self", "it", "them", "you", "they"] as const).map(
  (is): Things => ({ is }),
);
export const ONE: Count = { exactly: 1 };
export const AN_OPPONENT: Things = { is: "some", count: ONE, what: OPPONENT };
export const A_PLAYER: Things = { is: "some", count: ONE, what: PLAYER };

/** A player controls themself. */
const inChargeOf = ({ any }: Filter): Things => ({
  is: "controller",
  of: { is: "that", what: { any: [...PLAYER.any, ...any] } },
});

const handAndGraveyard = (whose: Things): Things => ({
  is: "both",
  each: (["hand", "graveyard"] as const).map((zone) => ({ is: "contents", of: { zone, whose } })),
});

const isSeveral = (count: Count | undefined): boolean =>
  count !== undefined && ("exactly" in count ? count.exactly !== 1 : count.most !== 1);

function isPlural(things: Things): boolean {
  if (things.is === "top") return things.count !== undefined;
  return "count" in things
    ? isSeveral(things.count)
    : ["you", "they", "them", "those", "all", "rest", "both"].includes(things.is);
}

export const THINGS: readonly Category[] = [
  phrase<Count>("count", [["a|an", ONE], ["<:several>"]], isSeveral),
  phrase<Count>(
    "several",
    [
      ["any number of", { any: true }],
      ["one , two , or three", { least: 1, most: 3 }],
      ["<least:number> or more", {}],
      ["<least:number> or <most:number>", {}],
      ["up to <most:numeral>", {}],
      ["<exactly:numeral>", {}],
    ],
    isSeveral,
  ),

  // Singular only, since "equipped creatures" are any that are.
  phrase<Filter>("bearer", [
    ["creature", CREATURE],
    ["permanent", PERMANENT],
    ["land", LAND],
    ["artifact", { any: [{ words: [{ has: "type", name: "Artifact" }] }] }],
    ["player", PLAYER],
    ...BASIC_LAND_TYPES.map(
      (name): Entry<Filter> => [name.toLowerCase(), { any: [{ words: [{ has: "subtype", name }] }] }],
    ),
  ]),

  phrase<Things>(
    "simple",
    [
      ["~ [from <from:place>]", { is: "self" }],
      ["it [from <from:place>]", { is: "it" }],
      ["(them|each of them)", { is: "them" }],
      ["you", { is: "you" }],
      ["they", { is: "they" }],
      ["[the] defending player", { is: "defender" }],
      [
        "(the rest|the other|the rest of the cards|the rest of the revealed cards|all other cards revealed this way|all cards revealed this way that weren't put onto the battlefield)",
        { is: "rest" },
      ],
      ["that %one <what:adjectives> [from <from:place>]", { is: "that" }],
      ["[each of] those %many <what:nouns>", { is: "those" }],
      ["[each of] those %many <what:nouns> <only:controlled-by>", { is: "those" }],
      ["the <done:done> %one <what:adjectives>", { is: "the" }],
      ["the <what:bearer>", { is: "that" }],
      ["?never the card", { is: "that", what: CARD }],
      ["the <what:told-apart>", { is: "that", same: true }],
      ["enchanted #by=enchanted <what:bearer>", { is: "attached" }],
      ["equipped #by=equipped <what:bearer>", { is: "attached" }],
      ["any target", { is: "any-target" }],
      ["(any other target|another target)", { is: "any-target", other: true }],
      ["[each of] <count:several> [other #other] *target", { is: "any-target" }],
      ["target %one <what:filter>", { is: "target" }],
      ["another #other target %one <what:filter>", { is: "target" }],
      ["[each of] <count:several> [other #other] target <what:filter>", { is: "target" }],
      [
        "<count:several> target <what:filter> (from a single graveyard #group=one-graveyard|controlled by different players #group=rivals|that share a card type #group=one-type)",
        { is: "target" },
      ],
      ["the top card of <of:whose> library", { is: "top" }],
      ["the top <count:numeral> cards of <of:whose> library", { is: "top" }],
      ["<count:numeral> cards from the top of <of:whose> library", { is: "top" }],
      ["each %one <what:filter>", { is: "each" }],
      ["[each of] your opponents", { is: "all", what: OPPONENT }],
      ["(?sweeping all [the]|) %many <what:group>", { is: "all" }],
      ["another %one <what:filter>", { is: "some", count: ONE, other: true }],
      ["<count:count> <what:filter> [at random #random|of their choice|of your choice]", { is: "some" }],
      ["a random %one <what:filter>", { is: "some", count: ONE, random: true }],
      [
        "any number of #is=some %many <what:filter> with total mana value <worth:digits> or greater",
        { count: { any: true } },
      ],
      ["any number of (them|those cards)", { is: "some-of-them", count: { any: true } }],
      ["<count:several> (of them|of those cards)", { is: "some-of-them" }],
      ["one", { is: "some-of-them", count: ONE }],
    ],
    isPlural,
  ),
  // With no article, only a plural is all of its kind: not "choose creature or land", nor "enchanted Equipment".
  {
    ...phrase<Filter>("group", [["<:filter>"]]),
    admits: (_, tokens) =>
      tokens.some(isPluralNoun) && !(tokens[0].word === "enchanted" && tokens[1]?.word === "equipment"),
  },
  phrase<Filter>("told-apart", [["creature <after:controlled-by+>", CREATURE]]),
  phrase<Quality>("controlled-by", [
    ["you control", { has: "controller", who: YOU }],
    ["you don't control", { has: "not", quality: { has: "controller", who: YOU } }],
    ["an opponent controls", { has: "controller", who: AN_OPPONENT }],
  ]),
  {
    ...phrase<Things>("single", [["<:simple>"]]),
    admits: (things: Things) => !isPlural(things) && things.is !== "each",
  },
  // In "a card with mana value equal to the number of counters on ~ from your hand", the place is the card's.
  { ...phrase<Things>("unplaced", [["<:simple>"]]), admits: (things: Things) => !("from" in things) },
  phrase<Filter>("nouns", [["<any:description,or>", {}]]),

  phrase<Things>("thing", [["<:simple>"], ["<:relative>"], ["<of:place>", { is: "contents" }]], isPlural),
  phrase<Things>("relative", [
    ["its controller", { is: "controller", of: IT }],
    ["its owner", { is: "owner", of: IT }],
    ["their (owners|owner)", { is: "owner", of: THEM }],
    ["<of:simple> 's controller", { is: "controller" }],
    ["<of:simple> 's owner", { is: "owner" }],
    ["the owner of <of:single>", { is: "owner" }],
    ["the player or planeswalker <by:bearing> ('s|is) attacking", { is: "attacked" }],
  ]),
  phrase<Things>("things", [["<:thing>"], ["<each:thing,and>", { is: "both" }]], isPlural),
  phrase<Things>("hand-and-graveyard", [
    ["your hand and graveyard", handAndGraveyard(YOU)],
    ["their hand and graveyard", handAndGraveyard(THEY)],
  ]),
  /** What a trigger watches. */
  phrase<Things>(
    "watched",
    [["<:thing>"], ["<each:thing,or>", { is: "either" }], ["<each:thing,and/or>", { is: "either" }]],
    isPlural,
  ),

  phrase<Things>(
    "player",
    [
      ["you", YOU],
      ["they", THEY],
      ["<:controlling>"],
      ["each #is=each %one <what:filter>"],
      ["players", { is: "all", what: PLAYER }],
      ["up to one target player", { is: "target", count: { most: 1 }, what: PLAYER }],
      ["any number of target players [each]", { is: "target", count: { any: true }, what: PLAYER }],
      ["<:relative>"],
    ],
    isPlural,
  ),
  phrase<Things>(
    "controlling",
    [
      ["an opponent", AN_OPPONENT],
      ["(a|any) player", A_PLAYER],
      ["your opponents", { is: "all", what: OPPONENT }],
      ["target player", { is: "target", what: PLAYER }],
      ["target opponent", { is: "target", what: OPPONENT }],
      ["that player", { is: "that", what: PLAYER }],
      ["that opponent", { is: "that", what: OPPONENT }],
      ["that player or that permanent 's controller", inChargeOf(PERMANENT)],
      ["that player or that planeswalker 's controller", inChargeOf(PLANESWALKER)],
      ["[the] defending player", { is: "defender" }],
      ["enchanted player", { is: "attached", by: "enchanted", what: PLAYER }],
    ],
    isPlural,
  ),

  phrase<Things>("whose", [["your", YOU], ["their", THEY], ["<:player> 's"]]),
  phrase<Things>("pronoun", [
    ["~", SELF],
    ["it", IT],
    ["that spell", { is: "that", what: SPELL }],
  ]),
  /** Whose power or mana value. */
  phrase<Things>("its", [["its", IT], ["<:simple> 's"]]),

  phrase<Place>("place", [
    ["<whose:whose> (graveyard|graveyards)", { zone: "graveyard" }],
    ["<whose:whose> (hand|hands)", { zone: "hand" }],
    ["<whose:whose> (library|libraries)", { zone: "library" }],
    ["(?whole all graveyards|a graveyard|graveyards|each graveyard)", { zone: "graveyard" }],
    ["the battlefield", { zone: "battlefield" }],
    ["exile", { zone: "exile" }],
    ["the command zone", { zone: "command" }],
    ["outside the game", { zone: "outside" }],
  ]),
];
