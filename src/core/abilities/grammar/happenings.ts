import { COMPOSITES } from "../glossary/composites.ts";
import type { Doing, Happening, Moment } from "../script/condition.ts";
import type { Quality, Things } from "../script/things.ts";
import { type Category, oneOf, phrase } from "../syntax/category.ts";
import { CREATURE } from "./filters.ts";
import { A_PLAYER, ONE, SELF, YOU } from "./things.ts";

const FROM_PLAY = { zone: "battlefield" } as const;

export const CRIME: Happening = { on: "crime", who: YOU };
const LIFE_CHANGES: Happening = {
  on: "any",
  each: [
    { on: "gains", who: YOU },
    { on: "loses", who: YOU },
  ],
};
const cardsThatAre = (...words: Quality[]): Things => ({ is: "some", count: ONE, what: { any: [{ words }] } });

export const HAPPENINGS: readonly Category[] = [
  oneOf("damage-kind", ["combat", "noncombat"]),

  phrase<Doing>("doing", [
    ["^enter [the battlefield] [tapped #status=tapped|untapped #status=untapped]", { on: "enters" }],
    ["^die", { on: "dies" }],
    ["^leave the battlefield", { on: "leaves" }],
    ["^attack alone", { on: "attacks-alone" }],
    ["^attack and isn't blocked", { on: "unblocked" }],
    ["^attack [<other:watched>]", { on: "attacks" }],
    ["^block [<other:simple>]", { on: "blocks" }],
    ["^become blocked [by <other:simple>]", { on: "blocked" }],
    ["^become tapped", { on: "tapped" }],
    ["^become untapped", { on: "untapped" }],
    ["^become the target of <other:simple>", { on: "targeted" }],
    ["^is|are turned face up", { on: "turned-up" }],
    ["^transform into ~", { on: "transforms" }],
    ["^deal [<kind:damage-kind>] damage [to <other:watched>]", { on: "deals" }],
    ["^is|are dealt [<kind:damage-kind>] damage [by <other:simple>]", { on: "damaged" }],
    ["^is|are put into <to:place> (from <from:place>|from anywhere)", { on: "moves" }],
    ["^leave <from:place>", { on: "moves" }],
  ]),

  phrase<Moment>("moment", [
    ["(upkeep|upkeeps)", "upkeep"],
    ["draw step", "draw"],
    ["(first|precombat) main phase", "main1"],
    ["(second|postcombat) main phase", "main2"],
    ["end step", "end"],
  ]),

  /** After "at". */
  phrase<Happening>("time", [
    ["the beginning of (each|the) <step:moment>", { on: "step" }],
    ["the beginning of <whose:whose> <step:moment>", { on: "step" }],
    ["the beginning of the <step:moment> of <whose:relative>", { on: "step" }],
    ["the beginning of (each combat|combat on <whose:whose> turn)", { on: "step", step: "combat" }],
    ["end of combat [on <whose:whose> turn]", { on: "step", step: "end-combat" }],
  ]),
  phrase<Happening>("next-time", [
    ["the beginning of (the|<whose:whose>) next <step:moment>", { on: "step" }],
    ["[the] end of combat", { on: "step", step: "end-combat" }],
  ]),

  phrase<Things>("one-of", [["%one <what:filter>", { is: "some", count: ONE }]]),

  phrase<Happening>("event", [
    // First, since a player who attacks is no attacking creature.
    ["you attack [with <what:simple>]", { on: "attacks-with", who: YOU }],
    ["<who:controlling!> ^attack [with <what:simple>]", { on: "attacks-with" }],
    ["<what:watched!> <:doing>"],
    ["~ and <allies:bound> other *creature attack", { on: "attacks", what: SELF }],
    ["<what:watched!> <each:doing,or>", { on: "either" }],
    ["one or more [<counter:counter>] counters are put on <what:watched>", { on: "counters" }],
    ["you put one or more [<counter:counter>] counters on <what:watched>", { on: "counters", other: YOU }],
    ["the <nth:ordinal> <counter:counter> counter is put on ~", { on: "counters", what: SELF }],
    ["<who:player!> ^cast <what:watched>", { on: "casts" }],
    ["<who:player!> ^cast (?theirs their|your) <nth:ordinal> <what:one-of> each turn", { on: "casts" }],
    ["<who:player!> ^play <what:simple>", { on: "plays" }],
    ["<who:player!> ^draw a card [except the first one they draw in each of their draw steps #extra]", { on: "draws" }],
    ["<who:player!> ^draw (?theirs their|your) <nth:ordinal> card (each|in a) turn", { on: "draws" }],
    ["<who:player!> [(cycle|cycles) or] ^discard <what:watched>", { on: "discards" }],
    ["<who:player!> ^cycle <what:watched>", { on: "cycles" }],
    ["<who:player!> ^sacrifice <what:watched>", { on: "sacrifices" }],
    ["<who:player!> ^gain life", { on: "gains" }],
    ["<who:player!> ^lose life", { on: "loses" }],
    ["<who:player!> ^create <what:simple>", { on: "creates" }],
    ["you <name:composite-name>", { on: "does", who: YOU }],
    ["you activate an exhaust ability", { on: "does", who: YOU, name: "exhaust" }],
    ["you fully unlock a room", { on: "does", who: YOU, name: "fully unlock" }],
    ["you unlock this door", { on: "marked", mark: "door" }],
    ["you commit a crime", CRIME],
    ["you turn <what:simple> face up", { on: "turned-up", other: YOU }],
    ["you expend <count:integer>", { on: "expends", who: YOU }],
    ["you gain or lose life", LIFE_CHANGES],
    ["you scry or surveil", { on: "any", each: ["scry", "surveil"].map((name) => ({ on: "does", who: YOU, name })) }],
    ["~ becomes <mark:state>", { on: "marked" }],
    ["~ becomes <mark:level>", { on: "marked" }],
  ]),
  oneOf(
    "composite-name",
    COMPOSITES.filter(({ takes, byPermanent }) => !byPermanent && !takes.includes("<what:")).map(({ name }) => name),
  ),
  oneOf("level", ["level 2", "level 3"]),

  phrase<Happening>("occasion", [
    ["(?once when|whenever) <:event>"],
    ["at <:time>"],
    ["(whenever|when) <event:event> for the first time each turn", { on: "first" }],
    ["(whenever|when) <event:event> <condition:during>", { on: "while" }],
    ["(whenever|when) <event:event> while <condition:condition>", { on: "while" }],
    [
      "whenever <event:own-attack> while saddled",
      { on: "while", condition: { if: "paid", what: SELF, mark: "saddled" } },
    ],
    ["whenever <event:first-time> during each of your turns", { on: "while", condition: { if: "turn", whose: YOU } }],
  ]),
  phrase<Happening>("own-attack", [["(~|it) attacks", { on: "attacks", what: SELF }]]),
  phrase<Happening>("first-time", [["<event:event> for the first time", { on: "first" }]]),
  phrase<Happening>("next-cast", [["you next cast <what:simple>", { on: "casts", who: YOU }]]),
  phrase<Happening>("came-or-went", [
    [
      "<what:one-of> that (entered the battlefield #on=enters|died #on=dies|left the battlefield #on=leaves) under <under:whose> control",
      {},
    ],
  ]),
  phrase<Happening>("occasions", [["<:occasion>"], ["<each:occasion,and>", { on: "any" }]]),

  phrase<Happening>("spells-cast", [["<what:one-of> you've cast this turn", { on: "casts", who: YOU }]]),

  /** Before "this turn". */
  phrase<Happening>("past", [
    ["<what:simple> died", { on: "dies" }],
    ["<what:simple> entered [the battlefield]", { on: "enters" }],
    ["<who:perfect> attacked [with <what:simple>]", { on: "attacks-with" }],
    ["<what:simple> attacked", { on: "attacks" }],
    ["<what:simple> (was|has been) dealt damage", { on: "damaged" }],
    ["<what:simple> left the battlefield", { on: "leaves" }],
    ["<what:simple> left <from:place>", { on: "moves" }],
    ["<what:simple> was put into <to:place> from the battlefield", { on: "moves", from: FROM_PLAY }],
    [
      "a permanent (you controlled left the battlefield|left the battlefield under your control)",
      {
        on: "leaves",
        what: {
          is: "some",
          count: ONE,
          what: { any: [{ words: [{ has: "head", head: "permanent" }] }], after: [{ has: "controller", who: YOU }] },
        },
      },
    ],
    [
      "a creature died under your control",
      { on: "dies", what: { is: "some", count: ONE, what: { ...CREATURE, after: [{ has: "controller", who: YOU }] } } },
    ],
    ["<what:simple> (entered the battlefield #on=enters|died #on=dies) under <under:whose> control", {}],
    ["you had <what:simple> enter the battlefield under your control", { on: "enters", under: YOU }],
    ["<what:simple> (was|were) put into <to:place> [from anywhere]", { on: "moves" }],
    [
      "you descended",
      {
        on: "moves",
        what: cardsThatAre({ has: "head", head: "permanent" }, { has: "head", head: "card" }),
        to: { zone: "graveyard", whose: YOU },
      },
    ],
    [
      "a spell was warped",
      {
        on: "casts",
        who: A_PLAYER,
        what: cardsThatAre({ has: "status", status: "warped" }, { has: "head", head: "spell" }),
      },
    ],
    ["you've committed a crime", CRIME],
    ["(you've|you) gained or lost life", LIFE_CHANGES],
    [
      "(you've|you) put (a %one|one or more) [<counter:counter>] *counter on <what:simple>",
      { on: "counters", other: YOU },
    ],
    ["<who:perfect> cast <what:simple>", { on: "casts" }],
    ["<who:perfect> discarded <what:simple>", { on: "discards" }],
    ["<who:perfect> sacrificed <what:simple>", { on: "sacrifices" }],
    ["<who:perfect> gained life", { on: "gains" }],
    ["<who:perfect> lost life", { on: "loses" }],
  ]),
  phrase<Things>("perfect", [["you've|you", YOU], ["<:controlling> [has]"]]),
];
