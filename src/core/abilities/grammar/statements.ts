import type { Ability, Change, Duration, Replacement, Restraint, Statement } from "../script/ability.ts";
import type { Amount, Stat } from "../script/amount.ts";
import type { Condition, Happening } from "../script/condition.ts";
import type { Things } from "../script/things.ts";
import { hasPart } from "../script/walk.ts";
import { type Category, phrase } from "../syntax/category.ts";
import { paid } from "./conditions.ts";
import { IT, SELF, YOU } from "./things.ts";
import { LOOSELY, PER } from "./verbs.ts";

const SHIELD = "prevent (all|the next <next:digits>) [<kind:damage-kind>] damage";
const STAYS_TAPPED: readonly Change[] = [{ change: "cannot", do: ["untap"] }];
const IN_PLAY = { if: "in", what: SELF, place: { zone: "battlefield" } } as const;

const own = (stat: Stat): Amount => ({ of: "stat", stat, what: IT });
const twice = (second: Amount): Amount => ({ of: "product", first: 2, second });
/** CR 701.10b. */
const doubling = (toughness: Amount, power = own("power")): Partial<Statement> => ({
  says: "changes",
  changes: [{ change: "pump", power, toughness }],
});
const LESS = `<amount:mana-amount> (less|more #more) to cast ${PER}`;

