import { misfitOf, type Override, type OverrideFile, type Wording } from "../../core/abilities/overrides.ts";
import type { Sequences } from "../../core/abilities/sequences.ts";
import { type ReadBack, readBack, type Standing, standingOf } from "../../core/abilities/standing.ts";
import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { type OverridePaths, oracleHash, readOverrides } from "./override-files.ts";

const WHOSE = { user: "Your override", bundled: "The bundled override" } as const;

/** Compiles the cards of one catalogue, under the overrides as they were when it was made. Importing it loads the compiler. */
export class Modeller {
  readonly user: OverrideFile;
  readonly bundled: OverrideFile;
  readonly #standings = new Map<string, Standing>();

  constructor(paths: OverridePaths, catalogue: Catalogue) {
    this.user = readOverrides(paths, "user", catalogue);
    this.bundled = readOverrides(paths, "bundled", catalogue);
  }

  /** The first that fits, the user's before the bundled one, and why any before it does not. */
  overrideOf(card: Card): { readonly override?: Override; readonly warnings: readonly string[] } {
    const warnings: string[] = [];
    for (const override of [this.user, this.bundled].flatMap(({ overrides }) => overrides.get(card.name) ?? [])) {
      const misfit = misfitOf(override, card, oracleHash(card));
      if (misfit === undefined) return { override, warnings };
      warnings.push(`${WHOSE[override.author]} for ${card.name} is not used, because ${misfit}.`);
    }
    return { warnings };
  }

  sequencesOf({ name }: Card): Sequences | undefined {
    return (this.user.sequences.get(name) ?? this.bundled.sequences.get(name))?.sequences;
  }

  standing(card: Card): Standing {
    const known = this.#standings.get(card.name);
    if (known) return known;
    const { override, warnings } = this.overrideOf(card);
    const standing = { ...standingOf(card, override), warnings };
    this.#standings.set(card.name, standing);
    return standing;
  }

  /** With `draft`, as it would be if that were the user's override. */
  readBack(card: Card, draft?: Wording): ReadBack {
    if (draft) return readBack(card, { ...draft, author: "user" });
    const { override, warnings } = this.overrideOf(card);
    const { standing, paragraphs } = readBack(card, override);
    return { standing: { ...standing, warnings }, paragraphs };
  }
}
