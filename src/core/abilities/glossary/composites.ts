/** A keyword action, as data over the primitives. In its meaning X is its count, and "it" what it acts on. */
export interface Composite {
  readonly name: string;
  /** Its words after the verb, as a template. */
  readonly takes: string;
  /** Done by a permanent, as in "it explores", rather than by a player. */
  readonly byPermanent?: true;
  /** Done by the owner of what it acts on. */
  readonly byOwner?: true;
  /** It can be a cost, since its one sentence can. */
  readonly isCost?: true;
  /** The noun by which later words can name the permanent that it made or chose. */
  readonly leaves?: "Army" | "Land" | "Creature";
  readonly means: string;
}

export const COMPOSITES: readonly Composite[] = [
  {
    name: "scry",
    takes: "<count:digits>",
    means:
      "Look at the top X cards of your library. Put any number of them on the bottom of your library and the rest on top of your library in any order.",
  },
  {
    name: "surveil",
    takes: "<count:digits>",
    means:
      "Look at the top X cards of your library. Put any number of them into your graveyard and the rest on top of your library in any order.",
  },
  {
    name: "amass",
    takes: "%many <type:subtype> <count:digits>",
    leaves: "Army",
    means:
      "If you don't control an Army, create a 0/0 black TYPE Army creature token. Choose an Army you control. Put X +1/+1 counters on it. It becomes a TYPE in addition to its other types.",
  },
  {
    name: "earthbend",
    leaves: "Land",
    takes: "<count:digits>",
    means:
      "Target land you control becomes a 0/0 creature with haste that's still a land. Put X +1/+1 counters on it. Later, when it dies or is put into exile from the battlefield, return it to the battlefield tapped.",
  },
  {
    name: "recruit",
    takes: "",
    means:
      "Draw a card, then discard a card. If a nonland card was discarded this way, create a 1/1 white Human Soldier creature token.",
  },
  {
    name: "discover",
    takes: "<count:digits>",
    means:
      "Exile cards from the top of your library until you exile a nonland card with mana value X or less. You may cast a nonland card with mana value X or less from among them without paying its mana cost. If you don't, put a nonland card with mana value X or less from among them into your hand. Put the rest on the bottom of your library in a random order.",
  },
  {
    name: "manifest dread",
    takes: "",
    leaves: "Creature",
    means: "Look at the top two cards of your library. Manifest one of them. Put the rest into your graveyard.",
  },
  {
    name: "split",
    takes: "<count:digits>",
    means:
      "Look at the top X cards of your library. Reveal any number of them. Each opponent puts the rest into your graveyard and the revealed card into your hand or puts the rest into your hand and the revealed card into your graveyard.",
  },
  { name: "blight", takes: "<count:digits>", isCost: true, means: "Put X -1/-1 counters on a creature you control." },
  { name: "forage", takes: "", isCost: true, means: "Exile three cards from your graveyard or sacrifice a Food." },
  {
    name: "behold",
    takes: "(a|an) %one <type:subtype>",
    isCost: true,
    means: "Choose a TYPE you control or reveal a TYPE card from your hand.",
  },
  {
    name: "collect evidence",
    takes: "<count:digits>",
    isCost: true,
    means: "Exile any number of cards from your graveyard with total mana value X or greater.",
  },
  {
    name: "airbend",
    takes: "<what:simple>",
    byOwner: true,
    means: "Exile it. For as long as it remains exiled, you may cast it for {2} rather than its mana cost.",
  },
  {
    name: "suspect",
    takes: "<what:simple>",
    means:
      "Choose it. If the chosen permanent isn't suspected, the chosen permanent becomes suspected, then for as long as the chosen permanent is suspected and the chosen permanent is on the battlefield, the chosen permanent gains menace and can't block.",
  },
  {
    name: "endure",
    takes: "<count:digits>",
    byPermanent: true,
    means:
      "You may put X +1/+1 counters on it. If you don't, create an X/X white Spirit creature token if X is 1 or more.",
  },
  { name: "investigate", takes: "", means: "Create a Clue token." },
  { name: "populate", takes: "", means: "Choose a creature token you control. Create a token that's a copy of it." },
  { name: "adapt", takes: "<count:digits>", means: "If ~ has no +1/+1 counters on it, put X +1/+1 counters on ~." },
  {
    name: "monstrosity",
    takes: "<count:digits>",
    means: "If ~ isn't monstrous, put X +1/+1 counters on ~ and ~ becomes monstrous.",
  },
  {
    name: "explore",
    takes: "",
    byPermanent: true,
    means:
      "Choose it. Reveal the top card of your library. If that card is a land card, put that card into your hand. Otherwise, put a +1/+1 counter on the chosen permanent and you may put that card into your graveyard.",
  },
  {
    name: "connive",
    takes: "",
    byPermanent: true,
    means:
      "Choose it. Draw a card, then discard a card. Put a +1/+1 counter on the chosen permanent for each nonland card discarded this way.",
  },
];

/** CR 111.10j to 111.10r. Each is an Aura, whose text is the keyword of the same name. */
export const ROLES: Readonly<Record<string, readonly string[]>> = {
  Cursed: ["Enchanted creature has base power and toughness 1/1."],
  Monster: ["Enchanted creature gets +1/+1 and has trample."],
  Royal: ["Enchanted creature gets +1/+1 and has ward {1}."],
  Sorcerer: ['Enchanted creature gets +1/+1 and has "Whenever ~ attacks, scry 1."'],
  Wicked: [
    "Enchanted creature gets +1/+1.",
    "When ~ is put into a graveyard from the battlefield, each opponent loses 1 life.",
  ],
  "Young Hero": [
    `Enchanted creature has "Whenever ~ attacks, if its toughness is 3 or less, put a +1/+1 counter on it."`,
  ],
};

/** The other predefined tokens (CR 111.10), each a colorless artifact of that type. */
export const TOKENS: Readonly<Record<string, string>> = {
  Treasure: "{T}, Sacrifice ~: Add one mana of any color.",
  Food: "{2}, {T}, Sacrifice ~: You gain 3 life.",
  Clue: "{2}, Sacrifice ~: Draw a card.",
  Gold: "Sacrifice ~: Add one mana of any color.",
  Blood: "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
  Map: "{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery.",
  Junk: "{T}, Sacrifice ~: Exile the top card of your library. You may play that card this turn. Activate only as a sorcery.",
  Lander:
    "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
  Mutagen: "{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
};
