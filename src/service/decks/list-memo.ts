import type { Catalogue } from "../../core/cards/catalogue.ts";

interface Kept<Value> {
  readonly text: string;
  readonly value: Value;
}

/** Keeps what was worked out from each deck's list until that list or the card index changes. */
export class ListMemo<Value> {
  readonly #byIndex = new WeakMap<Catalogue, Map<string, Kept<Value>>>();

  get(id: string, text: string, catalogue: Catalogue, work: () => Value): Value {
    const kept = this.#byIndex.get(catalogue) ?? new Map<string, Kept<Value>>();
    this.#byIndex.set(catalogue, kept);
    const known = kept.get(id);
    const value = known?.text === text ? known.value : work();
    kept.set(id, { text, value });
    return value;
  }
}
