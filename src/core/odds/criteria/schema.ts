import { z } from "zod";
import { MAX_TURN } from "../limits.ts";

// Every table is strict, because a key that is silently dropped is an assertion that is silently deleted.

export const ZONES = ["hand", "graveyard", "library", "battlefield"] as const;
export const TRIGGERS = ["landdrop", "cast", "activate", "cycle", "attack", "landfall", "upkeep"] as const;
export const DESTINATIONS = ["hand", "graveyard", "battlefield"] as const;

const between = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const turn = between(0, MAX_TURN);
const count = z.int().min(0);
const share = z.number().min(0).max(1);
const query = z.string();
const priority = z.array(query).min(1);
const preference = z.strictObject({ prefer: priority });

const counted = { turn, query: query.optional(), zone: z.enum(ZONES).optional(), cast: query.optional() };
const range = { min: count.optional(), max: count.optional() };

const clause = z.strictObject({ ...counted, can_cast: z.string().optional(), ...range });

const criterion = z.strictObject({
  name: z.string().min(1),
  at_least: share.optional(),
  at_most: share.optional(),
  require: z.array(clause).optional(),
  any_of: z.array(z.strictObject({ require: z.array(clause) })).optional(),
});

const expectation = z.strictObject({ name: z.string().min(1), ...counted });

const effect = z.strictObject({
  match: query,
  on: z.enum(TRIGGERS),
  cost: z.string().optional(),
  after: between(1, MAX_TURN).optional(),
  sacrifice: z.boolean().optional(),
  adds: between(1, 20).optional(),
  look: between(1, 10).optional(),
  to_graveyard: query.optional(),
  to_bottom: query.optional(),
  fetch: priority.optional(),
  to: z.enum(DESTINATIONS).optional(),
  up_to: between(1, 49).optional(),
  mill: z.union([between(1, 49), z.literal("half")]).optional(),
  grows: between(1, 49).optional(),
  keep: between(1, 49).optional(),
  keep_only: query.optional(),
  keep_every: query.optional(),
  to_hand: priority.optional(),
  reanimate: query.optional(),
  reanimate_count: z.union([between(1, 10), z.literal("all")]).optional(),
  reanimate_prefer: priority.optional(),
  draw: between(1, 49).optional(),
  draw_first: z.boolean().optional(),
  discard: between(1, 49).optional(),
  discard_any: z.boolean().optional(),
  discard_only: query.optional(),
  at_random: z.boolean().optional(),
  untap: between(1, 20).optional(),
});

const keepClauses = z.array(z.strictObject({ query, ...range }));

const mulligan = z.strictObject({
  keep: keepClauses.optional(),
  any_of: z.array(z.strictObject({ keep: keepClauses })).optional(),
  bottom: priority.optional(),
  optimise: z.record(z.string(), z.number().positive()).optional(),
  down_to: between(1, 7),
});

export const criteriaSchema = z.strictObject({
  table: z.strictObject({ players: between(2, 10).optional() }).optional(),
  assume: z.strictObject({ untapped: z.array(query).optional() }).optional(),
  mulligan: mulligan.optional(),
  land_drop: preference.optional(),
  casting: preference.optional(),
  discard: preference.optional(),
  dredge: preference.optional(),
  effect: z.array(effect).default([]),
  criterion: z.array(criterion).default([]),
  expect: z.array(expectation).default([]),
});

export type Zone = (typeof ZONES)[number];
export type Trigger = (typeof TRIGGERS)[number];
export type Destination = (typeof DESTINATIONS)[number];
export type Clause = z.infer<typeof clause>;
export type Criterion = z.infer<typeof criterion>;
export type Expectation = z.infer<typeof expectation>;
export type Effect = z.infer<typeof effect>;
export type KeepClause = z.infer<typeof keepClauses>[number];
export type Mulligan = z.infer<typeof mulligan>;
/** A criteria file as written, key for key. */
export type Criteria = z.infer<typeof criteriaSchema>;
