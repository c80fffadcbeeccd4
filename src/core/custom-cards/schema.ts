import { z } from "zod";

export const CARD_SUFFIX = ".card.toml";
export const MAX_CARD_BYTES = 20_000;
/** In the home, and again beside a deck file. */
export const MAX_CUSTOM_CARDS = 2_000;
export const MAX_NAME_LENGTH = 150;
export const MAX_RULES_LENGTH = 2_000;

export const RARITIES = ["common", "uncommon", "rare", "mythic"] as const;
/** How a second face is played, by Scryfall's names. */
export const LAYOUTS = ["transform", "modal_dfc", "adventure", "split"] as const;
export const DEFAULT_SET = "custom";

const upTo = (length: number): z.ZodString =>
  z.string().refine((text) => text.length <= length, `This is longer than ${length.toLocaleString("en")} characters.`);

/** `2`, or `"1+*"`. */
const stat = z.union([z.int(), upTo(8)]).optional();

const face = z.strictObject({
  name: upTo(MAX_NAME_LENGTH),
  cost: z.union([upTo(100), z.int().min(0)]).optional(),
  type: upTo(150),
  text: upTo(MAX_RULES_LENGTH).optional(),
  power: stat,
  toughness: stat,
  loyalty: stat,
  defense: stat,
  flavour: upTo(500).optional(),
});

export const cardFileSchema = face.extend({
  /** A colour indicator, such as `"UR"`. By default the colours are the cost's. */
  colours: upTo(20).optional(),
  rarity: z.enum(RARITIES).optional(),
  set: upTo(20).optional(),
  tags: z.array(upTo(50)).optional(),
  layout: z.enum(LAYOUTS).optional(),
  back: face.optional(),
});

/** A `.card.toml` as it is written. */
export type CardFile = z.infer<typeof cardFileSchema>;
export type FaceFile = z.infer<typeof face>;
