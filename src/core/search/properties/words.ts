import type { Dialect } from "../../odds/criteria/editing/completion.ts";
import { KEY_WORDS } from "../../odds/criteria/editing/key-words.ts";
import { shapeOf } from "../../toml/shape.ts";
import { type PropertyStep, type PropertyZone, propertyFileSchema, type Stat } from "./schema.ts";

// How the forms and completion name the parts of a property file.

export const STEP_WORDS: Readonly<Record<PropertyStep, string>> = {
  upkeep: "Upkeep",
  draw: "Draw step",
  main1: "First main phase",
  combat: "Combat",
  main2: "Second main phase",
  end: "End step",
};

export const ZONE_WORDS: Readonly<Record<PropertyZone, string>> = {
  battlefield: "Cards on the battlefield",
  hand: "Cards in hand",
  graveyard: "Cards in the graveyard",
  exile: "Cards in exile",
  library: "Cards in the library",
  command: "Cards in the command zone",
};

export const STAT_WORDS: Readonly<Record<Stat, string>> = {
  won: "The game is won",
  opponent_life: "Opponent's life",
  opponent_poison: "Opponent's poison",
  opponent_library: "Opponent's library",
  life: "Your life",
  spells_this_turn: "Spells cast this turn",
  cards_drawn: "Cards drawn",
  mana_available: "Mana available",
  total_power: "Total power",
};

export const PROPERTY_DIALECT: Dialect = {
  name: "Property file",
  question: "property",
  shape: shapeOf(propertyFileSchema),
  keyWords: {
    ...KEY_WORDS,
    property: "Something that a line of play should reach",
    search: "How each game starts",
    at: "It must hold at this moment",
    by: "It may hold at any time up to this moment",
    step: "Without one, the end of the turn",
    stat: "A figure of the game, such as opponent_life",
    zone: "Where to count them: without one, the hand",
    mulligans: "The most that may be taken",
    shuffle: "Whether a shuffle really reorders the library",
    hand: "Cards that start in hand",
    battlefield: "Cards that start in play",
    opponent_battlefield: "Cards to play through",
    every_order: "Also try orders that should not matter",
  },
};
