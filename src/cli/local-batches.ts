import { Abilities } from "../service/abilities/abilities.ts";
import { Batches } from "../service/batches/batches.ts";
import { CurrentIndex } from "../service/cards/current-index.ts";
import { DeckStore } from "../service/decks/deck-store.ts";
import { openHome } from "../service/home.ts";
import { SAMPLE_DECKS_FOLDER } from "../service/installation.ts";
import { withRuns } from "./local-runs.ts";
import type { QueueOptions } from "./queue-option.ts";

/** Gives a command the home's batches, and its decks to read. */
export function withBatches(
  use: (batches: Batches, decks: DeckStore) => unknown,
  options?: QueueOptions,
): Promise<void> {
  const home = openHome();
  return withRuns(
    home,
    async (runs, _pool, database) => {
      const cards = new CurrentIndex(home);
      const decks = new DeckStore(home.decksFolder, SAMPLE_DECKS_FOLDER);
      const batches = new Batches({ database, runs, decks, cards, abilities: new Abilities(home, cards) });
      try {
        await use(batches, decks);
      } finally {
        batches.close();
        cards.close();
      }
    },
    options,
  );
}
