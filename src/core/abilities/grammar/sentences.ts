import { COMPOSITES } from "../glossary/composites.ts";
import type { Statement, Text } from "../script/ability.ts";
import type { Count } from "../script/amount.ts";
import type { Condition } from "../script/condition.ts";
import type { Effect } from "../script/effect.ts";
import type { Things } from "../script/things.ts";
import { type Category, type Entry, phrase } from "../syntax/category.ts";
import { OPPONENT, PLAYER } from "./filters.ts";
import { AN_OPPONENT, ONE, THEM, THEY, YOU } from "./things.ts";
import { CASTING, COUNTERED_INTO_EXILE, THEN, TIMES } from "./verbs.ts";

const NOT_DONE: Condition = { if: "not", condition: { if: "did" } };

export const SENTENCES: readonly Category[] = [
  /** After an effect, which it lacks until the rule that uses it adds one. */
  phrase<Effect>("proviso", [
    ["unless you <cost:act>", { do: "unless", who: YOU }],
    ["unless they <cost:act>", { do: "unless", who: THEY }],
    ["unless <who:player> <cost:acts>", { do: "unless" }],
    ["if <condition:condition>", { do: "if", trailing: true }],
    ["unless <condition:untrue>", { do: "if", trailing: true }],
    ["at <when:next-time>", { do: "later" }],
    ["at the beginning of the next turn 's upkeep", { do: "later", when: { on: "step", step: "upkeep" } }],
  ]),
  phrase("untrue", [["<condition:condition>", { if: "not" }]]),

  /** What objects do. */
  phrase<Effect>("deed", [
    ["<by:simple!> [also] ^deal <hits:hit,and>", { do: "damage" }],
    ["?never <by:simple!> each deal <hits:own-hit+>", { do: "damage" }],
    ["<first:simple!> fight each other", { do: "fight" }],
    ["<first:simple!> ^fight <second:simple>", { do: "fight" }],
    ["~ becomes <mark:state>", { do: "mark" }],
    ["<what:simple!> (^become <mark:state>|(^is|are | 's | become) no longer <mark:state> #off)", { do: "mark" }],
    ["<what:single> becomes unprepared", { do: "mark", mark: "prepared", off: true }],
    ["<what:single> becomes saddled until end of turn", { do: "mark", mark: "saddled" }],
    ["<who:player> <effect:taking-control>", { do: "as" }],
    ["<statement:statement> <until:duration>", { do: "lasting" }],
    ["<until:duration> , <statement:statement>", { do: "lasting" }],
    ["<statement:statement>", { do: "lasting" }],
    ["<statement:frozen>", { do: "lasting", until: { until: "next-untap" } }],
    ["<statement:animated> <until:duration> . (it 's|they're) still (a land|lands)", { do: "lasting" }],
    ["<until:duration> , <statement:animated> . (it 's|they're) still (a land|lands)", { do: "lasting" }],
    ["?never <statement:animated> . (it 's|they're) still (a land|lands)", { do: "lasting" }],
    ["?never until end of turn , <first:for-today> and <second:for-today>", { do: "sequence" }],
    ["<statement:shielded-today>", { do: "lasting", until: { until: "turn" } }],
    ["your life total becomes <amount:value>", { do: "set-life" }],
    ...COMPOSITES.filter(({ byPermanent }) => byPermanent).map(
      ({ name, takes }): Entry<Effect> => [
        `<what:simple!> ^${name} ${takes} (${TIMES}|again)`,
        { do: "composite", name },
      ],
    ),
  ]),

  phrase<Things>("target-players", [["<count:several> target players", { is: "target", what: PLAYER }]]),
  phrase<Effect>("by-opponent", [["<effect:acts-in-turn>", { do: "as", who: { is: "each", what: OPPONENT } }]]),
  phrase<Effect>("for-today", [["<statement:claim>", { do: "lasting", until: { until: "turn" } }]]),
  phrase<Effect>("taking-control", [["gains <statement:control-of>", { do: "lasting" }]]),
  phrase<Statement>("control-of", [["control of <what:single>", { says: "control" }]]),
  phrase<Things>("members", [["%one <what:filter>", { is: "each" }], ["of <:those>"]]),
  phrase<Things>("those", [
    ["them", THEM],
    ["those %many <what:nouns>", { is: "those" }],
  ]),
  phrase<Effect>("casting-now", [[CASTING, { do: "cast" }]]),
  phrase<Effect>("option", [["may <effect:optional>", { do: "may" }]]),
  phrase<Effect>("optional", [
    ["<:act-in-turn>"],
    ["have <:deed>"],
    ["have <who:player> <effect:act-in-turn>", { do: "as" }],
  ]),

  phrase<Effect>("clause", [
    // With no duration, "you may cast it" is done at once, and is no lasting permission (CR 608.2g).
    ["you may <effect:casting-now>", { do: "may" }],
    ["<:deed>"],
    ["<effect:deed> <:proviso>"],
    ["(?personal you||also) <:act-in-turn>"],
    ["you <:option>"],
    ["<:others-clause>"],
    ["at <when:next-time> , <effect:clauses>", { do: "later" }],
    ["for each <what:members> , <effect:clauses>", { do: "for-each" }],
  ]),
  phrase<Effect>("others-clause", [
    ["they <effect:act-in-turn>", { do: "as", who: THEY }],
    ["<who:player> <effect:acts-in-turn>", { do: "as" }],
    ["<who:player> <effect:option>", { do: "as" }],
    ["any opponent <effect:option>", { do: "as", who: AN_OPPONENT }],
    ["<who:target-players> each <effect:act-in-turn>", { do: "as" }],
  ]),
  phrase<Effect>("clauses", [
    ["<:clause>"],
    ["<first:others-clause> and you <second:act-in-turn>", { do: "sequence" }],
    [`<first:clause> ${THEN} <second:clauses>`, { do: "sequence" }],
  ]),
  phrase<Effect>("defined", [["<:clauses>"], ["<effect:clauses> , where x is <x:value>", { do: "where" }]]),

  phrase<Effect>("sentence", [
    ["if <condition:condition> , <effect:defined> instead", { do: "if", instead: true }],
    ["[then] if <condition:condition> , instead <effect:defined>", { do: "if", instead: true }],
    ["<effect:defined> instead if <condition:condition>", { do: "if", instead: true, trailing: true }],
    ["[then] if <condition:condition> , <effect:defined>", { do: "if" }],
    ["?never each opponent who (can't|doesn't|didn't) <effect:by-opponent>", { do: "if", condition: NOT_DONE }],
    ["?never for each opponent who (can't|doesn't) , <effect:clauses>", { do: "if", condition: NOT_DONE }],
    ["after this phase , there is an additional combat phase", { do: "extra-combat" }],
    ["otherwise , <effect:defined>", { do: "otherwise" }],
    ["when you do , <effect:sentence>", { do: "when-done" }],
    ["when <condition:done-this-way> , <effect:sentence>", { do: "when-done" }],
    ["later , when <when:event> , <effect:sentence>", { do: "later" }],
    [
      "for each card type , you may put a card of that type from among the revealed cards <to:put-to>",
      { do: "move", what: { is: "one-per-type" } },
    ],
    [`<effect:countering> unless <who:player> <cost:acts> . ${COUNTERED_INTO_EXILE}`, { do: "unless" }],
    ["?never at <when:next-time> , <effect:pact>", { do: "later" }],
    ["at <when:next-time> , <effect:sentence>", { do: "later" }],
    ["?never when <when:next-cast> this turn , <effect:sentence>", { do: "later", turn: "this" }],
    ["when <when:event> this turn , <effect:sentence>", { do: "later", turn: "this" }],
    ["whenever <when:event> this turn , <effect:sentence>", { do: "later", turn: "this", every: true }],
    ["until end of turn , whenever <when:event> , <effect:sentence>", { do: "later", turn: "this", every: true }],
    ["[then] <:defined>"],
  ]),

  phrase<Condition>("done-this-way", [
    ["<bound:bound> <what:filter> is <done:done> this way", { if: "done" }],
    ["you search your library this way", { if: "searched" }],
    ["you discard <bound:bound> <what:filter> this way", { if: "done", done: "discarded", yours: true }],
  ]),
  phrase<Effect>("pact", [
    [
      "pay <cost:bare-mana> . if you don't , you lose the game",
      { do: "unless", who: YOU, effect: { do: "lose-game" } },
    ],
  ]),
  phrase<Effect>("countering", [["counter <what:simple>", { do: "counter", exile: true }]]),

  phrase<Count>("mode-count", [
    ["one or both", { least: 1, most: 2 }],
    ["any number", { any: true }],
    ["both", { least: 2, most: 2 }],
    ["<:several>"],
  ]),
  phrase("mode", [["• <sentences:sentence,.>", {}]]),
  phrase("priced-mode", [["• <cost:mana> — <sentences:sentence,.>", {}]]),
  phrase("more-modes", [
    ["if <condition:condition> , choose <choose:mode-count> instead", {}],
    ["if <condition:condition> , you may choose both instead", { choose: { least: 1, most: 2 } }],
  ]),
  phrase<Text>("text", [
    ["<sentences:sentence,.>", {}],
    ["choose <choose:mode-count> — <modes:mode+>", {}],
    ["choose <choose:mode-count> that hasn't been chosen (this turn #fresh=turn|#fresh=ever) [—] <modes:mode+>", {}],
    ["choose <choose:mode-count> . <instead:more-modes> <modes:mode+>", {}],
    ["spree <modes:priced-mode+>", { choose: { least: 1 } }],
    ["tiered <modes:priced-mode+>", { choose: ONE }],
  ]),
];
