import { z } from "zod";
import { MAX_FIXED_CARDS, MAX_MULLIGANS, MAX_SEARCH_TURN } from "../limits.ts";

export const PROPERTY_STEPS = ["upkeep", "draw", "main1", "combat", "main2", "end"] as const;
export const PROPERTY_ZONES = ["hand", "battlefield", "graveyard", "exile", "library", "command"] as const;
export const STATS = [
  "life",
  "opponent_life",
  "opponent_poison",
  "opponent_library",
  "spells_this_turn",
  "cards_drawn",
  "mana_available",
  "total_power",
  "won",
] as const;

const share = z.number().min(0).max(1);
const names = z.array(z.string()).max(MAX_FIXED_CARDS);

/** With no step, the end of the turn. Turn 0 is the kept opener. */
const moment = z.strictObject({ turn: z.int().min(0).max(MAX_SEARCH_TURN), step: z.enum(PROPERTY_STEPS).optional() });

/** One of `query` (with an optional `zone`), `cast`, `stat` and `can_cast`. */
const clause = z.strictObject({
  query: z.string().optional(),
  zone: z.enum(PROPERTY_ZONES).optional(),
  cast: z.string().optional(),
  stat: z.enum(STATS).optional(),
  can_cast: z.string().optional(),
  min: z.int().optional(),
  max: z.int().optional(),
});

/** One of `at` and `by`. */
const property = z.strictObject({
  name: z.string().min(1),
  at: moment.optional(),
  by: moment.optional(),
  at_least: share.optional(),
  at_most: share.optional(),
  require: z.array(clause).optional(),
  any_of: z.array(z.strictObject({ require: z.array(clause) })).optional(),
});

const search = z.strictObject({
  mulligans: z.int().min(0).max(MAX_MULLIGANS).optional(),
  shuffle: z.enum(["fake", "real"]).optional(),
  hand: names.optional(),
  battlefield: names.optional(),
  opponent_battlefield: names.optional(),
  /** Tries every window and every response, even those that should make no difference. */
  every_order: z.boolean().optional(),
});

export const propertyFileSchema = z.strictObject({
  search: search.optional(),
  table: z.strictObject({ players: z.int().min(2).max(10).optional() }).optional(),
  property: z.array(property).default([]),
});

export type PropertyStep = (typeof PROPERTY_STEPS)[number];
export type PropertyZone = (typeof PROPERTY_ZONES)[number];
export type Stat = (typeof STATS)[number];
export type Moment = z.infer<typeof moment>;
export type PropertyClause = z.infer<typeof clause>;
export type Property = z.infer<typeof property>;
/** A property file as written, key for key. */
export type PropertyFile = z.infer<typeof propertyFileSchema>;
