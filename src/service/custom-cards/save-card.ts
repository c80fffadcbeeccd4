import { Refusal } from "../../core/refusal.ts";
import { CardStore, type Stores } from "./card-store.ts";
import { withDecksInStep } from "./uses.ts";

export interface WrittenCard {
  /** Absent for a new card. */
  readonly id?: string;
  readonly text: string;
  /** What its problems call it. */
  readonly file: string;
}

/** Returns its id. Decks that list it follow a change of name. */
export function saveCard(stores: Stores, written: WrittenCard): string {
  const store = new CardStore(stores);
  const { card, problems } = store.read(written.text, written.file, written.id);
  if (!card || problems.length > 0) throw new Refusal(...problems);
  const stored = store.all().find(({ id }) => id === written.id);
  const id = written.id ?? store.freeId(card.faces[0].name);
  const write = (): void => store.write(id, written.text, `${stored ? "Edit" : "Add"} the card ${card.name}`);
  // While its name was a real card's or a twin's, the decks that list that name may not have meant it.
  if (!stored?.card || stored.problems.length > 0) write();
  else withDecksInStep([stored.card, card], stores.decks, () => stores.cards.get(), write);
  return id;
}
