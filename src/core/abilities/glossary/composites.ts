/** A keyword action, as data over the primitives. In its meaning X is its count, and "it" what it acts on. */
export interface Composite {
  readonly name: string;
  /** Its words after the verb, as a template. */
  readonly takes: string;
  /** Done by a permanent, as in "it explores", rather than by a player. */
  readonly byPermanent?: true;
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
    means:
      "If you don't control an Army, create a 0/0 black TYPE Army creature token. Choose an Army you control. Put X +1/+1 counters on it. It becomes a TYPE in addition to its other types.",
  },
  {
    name: "earthbend",
    takes: "<count:digits>",
    means:
      "Target land you control becomes a 0/0 creature with haste that's still a land. Put X +1/+1 counters on it. Later, when it dies or is put into exile from the battlefield, return it to the battlefield tapped.",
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

/** The predefined tokens (CR 111.10), each a colorless artifact of that type. */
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
