import { statSync } from "node:fs";
import { type Coverage, coverageOf, type Slot } from "../../core/abilities/coverage.ts";
import type { OverrideFile } from "../../core/abilities/overrides.ts";
import type { Capability, IndexedKeyword } from "../../core/abilities/registry.ts";
import { parseQuery } from "../../core/cards/query/parse.ts";
import { quoteValue } from "../../core/cards/query/tokens.ts";
import type { CurrentIndex } from "../cards/current-index.ts";
import type { Home } from "../home.ts";
import { inSlices } from "./in-slices.ts";
import type { Modeller } from "./modeller.ts";
import { changeOverrides, type OverridePaths, overridePaths } from "./override-files.ts";

/** How many of a keyword's most played cards are compiled, to tell whether any form of it is read. */
const EXAMPLES = 12;

interface Cached<Value> {
  readonly identity: string;
  readonly value: Value;
}

/** The compiler for a host that stays open: loaded at first use, and following the index and the user's overrides. */
export class Abilities {
  readonly #paths: OverridePaths;
  readonly #cards: CurrentIndex;
  #modeller?: Cached<Modeller>;
  #capabilities?: Cached<readonly Capability[]>;

  constructor(home: Home, cards: CurrentIndex) {
    this.#paths = overridePaths(home);
    this.#cards = cards;
  }

  /** Refuses while the user's file is broken, since a card's status may depend on what it says. */
  async modeller(): Promise<Modeller> {
    const { Modeller } = await import("./modeller.ts");
    const stats = statSync(this.#paths.user, { throwIfNoEntry: false });
    const identity = [this.#cards.status().identity, stats?.ino, stats?.mtimeMs, stats?.size].join();
    if (this.#modeller?.identity !== identity) {
      this.#modeller = { identity, value: new Modeller(this.#paths, this.#cards.get()) };
    }
    return this.#modeller.value;
  }

  async coverage(slots: readonly Slot[]): Promise<Coverage> {
    const modeller = await this.modeller();
    await inSlices(slots, ({ card }) => modeller.standing(card));
    return coverageOf(slots, (card) => modeller.standing(card));
  }

  changeOverrides(change: (file: OverrideFile) => string): void {
    changeOverrides(this.#paths, this.#cards.get(), change);
    this.#modeller = undefined;
  }

  async capabilities(): Promise<readonly Capability[]> {
    const { identity } = this.#cards.status();
    if (this.#capabilities?.identity === identity) return this.#capabilities.value;
    const { capabilities } = await import("../../core/abilities/registry.ts");
    const indexed = await inSlices(this.#cards.get().vocabulary.keywords, (keyword) => this.#indexed(keyword));
    const value = await inSlices(capabilities(indexed), (capability) => capability);
    this.#capabilities = { identity, value };
    return value;
  }

  #indexed(keyword: string): IndexedKeyword {
    const index = this.#cards.get();
    const ids = index.search(parseQuery(`kw:${quoteValue(keyword)}`), "popularity");
    return { keyword, cards: ids.length, examples: ids.slice(0, EXAMPLES).map((id) => index.entryAt(id).card) };
  }
}
