import type { Moment } from "../abilities/script/condition.ts";

// What a card's script takes an interest in. The search skips an order of play only where no card has an interest
// that could tell it from another. A bit set needlessly costs time, and one left out can lose a line.

/** It waits for one of its controller's steps, or works only in it. */
export const STEP: Readonly<Record<Moment, number>> = {
  upkeep: 1 << 0,
  draw: 1 << 1,
  main1: 1 << 2,
  combat: 1 << 3,
  "end-combat": 1 << 4,
  main2: 1 << 5,
  end: 1 << 6,
};
export const THEIR_STEPS: number = 1 << 7;
/** It counts by the turn, so one turn is not as good as another. */
export const TURNS: number = 1 << 8;
/** It reads or touches what the opponent draws and plays. */
export const THEIR_CARDS: number = 1 << 9;
/** It cares who attacks or is tapped, limits who may attack, or waits for damage. */
export const COMBAT: number = 1 << 10;
export const OWN_LIFE: number = 1 << 11;
export const THEIR_LIFE: number = 1 << 12;
/** It reaches into a library, or outside the game. */
export const DIGS: number = 1 << 13;
/** It brings another card into play or into a hand, or lets it be cast when it otherwise could not. */
export const BRINGS: number = 1 << 14;
/** It counts a hand, or discards from it. */
export const HAND: number = 1 << 15;
/** It refers to spells or abilities on the stack, or to how many were cast. */
export const STACK: number = 1 << 16;
/** It uses up or moves a permanent other than a land that goes by its own ability. */
export const GIVES_UP: number = 1 << 17;
/** Without targeting them, it can untap or do away with lands, or with other permanents, that could first make mana. */
export const SPOILS_LANDS: number = 1 << 18;
export const SPOILS_OTHERS: number = 1 << 19;
/** It reads a graveyard, or cares that a permanent leaves. */
export const DEATHS: number = 1 << 20;
/** It reads which mana was spent on other spells. */
export const SPENT: number = 1 << 21;
/** It can make a creature of another permanent, which then matters for having just arrived. */
export const ANIMATES: number = 1 << 22;
/** What it does depends on the permanents in play, or on what can be paid. */
export const COUNTS: number = 1 << 23;

/** It searches for lands, and reaches no other card. */
export const FETCHES: number = 1 << 24;

/** It looks back on damage dealt or life lost, which an attack can only add to. */
export const DAMAGE: number = 1 << 25;
/** It cares that its controller, or a permanent, is targeted or hurt. */
export const HURT: number = 1 << 26;
/** Something happens when it leaves the battlefield. */
export const OWN_DEATH: number = 1 << 27;
/** Something that it does unasked may be unwelcome. */
export const HARMS: number = 1 << 28;
/** It targets for some other end than dealing damage or draining life. */
export const AIMS: number = 1 << 29;
/** It tells a card that has left the battlefield from one that was never there. */
export const ORIGINS: number = 1 << 30;

/** It can take away something that another spell or ability was going to use. */
export const DISTURBS: number = HAND | GIVES_UP | SPOILS_LANDS | SPOILS_OTHERS;
/** What it does on resolving can depend on what came just before, or take something away. */
export const SENSITIVE: number =
  DISTURBS | DIGS | FETCHES | BRINGS | COUNTS | DEATHS | OWN_LIFE | THEIR_LIFE | HARMS | TURNS;
