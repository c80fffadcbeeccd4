import { z } from "zod";
import type { Coverage } from "../../core/abilities/coverage.ts";
import {
  misfitOf,
  type Override,
  oracleSchema,
  type Wording,
  withOverride,
  withoutOverride,
  wordingSchema,
} from "../../core/abilities/overrides.ts";
import type { Capability } from "../../core/abilities/registry.ts";
import type { ReadBack, Standing } from "../../core/abilities/standing.ts";
import type { Card } from "../../core/cards/card.ts";
import { copies } from "../../core/decks/deck.ts";
import { listedCards, playedCards } from "../../core/decks/review.ts";
import { Refusal } from "../../core/refusal.ts";
import { inSlices } from "../abilities/in-slices.ts";
import { oracleHash } from "../abilities/override-files.ts";
import { storedDeck } from "../decks/stored-deck.ts";
import type { Service } from "../service.ts";
import { route } from "./route.ts";

export interface CardScript extends ReadBack {
  readonly card: Card;
  /** The override that was read, if one was. */
  readonly used?: Override;
  /** The user's override, even if it is not used. */
  readonly own?: Override;
}

export interface DeckCoverage extends Coverage {
  /** Copies of cards that the index lacks, which no figure counts. */
  readonly unknown: number;
}

const name = z.string().max(300);
const one = z.object({ name });
const draft = wordingSchema.extend(one.shape);

export function cardNamed(service: Service, wanted: string): Card {
  const card = service.cards.get().byName(wanted);
  if (!card) throw new Refusal({ cause: `There is no card called "${wanted}".` });
  return card;
}

function cardFitting(service: Service, { name, texts, leavesOut }: Wording & { readonly name: string }): Card {
  const card = cardNamed(service, name);
  const misfit = misfitOf({ texts, leavesOut }, card, oracleHash(card));
  if (misfit) throw new Refusal({ cause: `This override cannot be used, because ${misfit}.` });
  return card;
}

export const abilityRoutes = {
  /** In the order of `names`, with null for an unknown card. */
  standings: route
    .input(z.object({ names: z.array(name).max(500) }))
    .handler(async ({ input, context: { service } }): Promise<(Standing | null)[]> => {
      const modeller = await service.abilities.modeller();
      return inSlices(input.names, (wanted) => {
        const card = service.cards.get().byName(wanted);
        return card ? modeller.standing(card) : null;
      });
    }),

  script: route.input(one).handler(async ({ input, context: { service } }): Promise<CardScript> => {
    const modeller = await service.abilities.modeller();
    const card = cardNamed(service, input.name);
    const [used, own] = [modeller.overrideOf(card).override, modeller.user.overrides.get(card.name)];
    return { ...modeller.readBack(card), card, used, own };
  }),

  /** Reads an override and stores nothing. */
  check: route.input(draft).handler(async ({ input, context: { service } }): Promise<ReadBack> => {
    const modeller = await service.abilities.modeller();
    return modeller.readBack(cardFitting(service, input), input);
  }),

  saveOverride: route.input(draft).handler(({ input, context: { service } }) => {
    const card = cardFitting(service, input);
    service.abilities.changeOverrides((file) => withOverride(file, card.name, input, oracleHash(card)));
  }),

  removeOverride: route.input(one).handler(({ input, context: { service } }) => {
    const card = cardNamed(service, input.name);
    service.abilities.changeOverrides((file) => withoutOverride(file, card.name));
  }),

  /** Undoes a removal. The override keeps the hash that it had, so one that was out of date still is. */
  restoreOverride: route
    .input(draft.extend({ oracle: oracleSchema.optional() }))
    .handler(({ input, context: { service } }) => {
      const card = cardNamed(service, input.name);
      service.abilities.changeOverrides((file) => withOverride(file, card.name, input, input.oracle));
    }),

  deck: route
    .input(z.object({ id: z.string() }))
    .handler(async ({ input, context: { service } }): Promise<DeckCoverage> => {
      const played = playedCards(listedCards(storedDeck(service.decks, input.id), service.cards.get()));
      const slots = played.flatMap(({ card, qty, place }) =>
        card ? { card, qty, commander: place === "commander" } : [],
      );
      return { ...(await service.abilities.coverage(slots)), unknown: copies(played.filter(({ card }) => !card)) };
    }),

  capabilities: route.handler(
    ({ context: { service } }): Promise<readonly Capability[]> => service.abilities.capabilities(),
  ),
};
