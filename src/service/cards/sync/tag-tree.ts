import { tagKey } from "../../../core/cards/query/columns.ts";
import type { TagRecord } from "./records.ts";

/** Scryfall's file lists a card only under its narrowest tags, while `otag:` also finds it under their ancestors. */
export class TagTree {
  readonly #tags = new Map<string, { readonly slug: string; readonly aliases: readonly string[] }>();
  readonly #parents = new Map<string, string[]>();
  readonly #direct = new Map<string, string[]>();
  readonly #slugKeys = new Set<string>();

  add({ id, slug, aliases, parent_ids, child_ids, taggings }: TagRecord): void {
    this.#tags.set(id, { slug, aliases: (aliases ?? []).map((alias) => alias.toLowerCase().replaceAll(" ", "-")) });
    this.#slugKeys.add(tagKey(slug));
    for (const parent of parent_ids ?? []) append(this.#parents, id, parent);
    for (const child of child_ids ?? []) append(this.#parents, child, id);
    for (const { oracle_id } of taggings) append(this.#direct, oracle_id, id);
  }

  get slugs(): string[] {
    return [...this.#tags.values()].map(({ slug }) => slug);
  }

  get aliases(): string[] {
    return [...new Set([...this.#tags.keys()].flatMap((id) => this.#namesOf(id).slice(1)))];
  }

  /** Slugs and aliases alike, so that matching a card needs no vocabulary. */
  tagsOf(oracleId: string): string[] {
    // A set visits what is added while it is walked, and each thing once even round a cycle.
    const ids = new Set(this.#direct.get(oracleId));
    for (const id of ids) for (const parent of this.#parents.get(id) ?? []) ids.add(parent);
    return [...new Set([...ids].flatMap((id) => this.#namesOf(id)))].sort();
  }

  /** The slug first. An alias never takes over a real tag's name. */
  #namesOf(id: string): string[] {
    const tag = this.#tags.get(id);
    return tag ? [tag.slug, ...tag.aliases.filter((alias) => !this.#slugKeys.has(tagKey(alias)))] : [];
  }
}

function append(lists: Map<string, string[]>, key: string, item: string): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
