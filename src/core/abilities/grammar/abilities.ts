import { KEYWORDS } from "../glossary/keywords.ts";
import type { Ability, Cost, Keyword, Limit, Statement } from "../script/ability.ts";
import type { Bound } from "../script/amount.ts";
import type { Condition } from "../script/condition.ts";
import type { Effect } from "../script/effect.ts";
import type { Filter } from "../script/things.ts";
import { type Category, type Entry, oneOf, phrase } from "../syntax/category.ts";
import { MAX_SPEED, paid } from "./conditions.ts";
import { AN_OPPONENT, SELF, YOU } from "./things.ts";
import { PER } from "./verbs.ts";
import { isPluralNoun } from "./words.ts";

const PARAMETERS = {
  count: "<count:digits>",
  cost: "<cost:keyword-cost>",
  what: "<what:filter>",
  "count-cost": "<count:digits> — <cost:mana-cost+>",
  "what-cost": "%one <what:kind-word> <cost:mana-cost+>",
};
const YOUR_GRAVEYARD = { zone: "graveyard", whose: YOU } as const;
const WAY =
  "[<mark:mark>] cost [from <from:place>] [, then exile it #exiles] [, helped by a creature #helped] [, as an instant , #quick] [if <if:condition>] :";

const LIMITS = "[. activate <limits:limit,and>]";
const CHEAPER =
  "[. this ability costs ({1} less to activate for each %one <discount:each>|<discount:generic> less to activate if <discountIf:condition>|{x} less to activate , where x is <discount:value>)]";

