import { ROLES } from "./composites.ts";

/** What follows a keyword's name. In a meaning it is written N, COST or TYPE. */
export type Parameter = "count" | "cost" | "what" | "count-cost" | "what-cost";

export interface KeywordEntry {
  readonly name: string;
  readonly takes?: Parameter;
  /** Its abilities, in the words of the grammar. A keyword with no meaning here is one that the engine knows itself. */
  readonly means?: readonly string[];
}

const native = (...names: string[]): KeywordEntry[] => names.map((name) => ({ name }));

const keyword = (pattern: string, ...means: string[]): KeywordEntry => {
  const [, name, parameter] = /^(.*?)(?: (N|COST|TYPE|N—COST|TYPE—COST))?$/.exec(pattern) ?? [];
  return {
    name,
    takes: ({ N: "count", COST: "cost", TYPE: "what", "N—COST": "count-cost", "TYPE—COST": "what-cost" } as const)[
      parameter
    ],
    means,
  };
};

/** CR 702.174d to 702.174h. */
const GIFTS = {
  "a card": "draws a card",
  "a food": "creates a Food token",
  "a treasure": "creates a Treasure token",
  "a tapped fish": "creates a tapped 1/1 blue Fish creature token",
};

export const KEYWORDS: readonly KeywordEntry[] = [
  ...native(
    "flying",
    "reach",
    "first strike",
    "double strike",
    "deathtouch",
    "trample",
    "lifelink",
    "vigilance",
    "haste",
  ),
  ...native("defender", "flash", "hexproof", "shroud", "indestructible", "infect", "wither", "changeling", "devoid"),
  ...native("split second", "convoke", "delve", "improvise"),
  { name: "enchant", takes: "what" },
  { name: "toxic", takes: "count" },
  { name: "splice onto arcane", takes: "cost" },
  { name: "overload", takes: "cost" },

  // These only say who may be a commander.
  ...["partner", "choose a background", "friends forever", "doctor 's companion"].map((name) => keyword(name)),

  keyword("a deck can have any number of cards named ~"),
  keyword("menace", "~ can't be blocked except by two or more creatures."),
  keyword("fear", "~ can't be blocked except by artifact creatures and/or black creatures."),
  keyword("horsemanship", "~ can't be blocked by creatures without horsemanship."),
  keyword("shadow", "~ can't be blocked by creatures without shadow.", "~ can't block creatures without shadow."),
  keyword("skulk", "~ can't be blocked by creatures with power greater than ~'s power."),
  ...["Plains", "Island", "Swamp", "Mountain", "Forest"].map((land) =>
    keyword(`${land.toLowerCase()}walk`, `~ can't be blocked as long as defending player controls a ${land}.`),
  ),
  keyword(
    "ward COST",
    "Whenever ~ becomes the target of a spell or ability an opponent controls, counter that spell or ability unless its controller does: COST.",
  ),

  keyword("prowess", "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."),
  keyword("exalted", "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn."),
  keyword(
    "flanking",
    "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.",
  ),
  keyword("bushido N", "Whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn."),
  keyword("annihilator N", "Whenever ~ attacks, defending player sacrifices N permanents."),
  keyword("afflict N", "Whenever ~ becomes blocked, defending player loses N life."),
  keyword("battle cry", "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn."),
  keyword(
    "mentor",
    "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power.",
  ),
  keyword(
    "training",
    "Whenever ~ attacks while you control an attacking creature with power greater than ~'s power, put a +1/+1 counter on ~.",
  ),
  keyword(
    "mobilize N",
    "Whenever ~ attacks, create N tapped and attacking 1/1 red Warrior creature tokens. Sacrifice THEM at the beginning of the next end step.",
  ),
  keyword(
    "renown N",
    "Whenever ~ deals combat damage to a player, if ~ isn't renowned, put N +1/+1 counters on ~ and ~ becomes renowned.",
  ),
  keyword("ingest", "Whenever ~ deals combat damage to a player, that player exiles the top card of their library."),
  keyword(
    "extort",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that much life.",
  ),
  keyword(
    "evolve",
    "Whenever a creature you control enters, if that creature's power is greater than ~'s power or that creature's toughness is greater than ~'s toughness, put a +1/+1 counter on ~.",
  ),

  keyword(
    "persist",
    "When ~ dies, if it had no -1/-1 counters on it, return it to the battlefield under its owner's control with a -1/-1 counter on it.",
  ),
  keyword(
    "undying",
    "When ~ dies, if it had no +1/+1 counters on it, return it to the battlefield under its owner's control with a +1/+1 counter on it.",
  ),
  keyword("afterlife N", "When ~ dies, create N 1/1 white and black Spirit creature tokens with flying."),
  keyword(
    "soulshift N",
    "When ~ dies, you may return target Spirit card with mana value N or less from your graveyard to your hand.",
  ),
  keyword(
    "modular N",
    "~ enters with N +1/+1 counters on it.",
    "When ~ dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on ~.",
  ),
  keyword(
    "fabricate N",
    "When ~ enters, you may put N +1/+1 counters on ~. If you don't, create N 1/1 colorless Servo artifact creature tokens.",
  ),
  keyword("riot", "As ~ enters, you may put a +1/+1 counter on ~. If you don't, ~ gains haste."),
  keyword(
    "unleash",
    "As ~ enters, you may put a +1/+1 counter on ~.",
    "~ can't block as long as it has a +1/+1 counter on it.",
  ),
  keyword("bloodthirst N", "If an opponent was dealt damage this turn, ~ enters with N +1/+1 counters on it."),
  keyword("living weapon", "When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it."),
  keyword("for mirrodin !", "When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it."),
  keyword("job select", "When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it."),
  keyword(
    "fading N",
    "~ enters with N fade counters on it.",
    "At the beginning of your upkeep, remove a fade counter from ~. If you can't, sacrifice ~.",
  ),
  keyword(
    "vanishing N",
    "~ enters with N time counters on it.",
    "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter from ~. When you do, if ~ has no time counters on it, sacrifice ~.",
  ),

  keyword("equip COST", "COST: Attach ~ to target creature you control. Activate only as a sorcery."),
  keyword("equip only TYPE—COST", "COST: Attach ~ to target TYPE you control. Activate only as a sorcery."),
  keyword(
    "crew N",
    "Tap any number of other untapped creatures you control with total power N or more: ~ becomes an artifact creature until end of turn.",
  ),
  keyword("cycling COST", "COST, Cycle ~: Draw a card."),
  keyword("outlast COST", "COST, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery."),
  keyword(
    "scavenge COST",
    "COST, Exile ~ from your graveyard: Put X +1/+1 counters on target creature, where X is ~'s power. Activate only as a sorcery.",
  ),
  keyword(
    "transmute COST",
    "COST, Discard ~: Search your library for a card with mana value equal to ~'s mana value, reveal it, put it into your hand, then shuffle. Activate only as a sorcery.",
  ),

  keyword("kicker COST", "Optional kicker cost: COST."),
  keyword("multikicker COST", "Repeatable kicker cost: COST."),
  keyword(
    "offspring COST",
    "Optional offspring cost: COST.",
    "When ~ enters, if its offspring cost was paid, create a token that's a copy of ~, except it has base power and toughness 1/1.",
  ),
  keyword(
    "squad COST",
    "Repeatable squad cost: COST.",
    "When ~ enters, if its squad cost was paid, create X tokens that are copies of ~, where X is the number of times its squad cost was paid.",
  ),
  keyword("flashback COST", "Alternative flashback cost from your graveyard, then exile it: COST."),
  keyword("escape COST", "Alternative escape cost from your graveyard: COST."),
  keyword("retrace", "Additional retrace cost from your graveyard: Discard a land card."),
  keyword("jump-start", "Additional jump-start cost from your graveyard, then exile it: Discard a card."),
  keyword("evoke COST", "Alternative evoke cost: COST.", "When ~ enters, if its evoke cost was paid, sacrifice ~."),
  keyword("spectacle COST", "Alternative spectacle cost if an opponent lost life this turn: COST."),
  keyword("surge COST", "Alternative surge cost if you've cast a spell this turn: COST."),
  keyword(
    "dash COST",
    "Alternative dash cost: COST.",
    "As ~ enters, if its dash cost was paid, ~ gains haste and return ~ to its owner's hand at the beginning of the next end step.",
  ),
  keyword(
    "harmonize COST",
    "Alternative harmonize cost from your graveyard, then exile it, helped by a creature: COST.",
  ),
  keyword(
    "buyback COST",
    "Optional buyback cost: COST.",
    "As ~ resolves, if its buyback cost was paid, return ~ to its owner's hand.",
  ),
  keyword(
    "replicate COST",
    "Repeatable replicate cost: COST.",
    "When you cast ~, if its replicate cost was paid, copy ~ for each time its replicate cost was paid. You may choose new targets for the copies.",
  ),
  keyword(
    "rebound",
    "As ~ resolves, if you cast ~ from your hand, exile ~ and at the beginning of your next upkeep, you may cast ~ without paying its mana cost.",
  ),
  keyword(
    "suspend N—COST",
    "Special action — COST: Exile ~ from your hand with N time counters on it. Activate only when you could cast it.",
    "At the beginning of your upkeep, if ~ is in exile and ~ has a time counter on it, remove a time counter from ~. When you do, if ~ has no time counters on it, you may cast ~ without paying its mana cost by suspend.",
    "As ~ enters, if its suspend cost was paid and ~ is a creature, ~ gains haste for as long as you control ~.",
  ),
  keyword(
    "plot COST",
    "Special action — COST: Exile ~ from your hand. ~ becomes plotted. Activate only as a sorcery.",
    "Alternative plot cost from exile if ~ became plotted on an earlier turn and you could cast a sorcery: {0}.",
  ),
  keyword(
    "foretell COST",
    "Special action — {2}: Exile ~ from your hand face down. ~ becomes foretold. Activate only during your turn.",
    "Alternative foretell cost from exile if ~ became foretold on an earlier turn: COST.",
  ),
  keyword(
    "warp COST",
    "Alternative warp cost from your hand: COST.",
    "As ~ enters, if its warp cost was paid, at the beginning of the next end step, exile ~ and ~ becomes warped.",
    "Alternative cost from exile if ~ became warped on an earlier turn: its mana cost.",
  ),
  keyword(
    "ninjutsu COST",
    "COST, Return an unblocked attacking creature you control to its owner's hand: Put ~ from your hand onto the battlefield tapped and attacking.",
  ),
  keyword(
    "unearth COST",
    "COST: Return ~ from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the next end step. If it would leave the battlefield, exile it instead. Activate only as a sorcery.",
  ),
  keyword(
    "sunburst",
    "If ~ is a creature, ~ enters with a +1/+1 counter on it for each color of mana spent to cast it.",
    "If ~ isn't a creature, ~ enters with a charge counter on it for each color of mana spent to cast it.",
  ),
  keyword("storied", "As long as you control three or more historic permanents, you keep an enduring story."),
  keyword(
    "start your engines !",
    `You keep speed with "Whenever an opponent loses life during your turn, if your speed is less than 4 and your speed hasn't increased this turn, increase your speed by 1."`,
  ),
  keyword(
    "saddle N",
    "Tap any number of other untapped creatures you control with total power N or more: ~ becomes saddled. Activate only as a sorcery.",
  ),
  keyword(
    "station",
    "Tap another untapped creature you control: Put X charge counters on ~, where X is the tapped creature's power. Activate only as a sorcery.",
  ),
  keyword("artifact creature at N", "As long as ~ has N or more charge counters on it, ~ is an artifact creature."),
  keyword(
    "firebending N",
    "Whenever ~ attacks, add an amount of {R} equal to N. Until end of combat, you don't lose this mana as steps and phases end.",
  ),
  keyword(
    "increment",
    "Whenever you cast a spell, if the amount of mana spent to cast that spell is greater than ~'s power or the amount of mana spent to cast that spell is greater than ~'s toughness, put a +1/+1 counter on ~.",
  ),
  keyword(
    "teamwork N",
    "Optional teamwork cost: Tap any number of untapped creatures you control with total power N or more.",
  ),
  keyword("bargain", "Optional bargain cost: Sacrifice an artifact, enchantment, or token."),
  ...Object.entries(GIFTS).map(([gift, giving]) =>
    keyword(
      `gift ${gift}`,
      "Optional gift cost: {0}.",
      `As ~ begins to resolve, if the gift was promised, each opponent ${giving}.`,
      `When ~ enters, if the gift was promised, each opponent ${giving}.`,
    ),
  ),
  keyword("mayhem COST", "Alternative mayhem cost from your graveyard if you discarded ~ this turn: COST."),
  // The engine itself discards it into exile.
  keyword(
    "madness COST",
    "When you discard ~, you may cast ~ for COST by madness. If you don't, put ~ into your graveyard.",
  ),
  keyword(
    "echo COST",
    "At the beginning of your upkeep, if ~ isn't echoed, ~ becomes echoed. Sacrifice ~ unless you do: COST.",
  ),
  keyword("undaunted", "~ costs {1} less to cast for each opponent you have."),
  keyword(
    "web-slinging COST",
    "Alternative web-slinging cost: COST, Return a tapped creature you control to its owner's hand.",
  ),
  keyword(
    "sneak COST",
    "Alternative sneak cost, as an instant, if it's your declare blockers step: COST, Return an unblocked attacking creature you control to its owner's hand.",
    "If ~'s sneak cost was paid, ~ enters tapped and attacking.",
  ),
  ...["morph", "disguise"].map((name) =>
    keyword(`${name} COST`, `Alternative ${name} cost if you could cast a sorcery: {3}.`, "Face-up cost: COST."),
  ),
  keyword(
    "craft with TYPE—COST",
    "COST, Exile another TYPE you control or exile a TYPE card from your graveyard, Exile ~: Return ~ to the battlefield transformed under its owner's control. Activate only as a sorcery.",
  ),
  ...Object.entries(ROLES).map(([role, means]) => keyword(`${role.toLowerCase()} role`, "Enchant creature", ...means)),
  keyword("affinity for TYPE", "~ costs {1} less to cast for each TYPE you control."),
  keyword(
    "storm",
    "When you cast ~, copy ~ for each other spell cast before it this turn. You may choose new targets for the copies.",
  ),
  keyword(
    "cascade",
    "When you cast ~, exile cards from the top of your library until you exile a nonland card with mana value less than ~'s mana value. You may cast a nonland card with mana value less than ~'s mana value from among them without paying its mana cost. Put the rest on the bottom of your library in a random order.",
  ),
];

/** CR 702.29e. */
export const TYPECYCLING =
  "COST, Cycle ~: Search your library for a TYPE card, reveal it, put it into your hand, then shuffle.";
