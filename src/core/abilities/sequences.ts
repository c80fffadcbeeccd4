import { z } from "zod";

/** Amounts by turn, from the one on which a card is played: the prefix once, and then the repeat for ever. */
export interface Sequence {
  readonly prefix: readonly number[];
  readonly repeat: readonly number[];
}

export const YIELDS = ["mana", "draw", "treasure"] as const;
export type Yield = (typeof YIELDS)[number];

/** What Curve plays in place of all that a card says. */
export interface Sequences extends Partial<Readonly<Record<Yield, Sequence>>> {
  /** The types that each mana may be, as letters. By default, those that the card is known to make, or else colourless. */
  readonly colours?: string;
}

export const SEQUENCE_LIMITS = { turns: 20, amount: 20 } as const;

const AMOUNT = `An amount is a whole number from 0 to ${SEQUENCE_LIMITS.amount}.`;

const amounts = z
  .array(z.number().refine((one) => Number.isInteger(one) && one >= 0 && one <= SEQUENCE_LIMITS.amount, AMOUNT))
  .refine(({ length }) => length <= SEQUENCE_LIMITS.turns, `A list may have at most ${SEQUENCE_LIMITS.turns} amounts.`)
  .readonly()
  .default([]);

const sequence = z.strictObject({ prefix: amounts, repeat: amounts }).optional();

export const sequencesSchema = z.strictObject({
  mana: sequence,
  draw: sequence,
  treasure: sequence,
  colours: z
    .string()
    .regex(/^[WUBRGC]{1,6}$/i, 'Colours are letters from WUBRGC, such as "GU".')
    .toUpperCase()
    .optional(),
});

/** `draw 0, then 1 each turn`. */
export function printSequences(sequences: Sequences): string {
  const parts = YIELDS.flatMap((kind) => {
    const { prefix = [], repeat = [] } = sequences[kind] ?? {};
    const again =
      repeat.length === 0 ? [] : `${repeat.join(", ")} ${repeat.length > 1 ? "over and over" : "each turn"}`;
    const words = [prefix.length > 0 ? prefix.join(", ") : [], again].flat().join(", then ");
    return words ? `${kind === "treasure" ? "Treasure" : kind} ${words}` : [];
  });
  return parts.join("; ") || "nothing";
}
