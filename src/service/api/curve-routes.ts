import { z } from "zod";
import { settingSequences } from "../../core/abilities/overrides.ts";
import { type Sequences, sequencesSchema } from "../../core/abilities/sequences.ts";
import type { Status } from "../../core/abilities/standing.ts";
import type { DeckSources } from "../../core/curve/sources/shortfalls.ts";
import { AGENTS, CURVE_LIMITS, DEFAULT_CURVE } from "../../core/curve/spec.ts";
import { inSlices } from "../abilities/in-slices.ts";
import { resolveStoredDeck } from "../decks/stored-deck.ts";
import { MAX_SEED } from "../odds/spec.ts";
import { cardNamed } from "./ability-routes.ts";
import { route } from "./route.ts";

/** A card that the rules engine does not play in full, or that has sequences. */
export interface UnreadCard {
  readonly name: string;
  readonly status: Status;
  readonly text: string;
  readonly sequences?: Sequences;
}

const deck = z.object({ deckId: z.string(), plan: z.string().optional() });
const variant = deck.extend({
  version: z
    .string()
    .regex(/^[0-9a-f]{40}$/)
    .optional(),
});
export type Variant = z.infer<typeof variant>;

const settings = z.object({
  onTheDraw: z.boolean().default(DEFAULT_CURVE.onTheDraw),
  players: z.int().min(2).max(CURVE_LIMITS.players).default(DEFAULT_CURVE.players),
  agent: z.enum(AGENTS).default(DEFAULT_CURVE.agent),
  keepLands: z.int().min(0).max(CURVE_LIMITS.keepLands).default(DEFAULT_CURVE.keepLands),
  games: z.int().min(1).max(CURVE_LIMITS.games).default(DEFAULT_CURVE.games),
  turns: z.int().min(1).max(CURVE_LIMITS.turns).default(DEFAULT_CURVE.turns),
  seed: z.int().min(0).max(MAX_SEED).default(DEFAULT_CURVE.seed),
});

export const curveRoutes = {
  /** Answers at once, with the new run's id. */
  start: route
    .input(
      deck.extend({
        variants: z.array(variant).max(CURVE_LIMITS.variants).default([]),
        settings: settings.prefault({}),
      }),
    )
    .handler(async ({ input, context: { service } }) => {
      const { curveSpec, startCurve } = await import("../curve/start.ts");
      const [catalogue, modeller] = [service.cards.get(), await service.abilities.modeller()];
      const lists = [input, ...input.variants].map(async ({ deckId, plan, version }: Variant) => ({
        list: version ? await service.history.readList(deckId, version) : service.decks.readList(deckId, plan),
        fallbackName: deckId,
        edition: version?.slice(0, 7),
        catalogue,
        modeller,
      }));
      return { id: startCurve(service.runs, curveSpec(await Promise.all(lists), input.settings), input.deckId) };
    }),

  sources: route.input(deck).handler(async ({ input, context: { service } }): Promise<DeckSources> => {
    const { deckSources } = await import("../../core/curve/sources/shortfalls.ts");
    return deckSources(resolveStoredDeck(service.decks, input.deckId, service.cards.get(), input.plan));
  }),

  unread: route.input(deck).handler(async ({ input, context: { service } }): Promise<UnreadCard[]> => {
    const modeller = await service.abilities.modeller();
    const { commanders, library } = resolveStoredDeck(service.decks, input.deckId, service.cards.get(), input.plan);
    const cards = new Map([...commanders, ...library].map(({ card }) => [card.name, card]));
    const read = await inSlices([...cards.values()], (card) => ({
      name: card.name,
      status: modeller.standing(card).status,
      text: card.faces[0].text,
      sequences: modeller.sequencesOf(card),
    }));
    return read.filter(({ status, sequences }) => status !== "exact" || sequences);
  }),

  /** Without `sequences`, removes the card's. */
  setSequences: route
    .input(z.object({ name: z.string().max(300), sequences: sequencesSchema.optional() }))
    .handler(({ input, context: { service } }) => {
      const { name } = cardNamed(service, input.name);
      service.abilities.changeOverrides((file) => settingSequences(file, name, input.sequences));
    }),
};
