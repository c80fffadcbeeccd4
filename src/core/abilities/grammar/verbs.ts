import { COMPOSITES } from "../glossary/composites.ts";
import type { Effect } from "../script/effect.ts";
import { type Category, type Entry, phrase } from "../syntax/category.ts";
import { IT, YOU } from "./things.ts";

export const THEN = "(?!more , then|,|[,] and [then])";
export const COUNTERED_INTO_EXILE =
  "if that spell is countered this way , exile it instead of putting it into its owner 's graveyard";
export const LOOSELY = "[, and mana of any type can be spent to cast (it|that spell|those spells) #loose]";
export const CASTING = `cast <what:simple> [without paying (its mana cost|their mana costs) #free|for <mana:mana>] [by <mark:mark>] ${LOOSELY} [. if that spell would be put into (a|your) graveyard , exile it instead #exile]`;
/** How often a keyword action is done. */
export const TIMES = "[<times:repeats>]";
export const PER = "[for each %one <per:each>]";

/** What a player does. In each, `@` marks the verb, with its third person after a bar if that is irregular. */
const VERBS: readonly Entry<Effect>[] = [
  // Cards
  [`@draw <count:how-many> [additional] *card ${PER}`, { do: "draw" }],
  ["@draw another card", { do: "draw", count: 1 }],
  ["@draw <count:cards-plus>", { do: "draw" }],
  ["@draw [a number of] cards equal to <count:value>", { do: "draw" }],
  [`@mill <count:how-many> *card ${PER}`, { do: "mill" }],
  ["@mill <count:half-library>", { do: "mill" }],
  ["@mill cards equal to <count:value>", { do: "mill" }],
  ["@discard <what:things>", { do: "discard" }],
  ["@cycle <what:simple>", { do: "cycle" }],
  ["@look at <what:things>", { do: "look" }],
  ["@reveal <what:things>", { do: "reveal" }],
  [
    "@reveal cards from the top of (?theirs their|your) library until (?theirs they|you) reveal (a|an) %one <what:filter>",
    { do: "reveal-until" },
  ],
  [
    "@exile cards from the top of (?theirs their|your) library until (?theirs they|you) exile (a|an) %one <what:filter>",
    { do: "reveal-until", exile: true },
  ],
  ["@choose <what:things>", { do: "choose" }],
  ["@search|searches <whose:whose> library for <count:count> <what:filter>", { do: "search" }],
  [
    "@search|searches your (library and/or <also:searched+>|<also:searched,,> [,] and/or library) for <count:count> <what:filter>",
    { do: "search", whose: YOU },
  ],
  [
    "@look at the top <count:numeral> cards of your library and separate them into a face-down pile and a face-up pile ." +
      " an opponent chooses one of (those|the) piles . put that pile into your hand and the other into your graveyard",
    { do: "composite", name: "split" },
  ],
  ["@shuffle [your library|their library]", { do: "shuffle" }],
  ["@put them back in any order", { do: "reorder" }],
  ["@exile <what:things> until ~ leaves the battlefield", { do: "exile-until" }],
  ["@exile <what:things>", { do: "move", to: { zone: "exile" } }],
  ["@exile <what:things> <to:exiled-how>", { do: "move" }],
  ["@manifest <what:simple>", { do: "manifest" }],
  ["@cloak <what:simple>", { do: "manifest", cloaked: true }],
  ["@shuffle <what:things> <to:shuffled-into>", { do: "move" }],
  ["@shuffle <what:hand-and-graveyard> <to:shuffled-into>", { do: "move" }],
  ["?back @return <what:things> <to:returned-to>", { do: "move" }],
  ["@put <:placing>"],
  ["@put <first:placing> and <second:placing>", { do: "sequence" }],

  // Permanents
  ["@destroy <what:things> [. (it|they|that creature) can't be regenerated #noRegeneration]", { do: "destroy" }],
  ["@sacrifice <what:things>", { do: "sacrifice" }],
  ["@tap or untap <what:things>", { do: "tap-or-untap" }],
  ["@tap <what:things>", { do: "tap" }],
  ["@untap <what:things>", { do: "untap" }],
  ["@regenerate <what:things>", { do: "regenerate" }],
  ["@transform <what:things>", { do: "transform" }],
  ["@turn <what:simple> face up", { do: "mark", mark: "face up" }],
  ["@exchange control of <what:things>", { do: "exchange" }],
  ["@attach|attaches <what:simple> to <to:simple>", { do: "attach" }],
  [`@put <counters:counters,and> on <on:things> ${PER}`, { do: "put-counters" }],
  ["?never @put <first:placing-counters> and <second:placing-counters>", { do: "sequence" }],
  ["@put a number of <counters:one-counter+> counters on <on:things> equal to <per:value>", { do: "put-counters" }],
  [
    "@put a number of <counters:one-counter+> counters equal to <per:value> on <on:things>",
    { do: "put-counters", early: true },
  ],
  ["@put <from:its> [<counter:counter>] counters on <on:single>", { do: "pass-counters" }],
  ["@put those counters on <on:single>", { do: "pass-counters", from: IT }],
  ["@move <count:how-many> <counter:counter> *counter from <from:single> onto <on:single>", { do: "pass-counters" }],
  ["@distribute <counters:counters,and> among <on:simple>", { do: "put-counters", divided: true }],
  [
    "@remove (all #count=all %many|<count:how-many>) [<counter:counter>] *counter from <from:simple>",
    { do: "remove-counters" },
  ],
  ["@double the number of (<counter:counter> counters|each kind of counter) on <on:things>", { do: "double-counters" }],
  ["@proliferate", { do: "proliferate" }],
  [`@create <count:how-many> <token:token> ${PER}`, { do: "create" }],
  ["@create a <token:role> attached to <attachedTo:single>", { do: "create", count: 1 }],
  ["@create <token:legend>", { do: "create", count: 1 }],
  ["@create <each:creation,and>", { do: "together" }],
  ["?never @create <options:creation,or>", { do: "either" }],
  ["@create a number of %many <token:token> equal to <count:value>", { do: "create" }],
  [
    "@create <count:how-many> [tapped #tapped] *token (?!plural that 's a copy|that are copies) of <of:simple> [, except <except:statement>]",
    { do: "create-copy" },
  ],

  // Players
  [`@gain <amount:digits> life ${PER}`, { do: "gain" }],
  ["@gain life equal to <amount:value>", { do: "gain" }],
  [`@lose <amount:digits> life ${PER}`, { do: "lose" }],
  ["@lose life equal to <amount:value>", { do: "lose" }],
  ["?never @lose <amount:half-life>", { do: "lose" }],
  ["@pay <amount:digits> life", { do: "pay-life" }],
  [`@pay <mana:mana> ${PER}`, { do: "pay" }],
  ["@pay mana equal to <per:value>", { do: "pay", mana: "{1}" }],
  ["@pay <first:bare-mana> and <second:bare-life>", { do: "sequence" }],
  ["@pay <count:energy>", { do: "spend", counter: "energy" }],
  ["@get <count:energy>", { do: "get", counter: "energy" }],
  ["@get <count:how-many> (poison #counter=poison|experience #counter=experience) *counter", { do: "get" }],
  ["@increase your speed by <count:integer>", { do: "get", counter: "speed" }],
  ["@waterbend <cost:bent+>", { do: "costs" }],
  ["@get an emblem with <abilities:granted,and>", { do: "emblem" }],
  ["@add <mana:made,or> [. spend this mana only to <only:restriction>]", { do: "add" }],
  [
    "@add <mana:made,or> . until end of (combat #keeps=combat|turn #keeps=turn) , you don't lose this mana as steps and phases end",
    { do: "add" },
  ],
  ["@add <mana:made-of-x+> . spend this mana only to <only:restriction>", { do: "add" }],
  ["@choose a color", { do: "name", what: "color" }],
  ["@choose a creature type", { do: "name", what: "creature type" }],
  ["@flip a coin", { do: "flip" }],
  ["@take an extra turn after this one", { do: "extra-turn" }],
  ["@win the game", { do: "win" }],
  ["@lose the game", { do: "lose-game" }],
  ["@do|does : <cost:cost,,>", { do: "costs" }],

  // Spells
  [`@counter <what:things> [. ${COUNTERED_INTO_EXILE} #exile]`, { do: "counter" }],
  [
    `@copy|copies <what:simple> (${PER}|<per:repeats>) [(.|[,] and) (you|) may choose (new targets|a new target) for (the|that) (copy|copies) #retarget]`,
    { do: "copy" },
  ],
  [`@${CASTING}`, { do: "cast" }],

  ...COMPOSITES.filter(({ byPermanent }) => !byPermanent).map(
    ({ name, takes }): Entry<Effect> => [
      `${name.replace(/\w+/, (verb) => `@${verb}|${verb.replace(/y$/, "ie").replace(/ss$/, "sse")}s`)} ${takes} ${TIMES}`,
      { do: "composite", name },
    ],
  ),
];

/** The person decides whose a later verb is: "target player discards a card, then draws" is all one player's doing. */
function conjugated(suffix: "" | "s"): Category[] {
  const form = (_: string, base: string, third: string | undefined): string => (suffix ? (third ?? `${base}s`) : base);
  const [verb, act, acts] = [`verb${suffix}`, `act${suffix}`, `act${suffix}-in-turn`];
  return [
    phrase<Effect>(
      verb,
      VERBS.map(([template, fixed]) => [template.replace(/@(\w+)(?:\|(\w+))?/, form), fixed]),
    ),
    phrase<Effect>(act, [[`<:${verb}>`], [`<effect:${verb}> <:proviso>`], [`<options:${verb},or>`, { do: "either" }]]),
    phrase<Effect>(acts, [[`<:${act}>`], [`<first:${act}> ${THEN} <second:${acts}>`, { do: "sequence" }]]),
  ];
}

export const VERB_PHRASES: readonly Category[] = [...conjugated(""), ...conjugated("s")];
