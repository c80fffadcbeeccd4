import type { Condition } from "../script/condition.ts";
import { type Category, phrase } from "../syntax/category.ts";
import { AN_OPPONENT, YOU } from "./things.ts";

const not = (condition: Condition): Condition => ({ if: "not", condition });
const AT_LEAST_ONE = { is: "at-least", amount: 1 } as const;

export const CONDITIONS: readonly Category[] = [
  phrase<Condition>("fact", [
    ["<who:player!> ^control another #other %one <what:filter>", { if: "controls", bound: AT_LEAST_ONE }],
    ["<who:player!> ^control <bound:bound> <what:filter>", { if: "controls" }],
    ["<who:player!> ^control <each:controlled,or>", { if: "controls-any" }],
    ["<who:player!> ^control <each:controlled,and>", { if: "controls-all" }],
    ["<who:player!> ^control more %many <what:filter> than <than:player>", { if: "controls-more" }],
    ["there (are|is|'s) <bound:bound> <what:filter>", { if: "exist" }],
    ["there (are|is) <each:controlled,and> in <place:place>", { if: "exist-all" }],
    ["<bound:bound> <what:filter> ^is|are (in|on) <place:place>", { if: "exist" }],
    ["<who:player!> ^has|have <bound:bound> *card in [your|their] hand", { if: "holds", what: "cards" }],
    ["<who:player!> ^has|have <bound:bound> life", { if: "holds", what: "life" }],
    ["you have <bound:bound> <what:filter>", { if: "exist" }],
    ["<amount:term> is <bound:comparison>", { if: "compare" }],
    ["there (are|is) <bound:bound> <amount:each>", { if: "compare" }],
    ["<what:simple> (has|had) <bound:bound> <counter:counter> *counter on (it|~)", { if: "counters" }],
    ["<what:simple> (has|had) <quality:possession>", { if: "has" }],
    ["<what:simple> (is|'s|was) (in|on) <place:place>", { if: "in" }],
    ["<what:simple> (was|is) kicked", { if: "paid", mark: "kicker" }],
    ["<what:its> <mark:mark> cost was paid", { if: "paid" }],
    ["<what:simple> (is|'s) <mark:state>", { if: "paid" }],
    ["you cast <what:pronoun>", { if: "paid", mark: "cast" }],
    ["(you cast <what:pronoun>|<what:pronoun> was cast) from your hand", { if: "paid", mark: "from hand" }],
    ["<what:pronoun> was cast from a graveyard", { if: "paid", mark: "from graveyard" }],
    ["<what:simple> (is|'s|was) [a|an] <like:adjectives>", { if: "is" }],
    ["<mana:mana> was spent to cast <what:pronoun>", { if: "spent" }],
    ["it 's <whose:whose> turn", { if: "turn" }],
    ["<event:past> this turn", { if: "happened" }],
    ["you've drawn <bound:bound> *card this turn", { if: "happened", event: { on: "draws", who: YOU } }],
    ["no spells were cast last turn", { if: "spells-last-turn", bound: { is: "exactly", amount: 0 } }],
    ["a player cast <bound:bound> *spell last turn", { if: "spells-last-turn" }],
    ["(you do|they do|the player does|that player does)", { if: "did" }],
    ["(you|they|the player|that player) (don't|doesn't|can't)", not({ if: "did" })],
    ["you win the flip", { if: "won" }],
    ["you lose the flip", not({ if: "won" })],
    ["<condition:denial>", { if: "not" }],
  ]),
  phrase<Condition>("denial", [
    ["it 's not <whose:whose> turn", { if: "turn" }],
    ["<what:simple> wasn't kicked", { if: "paid", mark: "kicker" }],
    ["<what:simple> isn't <mark:state>", { if: "paid" }],
    ["<what:simple> (isn't|'s not|wasn't) [a|an] <like:adjectives>", { if: "is" }],
    ["<what:simple> doesn't have <quality:possession>", { if: "has" }],
    ["you don't control <bound:bound> <what:filter>", { if: "controls", who: YOU }],
    ["you didn't attack this turn", { if: "happened", event: { on: "attacks-with", who: YOU } }],
  ]),
  phrase<unknown>("controlled", [["(a|an) %one <:filter>"]]),
  phrase<Condition>("condition", [["<:fact>"], ["<each:fact,and>", { if: "and" }], ["<each:fact,or>", { if: "or" }]]),
  phrase<Condition>("during", [
    ["during your turn", { if: "turn", whose: YOU }],
    ["during (an|each) opponent 's turn", { if: "turn", whose: AN_OPPONENT }],
    ["during turns other than yours", not({ if: "turn", whose: YOU })],
  ]),
];