export const ABILITIES: readonly Category[] = [
  phrase<Cost>("cost", [
    ["<mana:mana>", { pay: "mana" }],
    ["waterbend <:bent>"],
    ["{t}", { pay: "tap" }],
    ["{q}", { pay: "untap" }],
    [
      "tap any number of other untapped creatures you control with total power <power:integer> or more",
      { pay: "crew" },
    ],
    [
      "tap any number of untapped creatures you control with total power <power:integer> or more",
      { pay: "crew", teamwork: true },
    ],
    ["<effect:verb>", { pay: "effect" }],
    ["<effect:bare-either>", { pay: "effect" }],
  ]),
  phrase("bare-either", [["<options:verb,or>", { do: "either" }]]),
  phrase<Cost>("loyalty", [
    ["0", { pay: "loyalty", change: 0 }],
    ["<change:signed>", { pay: "loyalty" }],
  ]),
  phrase<readonly Cost[]>("costs", [["<:loyalty+>"], ["<:cost,,>"]]),
  phrase<readonly Cost[]>("keyword-cost", [["<:mana-cost+>"], ["— <:cost,,>"]]),
  phrase<Cost>("mana-cost", [["<mana:mana>", { pay: "mana" }]]),
  phrase<readonly Cost[]>("spoken-costs", [["<:spoken-cost,and>"]]),
  phrase<Cost>("spoken-cost", [
    ["pay <mana:mana>", { pay: "mana" }],
    ["have an opponent <effect:their-gain>", { pay: "effect" }],
    ["waterbend <:bent>"],
    ["<effect:verb>", { pay: "effect" }],
    ["<effect:bare-either>", { pay: "effect" }],
  ]),

  {
    ...phrase<Filter>("kind-word", [["<any:description+>", {}]]),
    admits: (_, tokens) => tokens.length === 1 && !isPluralNoun(tokens[0]),
  },
  phrase<Condition>("charged", [["<bound:threshold>", { if: "counters", what: SELF, counter: "charge" }]]),
  phrase<Bound>("threshold", [["<amount:integer> + <is:bar>", {}]]),
  // A bar is the templates' own notation, so it has to be read by code.
  {
    name: "bar",
    read: (tokens, at) => (tokens[at].word === "|" ? { value: "at-least", end: at + 1 } : undefined),
    write: (value) => (value === "at-least" ? "|" : undefined),
  },
  oneOf("keyword-name", [...KEYWORDS.map(({ name }) => name), "protection"]),
  phrase<Filter>("protected", [
    ["from %many <:filter>"],
    ["from everything", { any: [{ words: [{ has: "head", head: "source" }] }] }],
    ["from the chosen color", { any: [{ words: [{ has: "chosen-colour" }] }] }],
  ]),
  phrase<Keyword>("keyword", [
    ["equip %one <what:kind-word> <cost:mana-cost+>", { name: "equip only" }],
    ...KEYWORDS.map(({ name, takes }): Entry<Keyword> => [`${name} ${takes ? PARAMETERS[takes] : ""}`, { name }]),
    ["all creature types", { name: "changeling" }],
    ["firebending x , where x is <count:value>", { name: "firebending" }],
    ["protection <from:protected,and>", { name: "protection" }],
    ["hexproof <from:protected,and>", { name: "hexproof from" }],
    [
      "(basic #type=basic landcycling|landcycling #type=land|<type:typecycling>) <cost:keyword-cost>",
      { name: "typecycling" },
    ],
  ]),
  phrase<Keyword>("limited", [
    [
      "(equip #name=equip <cost:keyword-cost>|crew #name=crew <count:integer>) . activate only once each turn",
      { onceATurn: true },
    ],
  ]),
  phrase<Effect>("their-gain", [["<effect:life-gain>", { do: "as", who: AN_OPPONENT }]]),
  phrase<Effect>("life-gain", [["gain <amount:integer> life", { do: "gain" }]]),
  phrase<Cost>("paying", [["<effect:giving-up>", { pay: "effect" }]]),
  phrase<Effect>("giving-up", [
    ["discarding <what:single>", { do: "discard" }],
    ["sacrificing <what:single>", { do: "sacrifice" }],
    ["paying <amount:integer> life", { do: "pay-life" }],
  ]),
  phrase<Ability>("granted", [["<keywords:keyword,and>", { kind: "keywords" }], ["“ <:ability> ”"]]),

  phrase<Limit>("limit", [
    ["only as a sorcery", { only: "sorcery" }],
    ["only as an instant", { only: "instant" }],
    ["only once each turn", { only: "once-a-turn" }],
    ["only when you could cast it", { only: "castable" }],
    ["only once", { only: "once" }],
    ["only during your upkeep", { only: "upkeep" }],
    ["only <condition:during>", { only: "if" }],
    ["only if <condition:condition>", { only: "if" }],
  ]),

  /** Lines that any card can have. */
  phrase<Ability>("card-line", [
    ["<keywords:keyword,,>", { kind: "keywords" }],
    ["<keywords:keyword,;>", { kind: "keywords" }],
    ["<keywords:limited+>", { kind: "keywords" }],
    ["as ~ (resolves|begins to resolve #first) , <text:text>", { kind: "resolved" }],
    ["~ can't be countered", { kind: "uncounterable" }],
    ["as an additional cost to cast ~ , <cost:spoken-costs>", { kind: "extra-cost" }],
    [
      "as an additional cost to cast ~ , you may <cost:spoken-costs>",
      { kind: "extra-cost", optional: true, mark: "additional" },
    ],
    ["~ costs <amount:generic> less to cast if it targets <targeting:simple>", { kind: "discount" }],
    [`~ costs <amount:generic> less to cast ${PER} [(if|as long as) <if:condition>|<if:during>]`, { kind: "discount" }],
    ["you may cast ~ as though it had flash if <if:condition>", { kind: "way", quick: true }],
    ["if <if:condition> , you may cast ~ as though it had flash", { kind: "way", quick: true }],
    [
      "you may cast ~ as though it had flash if you pay <extra:mana-cost+> more to cast it",
      { kind: "way", quick: true },
    ],
    ["face-up cost : <cost:cost,,>", { kind: "unmasking" }],
    ["max speed — <ability:ability>", { kind: "given", condition: MAX_SPEED }],
    ["solved — <ability:ability>", { kind: "given", condition: paid("solved") }],
    ["<condition:charged> <ability:ability>", { kind: "given" }],
    ["~ costs {x} less to cast , where x is <amount:value>", { kind: "discount" }],
    ["if <if:condition> , ~ costs <amount:generic> less to cast", { kind: "discount" }],
    ["[if <if:condition> ,] you may <cost:spoken-costs> rather than pay ~ 's mana cost", { kind: "way" }],
    ["you may <cost:spoken-costs> rather than pay ~ 's mana cost if <if:condition>", { kind: "way" }],
    ["if <if:condition> , rather than pay ~ 's mana cost , you may <cost:spoken-costs>", { kind: "way" }],
    [
      "you may cast ~ from your graveyard by <extra:paying,and> in addition to paying its other costs",
      { kind: "way", from: YOUR_GRAVEYARD },
    ],
    ["[if <if:condition> ,] you may cast ~ without paying its mana cost", { kind: "way", free: true }],
    ["you may cast ~ from your graveyard [as long as <if:condition>]", { kind: "way", from: YOUR_GRAVEYARD }],

    // No card says these. They let the glossary and overrides define a way to cast.
    [`alternative ${WAY} (<cost:cost,,>|its mana cost)`, { kind: "way" }],
    [`additional ${WAY} <extra:cost,,>`, { kind: "way" }],
    ["(optional|repeatable #repeats) <mark:mark> cost : <cost:cost,,>", { kind: "extra-cost", optional: true }],

    [
      `[special action — #special|exhaust — #keyword=exhaust|power-up — #keyword=power-up] <cost:costs> : <text:text> (${LIMITS} ${CHEAPER}|${CHEAPER} ${LIMITS})`,
      { kind: "activated" },
    ],
    [
      "<when:occasions> , (if <if:condition> ,|) <text:text> [. this ability triggers only once each turn #onceATurn|. do this only once each turn #takenOnce]",
      { kind: "triggered" },
    ],
  ]),

  phrase<Ability>("ability", [
    [
      "to solve — <if:condition>",
      {
        kind: "triggered",
        when: {
          on: "while",
          event: { on: "step", step: "end", whose: YOU },
          condition: { if: "not", condition: paid("solved") },
        },
        text: { sentences: [{ do: "mark", mark: "solved" }] },
      },
    ],
    ["~ enters prepared", { kind: "entering", text: { sentences: [{ do: "mark", mark: "prepared" }] } }],
    ["<:card-line>"],
    ["<chapters:roman,,> — <text:text>", { kind: "chapter" }],
    ["<cost:costs> : level <level:integer>", { kind: "level" }],
    ["if ~ is in your opening hand , you may begin the game with it on the battlefield", { kind: "opening" }],
    [
      "as ~ (enters [or is turned face up #turning=also]|is turned face up #turning=only) , <text:text>",
      { kind: "entering" },
    ],
    ["<statements:static-sentence,.>", { kind: "static" }],
    ["<text:copying>", { kind: "entering" }],
    [
      "if ~ would enter , <text:admission> instead . if you do , put ~ onto the battlefield . if you don't , put it into its owner 's graveyard",
      { kind: "entering", admits: true },
    ],
  ]),
  phrase<Statement>("static-sentence", [["<:static>"], ["otherwise , <statement:statement>", { says: "otherwise" }]]),
  phrase("admission", [["<sentences:entry-price+>", {}]]),
  phrase<Effect>("entry-price", [["you may <effect:verb>", { do: "may" }], ["<:verb>"]]),
  phrase("copying", [["<sentences:may-copy+>", {}]]),
  phrase("may-copy", [["you may have ~ enter as a copy of (any|a|an) <effect:copied>", { do: "may" }]]),
  phrase("copied", [["<of:one-of> [, except <except:statement>]", { do: "become-copy" }]]),

  phrase<Ability>("spell-line", [["<:card-line>"], ["<text:text>", { kind: "spell" }]]),
];
