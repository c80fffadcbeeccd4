import type { Catalogue } from "../../core/cards/catalogue.ts";

/** For work that waits on git or a remote, during which the open index may be closed as idle, or replaced. */
export function lastingCatalogue(cards: { get(): Catalogue }): Catalogue {
  const { vocabulary, updatedAt, isStarter, faults } = cards.get();
  return {
    ...{ vocabulary, updatedAt, isStarter, faults },
    byName: (name) => cards.get().byName(name),
    byPrinting: (set, number) => cards.get().byPrinting(set, number),
    nearestName: (name) => cards.get().nearestName(name),
    isToken: (name) => cards.get().isToken(name),
  };
}
