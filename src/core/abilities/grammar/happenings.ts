import { COMPOSITES } from "../glossary/composites.ts";
import type { Doing, Happening, Moment } from "../script/condition.ts";
import type { Things } from "../script/things.ts";
import { type Category, oneOf, phrase } from "../syntax/category.ts";
import { CREATURE } from "./filters.ts";
import { ONE, YOU } from "./things.ts";

const FROM_PLAY = { zone: "battlefield" } as const;

export const HAPPENINGS: readonly Category[] = [
  oneOf("damage-kind", ["combat", "noncombat"]),

  phrase<Doing>("doing", [
    ["^enter [the battlefield]", { on: "enters" }],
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
    ["<what:watched!> <each:doing,or>", { on: "either" }],
    ["one or more [<counter:counter>] counters are put on <what:watched>", { on: "counters" }],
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
    ["~ becomes <mark:state>", { on: "marked" }],
    ["~ becomes <mark:level>", { on: "marked" }],
  ]),
  oneOf(
    "composite-name",
    COMPOSITES.filter(({ byPermanent }) => !byPermanent).map(({ name }) => name),
  ),
  oneOf("level", ["level 2", "level 3"]),

  phrase<Happening>("occasion", [
    ["(?once when|whenever) <:event>"],
    ["at <:time>"],
    ["(whenever|when) <event:event> for the first time each turn", { on: "first" }],
    ["(whenever|when) <event:event> <condition:during>", { on: "while" }],
    ["(whenever|when) <event:event> while <condition:condition>", { on: "while" }],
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
    ["<who:perfect> cast <what:simple>", { on: "casts" }],
    ["<who:perfect> discarded <what:simple>", { on: "discards" }],
    ["<who:perfect> sacrificed <what:simple>", { on: "sacrifices" }],
    ["<who:perfect> gained life", { on: "gains" }],
    ["<who:perfect> lost life", { on: "loses" }],
  ]),
  phrase<Things>("perfect", [["you've|you", YOU], ["<:controlling> [has]"]]),
];
