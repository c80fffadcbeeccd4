import type { Bound } from "../script/amount.ts";
import type { Condition, Happening } from "../script/condition.ts";
import type { Quality } from "../script/things.ts";
import { type Category, phrase } from "../syntax/category.ts";
import { SPEED } from "./amounts.ts";
import { CARD } from "./filters.ts";
import { AN_OPPONENT, SELF, THEY, YOU } from "./things.ts";

const not = (condition: Condition): Condition => ({ if: "not", condition });
const AT_LEAST_ONE = { is: "at-least", amount: 1 } as const;

export const paid = (mark: string): Condition => ({ if: "paid", what: SELF, mark });
export const MAX_SPEED: Condition = { if: "compare", amount: SPEED, bound: { is: "at-least", amount: 4 } };

const MORE_THAN_YOURS: Bound = {
  is: "above",
  amount: { of: "count", what: { ...CARD, after: [{ has: "place", place: { zone: "hand", whose: YOU } }] } },
};

export const CONDITIONS: readonly Category[] = [
  phrase<Condition>("fact", [
    [
      "you have an enduring story",
      { if: "compare", amount: { of: "counters", counter: "enduring story", on: YOU }, bound: AT_LEAST_ONE },
    ],
    ["you have max speed", MAX_SPEED],
    [
      "your speed hasn't increased this turn",
      not({ if: "happened", event: { on: "counters", counter: "speed", what: YOU } }),
    ],
    ["you discarded ~ this turn", { if: "has", what: SELF, quality: { has: "history", on: "discards" } }],
    ["the gift was promised", paid("gift")],
    ["the gift wasn't promised", not(paid("gift"))],
    ["(?never evidence was collected|?never a dragon was beheld)", paid("additional")],
    [
      "excess damage was dealt [to that creature] this way",
      { if: "compare", amount: { of: "excess" }, bound: AT_LEAST_ONE },
    ],
    ["<bound:bound> <amount:was-spent>", { if: "compare" }],
    ["there are five <amount:colours-among>", { if: "compare", bound: { is: "at-least", amount: 5 } }],
    ["(you have|your life total is) <bound:above-start>", { if: "compare", amount: { of: "life", who: YOU } }],
    ["<amount:have-total> <bound:comparison>", { if: "compare" }],
    ["you control <bound:bound> <amount:unlike-names>", { if: "compare" }],
    [
      "(you've|you) gained <bound:bound> life this turn",
      { if: "compare", amount: { of: "sum", event: { on: "gains", who: YOU } } },
    ],
    ["it 's your (main phase #step=main|declare blockers step #step=blockers)", { if: "step" }],
    [
      "(this is the <nth:ordinal> time this ability has resolved this turn|it 's the <nth:ordinal> time)",
      { if: "resolution" },
    ],
    ["<who:player!> ^control another #other %one <what:filter>", { if: "controls", bound: AT_LEAST_ONE }],
    ["<who:player!> ^control <bound:bound> <what:filter>", { if: "controls" }],
    ["<who:player!> ^control <each:controlled,or>", { if: "controls-any" }],
    ["<who:player!> ^control <each:controlled,and>", { if: "controls-all" }],
    ["<who:player!> ^control more %many <what:filter> than <than:player>", { if: "controls-more" }],
    ["there (?one is|are|'s) <bound:bound> <what:filter>", { if: "exist" }],
    ["there (is|are) <each:controlled,and> in <place:place>", { if: "exist-all" }],
    ["<bound:bound> <what:filter> ^is|are (in|on) <place:place>", { if: "exist" }],
    ["<who:player!> ^has|have <bound:bound> *card in [your|their] hand", { if: "holds", what: "cards" }],
    ["<who:player!> ^has|have more cards in hand than you", { if: "holds", what: "cards", bound: MORE_THAN_YOURS }],
    ["<who:player!> ^has|have <bound:bound> life", { if: "holds", what: "life" }],
    ["you have <bound:bound> <what:filter>", { if: "exist" }],
    ["there (are|is) <bound:bound> <amount:each>", { if: "compare" }],
    ["<amount:term> (is|was) <bound:comparison>", { if: "compare" }],
    ["<what:simple> (has|had) <quality:some-counters>", { if: "has" }],
    ["<what:simple> (has|had) <bound:bound> <counter:counter> *counter on (it|~)", { if: "counters" }],
    ["<what:simple> (has|had) <quality:possession>", { if: "has" }],
    ["<what:simple> (has|had) <bound:bound> *counter on (it|~)", { if: "counters" }],
    ["<what:simple> (is|'s|was) (in|on) <place:place>", { if: "in" }],
    ["<what:simple> (was|is) kicked", { if: "paid", mark: "kicker" }],
    ["<what:pronoun> (was|'s) bargained", { if: "paid", mark: "bargain" }],
    ["<what:its> <mark:mark> cost was paid", { if: "paid" }],
    ["<what:simple> was cast (using <mark:mark>|for its <mark:mark> cost)", { if: "paid" }],
    ["<what:simple> (is|'s|was) <mark:state>", { if: "paid" }],
    ["<what:pronoun> became <mark:state> on an earlier turn", { if: "paid", earlier: true }],
    ["<bound:bound> <what:filter> (was|were|is) <done:done> this way", { if: "done" }],
    [
      "you (discarded #done=discarded|sacrificed #done=sacrificed) <bound:bound> <what:filter> this way",
      { if: "done", yours: true },
    ],
    ["<:done-this-way>"],
    ["(a|an) <what:adjectives> is dealt damage this way", { if: "hurt" }],
    [
      "you (exiled #done=exiled <bound:bound> <what:filter>|put #done=taken <bound:bound> <what:filter> into your hand) this way",
      { if: "done" },
    ],
    ["you controlled <what:simple>", { if: "has", quality: { has: "controller", who: YOU } }],
    ["you could cast a sorcery", { if: "main-phase" }],
    ["(you cast <what:pronoun>|<what:pronoun> was cast)", { if: "paid", mark: "cast" }],
    ["(you cast <what:pronoun>|<what:pronoun> was cast) from your hand", { if: "paid", mark: "from hand" }],
    // A spell resolves in the phase that it was cast in.
    ["you cast ~ during your main phase", { if: "and", each: [paid("cast"), { if: "step", step: "main" }] }],
    ["<what:pronoun> escaped", { if: "paid", mark: "escape" }],
    ["<what:pronoun> was cast from a graveyard", { if: "paid", mark: "from graveyard" }],
    ["<what:pronoun> was cast from anywhere other than your hand", { if: "paid", mark: "from elsewhere" }],
    ["<what:simple> (is|'s|was) (?kind (a|an)|) <like:adjectives>", { if: "is" }],
    ["<what:simple> (is|'s) (a|an) <like:qualified>", { if: "is" }],
    ["<quality:controls> <what:bearing>", { if: "has" }],
    ["<mana:mana> was spent to cast <what:pronoun>", { if: "spent" }],
    ["it 's <whose:whose> turn", { if: "turn" }],
    ["<event:past> this turn", { if: "happened" }],
    ["you've drawn <bound:bound> *card this turn", { if: "happened", event: { on: "draws", who: YOU } }],
    ["no spells were cast last turn", { if: "spells-last-turn", bound: { is: "exactly", amount: 0 } }],
    ["a player cast <bound:bound> *spell last turn", { if: "spells-last-turn" }],
    ["(you do|they do|the player does|that player does|a player does)", { if: "did" }],
    ["(you|they|the player|that player) (don't|doesn't|can't)", not({ if: "did" })],
    ["you don't put (it|the card) (into your hand|onto the battlefield)", not({ if: "did" })],
    ["you win the flip", { if: "won" }],
    ["you lose the flip", not({ if: "won" })],
    ["<condition:denial>", { if: "not" }],
  ]),
  phrase<Condition>("denial", [
    ["it 's not <whose:whose> turn", { if: "turn" }],
    ["<what:simple> wasn't kicked", { if: "paid", mark: "kicker" }],
    ["<what:simple> (isn't|'s not) <mark:state>", { if: "paid" }],
    ["<what:simple> (isn't|'s not|wasn't) (?kind (a|an)|) <like:adjectives>", { if: "is" }],
    ["<what:simple> doesn't have <quality:possession>", { if: "has" }],
    ["you don't control <bound:bound> <what:filter>", { if: "controls", who: YOU }],
    ["<what:single> didn't enter the battlefield this turn", { if: "has", quality: { has: "history", on: "enters" } }],
    ["<what:single> wasn't dealt damage this turn", { if: "has", quality: { has: "history", on: "damaged" } }],
    ["you haven't <event:not-yet> this turn", { if: "happened" }],
    ["it isn't your main phase", { if: "step", step: "main" }],
    ["you (don't|didn't) put <bound:bound> <what:filter> into your hand this way", { if: "done", done: "taken" }],
    ["you didn't attack this turn", { if: "happened", event: { on: "attacks-with", who: YOU } }],
  ]),
  phrase<Happening>("not-yet", [["cast <what:simple>", { on: "casts", who: YOU }]]),
  phrase<Quality>("some-counters", [["<counter:counter> counters on it", { has: "counter" }]]),
  phrase<Quality>("controls", [
    ["you control", { has: "controller", who: YOU }],
    ["an opponent controls", { has: "controller", who: AN_OPPONENT }],
  ]),
  phrase<Condition>("of-a-player", [
    ["lost life this turn", { if: "happened", event: { on: "loses", who: THEY } }],
    ["has <bound:bound> *card in hand", { if: "holds", who: THEY, what: "cards" }],
    ["has more cards in hand than you", { if: "holds", who: THEY, what: "cards", bound: MORE_THAN_YOURS }],
    ["(controls|control) <bound:bound> <what:adjectives>", { if: "controls", who: THEY }],
  ]),
  phrase<Condition>("if-fact", [["[if] <:fact>"]]),
  phrase<unknown>("controlled", [["(a|an) %one <:filter>"]]),
  phrase<Condition>("condition", [
    ["<:fact>"],
    ["<each:fact,and>", { if: "and" }],
    ["<each:if-fact,or>", { if: "or" }],
  ]),
  phrase<Condition>("during", [
    ["during your turn", { if: "turn", whose: YOU }],
    ["during (an|each) opponent 's turn", { if: "turn", whose: AN_OPPONENT }],
    ["during turns other than yours", not({ if: "turn", whose: YOU })],
  ]),
];
