import { COMPOSITES } from "../glossary/composites.ts";
import type { Text } from "../script/ability.ts";
import type { Count } from "../script/amount.ts";
import type { Condition } from "../script/condition.ts";
import type { Effect } from "../script/effect.ts";
import { type Category, type Entry, phrase } from "../syntax/category.ts";
import { THEY, YOU } from "./things.ts";
import { COUNTERED_INTO_EXILE, THEN } from "./verbs.ts";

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
    ["<by:simple!> ^deal <hits:hit,and>", { do: "damage" }],
    ["<first:simple!> ^fight <second:simple>", { do: "fight" }],
    ["~ becomes <mark:state>", { do: "mark" }],
    ["<statement:statement> <until:duration>", { do: "lasting" }],
    ["<until:duration> , <statement:statement>", { do: "lasting" }],
    ["<statement:statement>", { do: "lasting" }],
    ["<statement:frozen>", { do: "lasting", until: { until: "next-untap" } }],
    ["<statement:animated> <until:duration> . (it 's|they're) still (a land|lands)", { do: "lasting" }],
    ["<until:duration> , <statement:animated> . (it 's|they're) still (a land|lands)", { do: "lasting" }],
    ["<statement:shielded-today>", { do: "lasting", until: { until: "turn" } }],
    ["your life total becomes <amount:value>", { do: "set-life" }],
    ...COMPOSITES.filter(({ byPermanent }) => byPermanent).map(
      ({ name, takes }): Entry<Effect> => [`<what:simple!> ^${name} ${takes}`, { do: "composite", name }],
    ),
  ]),

  phrase<Effect>("casting-now", [
    ["cast <what:simple> [without paying its mana cost #free] [by <mark:mark>]", { do: "cast" }],
  ]),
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
    ["(?personal you|) <:act-in-turn>"],
    ["you <:option>"],
    ["<:others-clause>"],
    ["at <when:next-time> , <effect:clauses>", { do: "later" }],
  ]),
  phrase<Effect>("others-clause", [
    ["they <effect:act-in-turn>", { do: "as", who: THEY }],
    ["<who:player> <effect:acts-in-turn>", { do: "as" }],
    ["<who:player> <effect:option>", { do: "as" }],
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
    ["otherwise , <effect:defined>", { do: "otherwise" }],
    ["when you do , <effect:sentence>", { do: "when-done" }],
    ["when <condition:done-this-way> , <effect:sentence>", { do: "when-done" }],
    ["later , when <when:event> , <effect:sentence>", { do: "later" }],
    [
      "for each card type , you may put a card of that type from among the revealed cards <to:put-to>",
      { do: "move", what: { is: "one-per-type" } },
    ],
    [`<effect:countering> unless <who:player> <cost:acts> . ${COUNTERED_INTO_EXILE}`, { do: "unless" }],
    ["at <when:next-time> , <effect:sentence>", { do: "later" }],
    ["when <when:event> this turn , <effect:sentence>", { do: "later", turn: "this" }],
    ["whenever <when:event> this turn , <effect:sentence>", { do: "later", turn: "this", every: true }],
    ["until end of turn , whenever <when:event> , <effect:sentence>", { do: "later", turn: "this", every: true }],
    ["[then] <:defined>"],
  ]),

  phrase<Condition>("done-this-way", [["<bound:bound> <what:filter> is <done:done> this way", { if: "done" }]]),
  phrase<Effect>("countering", [["counter <what:simple>", { do: "counter", exile: true }]]),

  phrase<Count>("mode-count", [["one or both", { least: 1, most: 2 }], ["any number", { any: true }], ["<:several>"]]),
  phrase("mode", [["• <sentences:sentence,.>", {}]]),
  phrase<Text>("text", [
    ["<sentences:sentence,.>", {}],
    ["choose <choose:mode-count> — <modes:mode+>", {}],
  ]),
];
