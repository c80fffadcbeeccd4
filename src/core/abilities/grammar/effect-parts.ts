import type { Colour } from "../../cards/card.ts";
import { ROLES } from "../glossary/composites.ts";
import type { Body, Cost } from "../script/ability.ts";
import type { Counters, Destination, Effect, Hit, Mana, Restriction, Token } from "../script/effect.ts";
import type { Filter, Quality } from "../script/things.ts";
import { type Category, oneOf, phrase } from "../syntax/category.ts";
import { IT } from "./things.ts";
import { PER } from "./verbs.ts";

const ARRIVING = [
  "[transformed #transformed] [tapped #tapped [and attacking #attacking|and transformed #transformed]]",
  "[under (your #control=yours|(its owner|their owners|their owner) 's #control=owner) control]",
  "[tapped #tapped] [with <counters:counters> on (it|them|each of them|~)] [attached to <attachedTo:single>]",
].join(" ");
const ORDER = "[in any order #order=any|in a random order #order=random]";

const YOUR_COMMANDER: Filter = {
  any: [
    {
      words: [
        { has: "head", head: "commander" },
        { has: "head", head: "spell" },
      ],
    },
  ],
  after: [{ has: "owner", who: { is: "you" } }],
};

export const EFFECT_PARTS: readonly Category[] = [
  phrase<Destination>("returned-to", [
    ["to <whose:whose> (?several hands|hand)", { zone: "hand" }],
    [`to the battlefield ${ARRIVING}`, { zone: "battlefield" }],
  ]),
  phrase<Destination>("put-to", [
    ["into <whose:whose> (?several hands|hand)", { zone: "hand" }],
    ["into <whose:whose> (graveyard|graveyards)", { zone: "graveyard" }],
    [`onto the battlefield ${ARRIVING}`, { zone: "battlefield" }],
    [`[back] on top [of <whose:whose> (library|libraries)] ${ORDER}`, { zone: "library", position: "top" }],
    [`on the bottom [of <whose:whose> (library|libraries)] ${ORDER}`, { zone: "library", position: "bottom" }],
    ["on [(their|your) choice of] the top or bottom of <whose:whose> library", { zone: "library", position: "either" }],
    ["into <whose:whose> library <depth:ordinal> from the top", { zone: "library", position: "top" }],
    [
      "into <whose:whose> library <depth:ordinal> from the top or on the bottom",
      { zone: "library", position: "either" },
    ],
  ]),
  phrase<Destination>("shuffled-into", [
    ["into <whose:whose> (library|libraries)", { zone: "library", position: "shuffled" }],
  ]),
  phrase<Destination>("exiled-how", [
    ["face down", { zone: "exile", faceDown: true }],
    ["with <counters:counters> on it", { zone: "exile" }],
  ]),
  phrase<Effect>("placing", [["<what:things> <to:put-to>", { do: "move" }]]),
  phrase<Effect>("bare-mana", [["<mana:mana>", { do: "pay" }]]),
  phrase<Effect>("bare-life", [["<amount:digits> life", { do: "pay-life" }]]),

  phrase<Counters>("counters", [["<count:how-many> [additional] <counter:counter> *counter", {}]]),

  phrase<Hit>("hit", [
    [`<amount:digits> damage [to <to:things>] ${PER}`, {}],
    ["damage equal to <amount:value> [to <to:things>]", {}],
    ["damage to <to:things> equal to <amount:value>", {}],
    ["(damage to itself equal to <amount:value>|damage equal to <amount:value> to itself)", { itself: true }],
    ["<amount:digits> damage divided as you choose among <to:simple>", { divided: true }],
  ]),

  phrase<Hit>("own-hit", [
    ["damage equal to their power to <to:single>", { amount: { of: "stat", stat: "power", what: IT } }],
  ]),
  phrase<Counters>("one-counter", [["<counter:counter>", { count: 1 }]]),
  oneOf("searched", ["hand", "graveyard"]),
  phrase<Effect>("placing-counters", [["<counters:counters,and> on <on:single>", { do: "put-counters" }]]),
  phrase<Cost>("bent", [["<mana:mana>", { pay: "mana", bent: true }]]),
  phrase<Effect>("creation", [["<count:how-many> <token:token>", { do: "create" }]]),
  phrase<Mana>("made", [
    [`<symbols:mana> ${PER}`, { makes: "symbols" }],
    ["an amount of <symbols:mana> equal to <per:value>", { makes: "symbols" }],
    ["?never <per:number> <symbols:mana>", { makes: "symbols" }],
    ["one mana of any color", { makes: "colours", among: "any", count: 1 }],
    ["<count:numeral> mana of any one color", { makes: "colours", among: "any" }],
    ["<count:numeral> mana in any combination of colors", { makes: "colours", among: "any", mixed: true }],
    ["one mana of any color in your commander 's color identity", { makes: "colours", among: "identity", count: 1 }],
    ["<count:numeral> mana of the chosen color", { makes: "colours", among: "chosen" }],
    [
      "one mana of any color that a land an opponent controls could produce",
      { makes: "colours", among: "opposing-lands", count: 1 },
    ],
    ["one mana of any of the exiled card 's colors", { makes: "colours", among: "imprinted", count: 1 }],
    ["one mana of any color among %many <what:filter>", { makes: "colours", among: "colours-of", count: 1 }],
    [
      "one mana of any (color #among=colours-made|type #among=types-made) that (a|an) %one <what:filter> could produce",
      { makes: "colours", count: 1 },
    ],
  ]),
  phrase<Mana>("made-of-x", [
    ["x mana of any one color , where x is <count:value>", { makes: "colours", among: "any" }],
  ]),
  phrase<Restriction>("restriction", [
    ["cast <cast:watched> [, and that spell can't be countered #uncounterable]", {}],
    ["cast your commander", { cast: { is: "some", count: { exactly: 1 }, what: YOUR_COMMANDER } }],
    ["[cast <cast:watched> (or|and) [to]] activate (abilities|an ability) of <activate:simple>", {}],
    [
      "[cast <cast:watched> or [to]] activate (abilities|an ability)",
      { activate: { is: "each", what: { any: [{ words: [{ has: "head", head: "source" }] }] } } },
    ],
  ]),

  phrase<readonly Colour[]>("colours", [["colorless", []], ["<:colour,and>"]]),
  phrase<Quality>("type-word", [
    ["legendary", { has: "supertype", name: "Legendary" }],
    ["snow", { has: "supertype", name: "Snow" }],
    ["<name:type>", { has: "type" }],
    ["<name:subtype>", { has: "subtype" }],
  ]),
  phrase<Body>("shape", [
    ["[<power:digits> / <toughness:digits>] [<colours:colours>] <words:type-word+>", {}],
    ["<colours:colours>", {}],
  ]),
  phrase<Body>("body", [
    ["<:shape> [with <abilities:granted,and>]"],
    [
      "<:shape> with base power and toughness <power:digits> / <toughness:digits> [and <abilities:granted,and>] [named <name:name>]",
    ],
  ]),
  phrase<Token>("legend", [
    ["<name:name> , a legendary #legendary <:token-shape> token [with <abilities:granted,and>]"],
  ]),
  phrase<Token>(
    "role",
    Object.keys(ROLES).map((name) => [
      `${name.toLowerCase()} role token`,
      {
        name,
        words: [
          { has: "type", name: "Enchantment" },
          { has: "subtype", name: "Aura" },
          { has: "subtype", name: "Role" },
        ],
        abilities: [{ kind: "keywords", keywords: [{ name: `${name.toLowerCase()} role` }] }],
      },
    ]),
  ),
  phrase<Body>("token-shape", [["%one <:shape>"]]),
  phrase<Token>("token", [
    [
      "[tapped #tapped [and attacking #attacking]] <:token-shape> *token [named <name:name>]" +
        " [with <abilities:granted,and>|. (it has|they have) <abilities:granted,and>]" +
        " [named <name:name>] [(?!plural that 's|that are) tapped #tapped and attacking #attacking [that player or a planeswalker they control]]",
    ],
  ]),
];