export const STATEMENTS: readonly Category[] = [
  phrase<Restraint>("restraint", [
    ["attack", "attack"],
    ["block", "block"],
    ["be blocked", "be-blocked"],
    ["be countered", "be-countered"],
    ["be regenerated", "be-regenerated"],
    ["become untapped", "be-untapped"],
    ["become suspected", "be-suspected"],
    ["be turned face up", "be-turned-up"],
  ]),

  phrase<Change>("change", [
    [`^get [an additional] <power:signed> / <toughness:signed> ${PER}`, { change: "pump" }],
    ["(?lasting ^gain | ^has|have) <abilities:granted,and>", { change: "gains" }],
    ["^gain your choice of <abilities:granted-alone,or>", { change: "gains", one: true }],
    [
      "?never ^is|are all creature types",
      { change: "gains", abilities: [{ kind: "keywords", keywords: [{ name: "changeling" }] }] },
    ],
    ["^has|have all activated abilities of <from:simple>", { change: "borrows" }],
    ["^lose all abilities", { change: "loses-all" }],
    ["^lose all other [card types and] abilities", { change: "loses-all", other: true }],
    ["(isn't|aren't|'s not) legendary", { change: "not-legendary" }],
    ["(isn't|'s not) a creature", { change: "not-creature" }],
    ["can't be the target of spells or abilities your opponents control", { change: "untargetable" }],
    ["^block (?!lasting each combat|) if able", { change: "must-block" }],
    [
      "^has|have base power (<amount:digits>|and toughness each equal to <amount:value> #both)",
      { change: "base-power" },
    ],
    ["must be blocked if able", { change: "must-be-blocked" }],
    ["^assign combat damage equal to its toughness rather than its power", { change: "by-toughness" }],
    ["saddles mounts and crews vehicles as though its power were <more:integer> greater", { change: "crews" }],
    ["^lose <abilities:granted,and>", { change: "loses" }],
    ["(^has|have base power and toughness|'s) <power:digits> / <toughness:digits>", { change: "base" }],
    [
      "(?lasting ^become | ^is|are | 's) (?kind ?!plural (a|an)|) <body:body> [(in addition to (?plural their|its) other [creature|land] types|that 's still a land) #keeps]",
      { change: "becomes" },
    ],
    ["can't be blocked except by <count:number> or more creatures", { change: "needs-blockers" }],
    ["can't be blocked by more than one creature", { change: "one-blocker" }],
    ["can't be blocked [except #except] by %many <other:filter>", { change: "cannot", do: ["be-blocked"] }],
    ["can't block %many <other:filter>", { change: "cannot", do: ["block"] }],
    ["can block only %many <other:filter>", { change: "cannot", do: ["block"], except: true }],
    ["can't <do:restraint,or>", { change: "cannot" }],
    ["^doesn't|don't untap during (its controller 's|your|their controllers 's) untap (step|steps)", STAYS_TAPPED[0]],
    ["its activated abilities can't be activated", { change: "cannot", do: ["activate"] }],
    ["^attack (?!lasting each combat|) if able", { change: "must-attack" }],
    ["can attack as though it didn't have defender", { change: "ignores-defender" }],
    [
      `^enter (tapped #tapped [with <counters:counters,and> on it|and attacking #attacking]|with <counters:counters,and> on (it|them|~)) ${PER}`,
      { change: "enters" },
    ],
  ]),
  phrase<Ability>("granted-alone", [["<keywords:keyword+>", { kind: "keywords" }]]),
  phrase<Change>("new-base", [
    ["<power:digits> / <toughness:digits>", { change: "base" }],
    [
      "equal to ~ 's power and toughness",
      {
        change: "base",
        power: { of: "stat", stat: "power", what: SELF },
        toughness: { of: "stat", stat: "toughness", what: SELF },
      },
    ],
  ]),
  phrase<Change>("new-power", [["equal to <amount:value>", { change: "base-power" }]]),
  // "It" is the card only where nothing else has been named.
  {
    ...phrase<Change>("outclassed", [
      ["%many <other:filter> can't block it", { change: "cannot", do: ["be-blocked"] }],
    ]),
    admits: (change: Change) => hasPart(change, "is", ["self"]),
  },
  phrase<readonly Change[]>("changes", [["<:change,and>"], ["<:change,,>"]]),

  phrase<Statement>("claim", [
    ["<what:things!> [each|also] <changes:changes>", { says: "changes" }],
    ["<what:things!> <changes:changes> until end of turn and <also:changes>", { says: "changes" }],
    [
      "<what:its> base power (and toughness become <changes:new-base+>|(becomes|become) <changes:new-power+>)",
      { says: "changes" },
    ],
    ["?never <changes:outclassed+>", { says: "changes", what: SELF }],
    ["double (<what:its-own> power|the power of <what:single>)", doubling(0)],
    [
      "double (<what:its-own> power and toughness|the power and toughness of <what:single>)",
      doubling(own("toughness")),
    ],
    ["triple <what:its-own> power and toughness", doubling(twice(own("toughness")), twice(own("power")))],
    ["switch <what:its> power and toughness", { says: "changes", changes: [{ change: "switch" }] }],
    ["(?lasting [you] gain control of|you control) <what:things>", { says: "control" }],
    ["~ 's power and toughness are each equal to <amount:value>", { says: "defines", stats: "both" }],
    ["~ 's (power #stats=power|toughness #stats=toughness) is equal to <amount:value>", { says: "defines" }],
    [`%many <what:filter> [<caster:player!> ^cast [<after:afterword+>]] cost ${LESS}`, { says: "costs" }],
    [`the <nth:ordinal> %one <what:filter> you cast each turn costs ${LESS}`, { says: "costs", caster: YOU }],
    [
      "if (a triggered|an) ability of <what:simple> triggers , (that ability|it) triggers an additional time",
      { says: "echoes" },
    ],
    ["untap <what:simple> during each other player 's untap step", { says: "always-untaps" }],
    ["you keep an enduring story", { says: "designates", counter: "enduring story" }],
    ["you keep speed with <abilities:granted+>", { says: "designates", counter: "speed" }],
    ["you may cast <what:single> for <mana:mana> rather than its mana cost", { says: "may-play" }],
    [
      "if (one or more tokens would be created under your control , twice that many of those tokens are created" +
        "|an effect would create one or more tokens under your control , it creates twice that many of those tokens) instead",
      {
        says: "replace",
        event: { on: "creates", who: YOU },
        with: { by: "amount", amount: { of: "product", first: 2, second: { of: "that" } } },
      },
    ],
    [
      "<who:player> may play (|up to) <count:how-many> additional *land [on each of (your|their) turns]",
      { says: "extra-lands" },
    ],
    ["you may (cast|play #lands) <what:things> from the top of your library #top", { says: "may-play" }],
    ["you may cast <what:things> as though (they|it) had flash", { says: "flash" }],
    [
      `you may (cast|play #lands) <what:things> [without paying (its mana cost|their mana costs) #free] ${LOOSELY}`,
      { says: "may-play" },
    ],
    ["you may activate abilities of <what:simple> as though those creatures had haste", { says: "as-if-hasty" }],
    ["<who:player!> ^has|have no maximum hand size", { says: "no-hand-limit" }],
    ["<who:player> can't gain life", { says: "no-life-gain" }],
    ["<who:player> can't cast spells", { says: "no-casting" }],
    ["<who:player> can't cast more than one %one <what:filter> each turn", { says: "one-spell" }],
    [
      "each spell that would cost less than three mana to cast costs three mana to cast",
      { says: "least-cost", mana: 3 },
    ],
    [
      "if you would draw a card while your library has no cards in it , you win the game instead",
      { says: "wins-by-drawing", who: YOU },
    ],
    [
      "<what:simple> has escape . the escape cost is equal to the card 's mana cost plus <extra:spoken-costs>",
      { says: "escape" },
    ],
    ["you may look at the top card of your library any time", { says: "sees-top", who: YOU }],
    [
      "you may spend mana as though it were mana of any color to activate abilities of <what:simple>",
      { says: "any-colour" },
    ],
    [
      "activated abilities of <what:simple> can't be activated",
      { says: "changes", changes: [{ change: "cannot", do: ["activate"] }] },
    ],
    [
      "~ 's power is equal to <amount:value> and its toughness is equal to that number plus <tougher:integer>",
      { says: "defines", stats: "both" },
    ],
    [
      "creatures can't attack you unless their controller pays <amount:generic> for each (of those creatures|creature they control that 's attacking you)",
      { says: "toll" },
    ],
    ["damage can't be prevented", { says: "no-prevention" }],
    [`${SHIELD} that would be dealt [to <to:things>] [by <by:things>]`, { says: "prevent" }],
    [`${SHIELD} [that] <by:things> would deal`, { says: "prevent" }],
    ["if <event:would> , <with:replacement>", { says: "replace" }],
  ]),
  phrase<Things>("its-own", [["its", IT], ["<:single> 's"]]),
  phrase<Statement>("statement", [["<:claim>"], ["<statement:claim> , where x is <x:value>", { says: "where" }]]),

  // These have their duration in the middle, so a sentence says it for them.
  phrase<Statement>("frozen", [
    [
      "<what:things!> ^doesn't|don't untap during (its controller 's|your|their controller 's|their controllers 's) next untap (step|steps)",
      { says: "changes", changes: STAYS_TAPPED },
    ],
  ]),
  phrase<Statement>("animated", [["<what:things!> <changes:stays-land,and>", { says: "changes" }]]),
  phrase<Change>("stays-land", [
    ["^become (?kind ?!plural (a|an)|) <body:body>", { change: "becomes", keeps: true }],
    ["^gain <abilities:granted,and>", { change: "gains" }],
  ]),
  phrase<Statement>("shielded-today", [
    [`${SHIELD} that would be dealt [to <to:things>] this turn by <by:things>`, { says: "prevent" }],
    ["<what:things!> <changes:today,and>", { says: "changes" }],
    [
      "<what:things!> attacks or blocks this turn if able",
      { says: "changes", changes: [{ change: "must-attack" }, { change: "must-block" }] },
    ],
    [
      "<what:things!> ^gain flashback until end of turn . the flashback cost is equal to (its|that card 's) mana cost",
      { says: "flashback" },
    ],
    [
      "you may (cast|play #lands) <what:things> this turn without paying (its mana cost|their mana costs) #free",
      { says: "may-play" },
    ],
    [
      "?never you may (cast|play #lands) <what:things> this turn , and mana of any type can be spent to cast (it|that spell|those spells)",
      { says: "may-play", loose: true },
    ],
    [`?never %many <what:filter> you cast this turn cost ${LESS}`, { says: "costs", caster: YOU }],
    ["if <event:would> this turn , <with:replacement>", { says: "replace" }],
    ["until end of turn , <:more-mana>"],
  ]),
  phrase<Change>("today", [
    ["^attack this turn if able", { change: "must-attack" }],
    ["must be blocked this turn if able", { change: "must-be-blocked" }],
    ["^block this turn if able", { change: "must-block" }],
    [
      "^get [an additional] <power:signed> / <toughness:signed> until end of turn [for each %one <per:each>]",
      { change: "pump" },
    ],
    ["can attack this turn as though it didn't have defender", { change: "ignores-defender" }],
    ["can't be blocked this turn except #except by %many <other:filter>", { change: "cannot", do: ["be-blocked"] }],
  ]),

  phrase<Duration>("duration", [
    ["(?rule this turn|until end of turn)", { until: "turn" }],
    ["(until end of combat|this combat)", { until: "combat" }],
    ["until your next turn", { until: "your-turn" }],
    ["until the end of your next turn", { until: "your-turn-ends" }],
    ["until your next end step", { until: "your-end-step" }],
    ["for as long as (it remains|they remain|that card remains) exiled", { until: "exiled" }],
    ["for as long as ~ remains on the battlefield", { until: "false", condition: IN_PLAY }],
    [
      "for as long as you control ~",
      {
        until: "false",
        condition: { if: "and", each: [IN_PLAY, { if: "has", what: SELF, quality: { has: "controller", who: YOU } }] },
      },
    ],
    ["for as long as <condition:marked-in-play>", { until: "false" }],
  ]),
  {
    ...phrase<Condition>("marked-in-play", [["<each:fact,and>", { if: "and" }]]),
    admits: (condition: Condition) => hasPart(condition, "if", ["paid"]) && hasPart(condition, "if", ["in"]),
  },
  phrase<Happening>("would", [
    ["<what:watched> would die", { on: "dies" }],
    ["<what:watched> would leave the battlefield", { on: "leaves" }],
    ["<what:watched> would be put into <to:place> (from <from:place>|from anywhere)", { on: "moves" }],
    ["<what:watched> would deal [<kind:damage-kind>] damage [to <other:watched>]", { on: "deals" }],
    ["one or more [<counter:counter>] counters would be put on <what:watched>", { on: "counters" }],
    ["<who:player> would gain life", { on: "gains" }],
    ["an effect would put one or more counters on <what:watched>", { on: "counters", byEffect: true }],
  ]),
  phrase<Replacement>("replacement", [
    ["exile (it|that card|~) instead [of putting it anywhere else]", { by: "exile" }],
    ["?life you gain <amount:changed> instead", { by: "amount" }],
    ["that player gains no life instead", { by: "amount", amount: 0 }],
    ["?damage (it|that source) deals <amount:changed> [to that permanent or player] instead", { by: "amount" }],
    ["<amount:changed> are put on (it|that creature|that permanent) instead", { by: "amount" }],
    [
      "it puts twice that many of those counters on that permanent instead",
      { by: "amount", amount: twice({ of: "that" }) },
    ],
  ]),
  phrase("changed", [
    [
      "(?life twice that much life|?damage double that damage|twice that many [+ 1 / + 1] counters)",
      { of: "product", first: 2, second: { of: "that" } },
    ],
    ["triple that damage", { of: "product", first: 3, second: { of: "that" } }],
    ["(?life that much life|?damage that much damage) plus <second:integer>", { of: "plus", first: { of: "that" } }],
    ["that many plus <second:number> + 1 / + 1 counters", { of: "plus", first: { of: "that" } }],
    ["that many - 1 / - 1 counters minus <second:number>", { of: "minus", first: { of: "that" } }],
  ]),

  phrase<Statement>("static", [
    ["<:statement>"],
    ["<condition:during> , <statement:static>", { says: "while" }],
    ["?!entering as long as <condition:condition> , <statement:statement>", { says: "while" }],
    ["<statement:statement> <condition:during>", { says: "while", trailing: true }],
    ["<statement:statement> unless <condition:untrue>", { says: "while", trailing: true }],
    ["<statement:statement> (?entering if|as long as) <condition:condition>", { says: "while", trailing: true }],
    ["?never ~ escapes with <statement:escaping> on it", { says: "while", condition: paid("escape") }],
    ["if <condition:condition> , <statement:statement>", { says: "while" }],
    ["<:more-mana>"],
  ]),
  phrase<Statement>("escaping", [["<changes:with-counters+>", { says: "changes", what: SELF }]]),
  phrase<Change>("with-counters", [["<counters:counters,and>", { change: "enters" }]]),
  phrase<Things>("tapped-for-mana", [
    ["<:simple> is tapped for mana"],
    ["you tap (a|an) %one <:yours> for mana"],
    ["a player taps <:simple> for mana"],
  ]),
  phrase<Statement>("more-mana", [
    [
      "whenever <what:tapped-for-mana> , (add|its controller adds|that player adds) an additional <mana:made>",
      { says: "extra-mana" },
    ],
  ]),
  phrase<Things>("yours", [["<what:filter>", { is: "yours" }]]),
];
