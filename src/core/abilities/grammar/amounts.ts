import type { Amount, Bound } from "../script/amount.ts";
import type { Filter, Things } from "../script/things.ts";
import { type Category, phrase } from "../syntax/category.ts";
import { CARD, CREATURE, OPPONENT } from "./filters.ts";
import { ONE, THEY, YOU } from "./things.ts";

const X: Amount = { of: "x" };
const THAT: Amount = { of: "that" };
export const SPEED: Amount = { of: "counters", counter: "speed", on: YOU };

const isPlural = (amount: Amount): boolean => amount !== 1;

export const AMOUNTS: readonly Category[] = [
  /** Before a countable noun: "two cards". */
  phrase<Amount>(
    "numeral",
    [
      ["<:number>"],
      ["<:integer>"],
      ["x", X],
      ["that many", THAT],
      ["twice <second:numeral>", { of: "product", first: 2 }],
    ],
    isPlural,
  ),
  phrase<Amount>("cards-plus", [["<first:numeral> cards plus <second:number>", { of: "plus" }]]),
  phrase<Amount>("how-many", [["a|an", 1], ["<:numeral>"]], isPlural),
  /** Before "life" or "damage". */
  phrase<Amount>("digits", [
    ["<:integer>"],
    ["x", X],
    ["that (much|amount of)", THAT],
    ["twice <second:digits>", { of: "product", first: 2 }],
    ["<first:number> times x", { of: "product", second: X }],
  ]),
  phrase<Amount>("repeats", [["twice", 2], ["<:numeral> times"], ["[once] for each %one <:each>"]]),
  phrase<Amount>("signed", [["+ <:digits>"], ["- <amount:digits>", { of: "negative" }]]),

  /** After "for each", or "the number of". */
  phrase<Amount>("each", [
    [
      "*creature that attacked this turn",
      { of: "times", event: { on: "attacks", what: { is: "some", count: ONE, what: CREATURE } } },
    ],
    ["<what:filter>", { of: "count" }],
    ["<first:counted> and each <second:counted>", { of: "plus" }],
    ["*opponent you have", { of: "count", what: OPPONENT }],
    ["differently named <among:filter>", { of: "kinds", kind: "name" }],
    ["different mana *value among %many <among:filter>", { of: "kinds", kind: "mana value" }],
    ["*graveyard with <bound:bound> cards in it", { of: "graveyards" }],
    ["[<counter:counter>] *counter on <on:unplaced>", { of: "counters" }],
    ["<counter:counter> *counter you have", { of: "counters", on: YOU }],
    ["card *type among %many <among:filter>", { of: "kinds", kind: "card type" }],
    ["basic land *type among %many <among:filter>", { of: "kinds", kind: "basic land type" }],
    ["*color among %many <among:filter>", { of: "kinds", kind: "color" }],
    ["different *power among %many <among:filter>", { of: "kinds", kind: "power" }],
    ["*color of mana spent to cast <what:pronoun>", { of: "colours-spent" }],
    ["*time <what:pronoun> was kicked", { of: "paid", mark: "kicker" }],
    ["*time <what:its> <mark:mark> cost was paid", { of: "paid" }],
    ["other *spell cast before it this turn", { of: "storm" }],
    [
      "*creature that died this turn",
      { of: "times", event: { on: "dies", what: { is: "some", count: ONE, what: CREATURE } } },
    ],
    ["*card you've drawn this turn", { of: "times", event: { on: "draws", who: YOU } }],
    ["*card you've [cycled or] discarded this turn", { of: "times", event: { on: "discards", who: YOU } }],
    ["<event:spells-cast>", { of: "times" }],
    ["<event:came-or-went> this turn", { of: "times" }],
  ]),
  phrase<Amount>("half-life", [["half <whole:own-life> [,] rounded (up #round=up|down #round=down)", { of: "half" }]]),
  phrase<Amount>("own-life", [["<who:own> life", { of: "life" }]]),
  phrase<Things>("own", [
    ["your", YOU],
    ["their", THEY],
  ]),
  phrase<Amount>("half-library", [
    [
      "half their library [,] rounded (up #round=up|down #round=down)",
      {
        of: "half",
        whole: { of: "count", what: { ...CARD, after: [{ has: "place", place: { zone: "library", whose: THEY } }] } },
      },
    ],
  ]),
  phrase<Amount>("colours-among", [["colors among %many <among:filter>", { of: "kinds", kind: "color" }]]),
  phrase<Bound>("above-start", [["at least <amount:past-start>", { is: "at-least" }]]),
  phrase<Amount>("past-start", [
    [
      "<second:integer> (life more|greater) than your starting life total",
      { of: "plus", first: { of: "starting-life" } },
    ],
  ]),
  phrase<Amount>("counted", [["<what:filter>", { of: "count" }]]),
  phrase<Amount>("unlike-names", [["%many <among:own-kind> with different names", { of: "kinds", kind: "name" }]]),
  phrase<Filter>("own-kind", [["<any:description+>", { after: [{ has: "controller", who: YOU }] }]]),
  phrase<Amount>("was-spent", [["mana was spent to cast <what:pronoun>", { of: "mana-spent" }]]),
  phrase<Amount>("have-total", [["%many <among:filter> have total <stat:stat>", { of: "total" }]]),
  /** Between "costs" and "less". */
  phrase<Amount>("mana-amount", [["<:generic>"], ["{x}", X]]),

  phrase<Amount>("term", [
    ["<:digits>"],
    ["<:number>"],
    ["<what:its> <stat:stat>", { of: "stat" }],
    ["your speed", SPEED],
    ["(the [amount of] excess damage dealt [to that creature] this way|that excess damage)", { of: "excess" }],
    ["the <stat:stat> of <what:simple>", { of: "stat" }],
    ["the [total] number of %many <:each>"],
    ["the (greatest|highest) <stat:stat> among %many <among:filter>", { of: "greatest" }],
    ["the total <stat:stat> of %many <among:filter>", { of: "total" }],
    ["<who:whose> life total", { of: "life" }],
    ["your starting life total", { of: "starting-life" }],
    ["your devotion to <colours:colour,and>", { of: "devotion" }],
    ["the amount of mana spent to cast <what:pronoun>", { of: "mana-spent" }],
    ["the [amount of] (life lost|damage dealt) this way", { of: "dealt" }],
    ["the amount of life you gained this turn", { of: "sum", event: { on: "gains", who: YOU } }],
  ]),

  /** After "equal to", or "where X is". */
  phrase<Amount>("value", [
    ["<:term>"],
    ["<first:term> plus <second:term>", { of: "plus" }],
    ["<first:term> minus <second:term>", { of: "minus" }],
    ["twice <second:term>", { of: "product", first: 2 }],
    ["<first:number> times <second:term>", { of: "product" }],
    ["half <whole:term> [,] rounded (up #round=up|down #round=down)", { of: "half" }],
  ]),

  /** After "with power". */
  phrase<Bound>("comparison", [
    ["<amount:digits> or (less|fewer)", { is: "at-most" }],
    ["<amount:digits> or (greater|more)", { is: "at-least" }],
    ["<amount:digits>", { is: "exactly" }],
    ["less than or equal to <amount:value>", { is: "at-most" }],
    ["greater than or equal to <amount:value>", { is: "at-least" }],
    ["less than <amount:value>", { is: "below" }],
    ["greater than <amount:value>", { is: "above" }],
    ["equal to <amount:value>", { is: "exactly" }],
  ]),

  /** Before a noun: "two or more". */
  phrase<Bound>(
    "bound",
    [
      ["a|an", { is: "at-least", amount: 1 }],
      ["no", { is: "exactly", amount: 0 }],
      ["<amount:numeral> or more", { is: "at-least" }],
      ["at least <amount:numeral>", { is: "at-least" }],
      ["<amount:numeral> or (fewer|less)", { is: "at-most" }],
      ["exactly <amount:numeral>", { is: "exactly" }],
      ["more than <amount:numeral>", { is: "above" }],
      ["(fewer|less) than <amount:numeral>", { is: "below" }],
    ],
    ({ amount }) => amount !== 1,
  ),
];
