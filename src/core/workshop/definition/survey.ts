import { type Flaw, nearestWord, type Path, quote } from "../../toml/document.ts";
import { listOf } from "../../toml/shape.ts";
import { signaturesOf } from "./presets.ts";
import { type Entry, type GameDefinition, KINDS, type Kind, nounOf } from "./schema.ts";
import type { Parameter, Signature } from "./signatures.ts";
import { variablesOf, type Word } from "./variables.ts";

/** One use of an entry's id. */
export interface Reference {
  readonly kind: Kind;
  readonly id: string;
  readonly path: Path;
  /** The id is the value at `path`, or the last key of `path`, or this word of the dotted variable at `path`. */
  readonly as: "value" | "key" | number;
}

/** What can be named at some place in the rules. */
export interface Scope {
  readonly card: boolean;
  readonly this: boolean;
  /** Those of the effect that is being written. */
  readonly params: readonly Parameter[];
}

export const NO_CARD: Scope = { card: false, this: false, params: [] };
const WORDS_LISTED = 12;

export function suggest(word: string, words: readonly string[], otherwise: string): string {
  const nearest = nearestWord(word, words);
  if (nearest) return `Did you mean ${quote(nearest)}?`;
  if (words.length === 0) return otherwise;
  const shown = words.slice(0, WORDS_LISTED);
  return `Use ${listOf(words.length > shown.length ? [...shown, "another"] : shown, "or")}.`;
}

/** What one walk over a definition finds: every reference in it, and everything that does not fit where it stands. */
export class Survey {
  readonly game: GameDefinition;
  readonly references: Reference[] = [];
  readonly flaws: Flaw[] = [];
  readonly signatures: readonly Signature[];
  readonly variables: readonly Word[];
  readonly #entries: ReadonlyMap<Kind, ReadonlyMap<string, Entry>>;

  constructor(game: GameDefinition) {
    this.game = game;
    this.signatures = signaturesOf(game);
    this.variables = variablesOf(game);
    this.#entries = new Map(KINDS.map((kind) => [kind, new Map(game[kind].map((entry) => [entry.id, entry]))]));
  }

  entry<Of extends Kind>(kind: Of, id: string): Entry<Of> | undefined {
    return this.#entries.get(kind)?.get(id) as Entry<Of> | undefined;
  }

  flaw(path: Path, cause: string, remedy?: string): undefined {
    this.flaws.push({ path, cause, remedy });
  }

  refer<Of extends Kind>(kind: Of, id: string, path: Path, as: Reference["as"] = "value"): Entry<Of> | undefined {
    this.references.push({ kind, id, path, as });
    const entry = this.entry(kind, id);
    if (entry) return entry;
    // Only the first few are ever shown, and a suggestion costs a pass over every id.
    const known = this.flaws.length < 100 ? this.game[kind].map((other) => other.id) : [];
    const remedy = suggest(id, known, `Add a [[${kind}]] with that id.`);
    return this.flaw(path, `There is no ${nounOf(kind)} called ${quote(id)}.`, remedy);
  }

  /** Whether a value is `"$name"`, which is then held to be a parameter of one of these kinds. */
  isParameter(value: unknown, kinds: readonly string[], path: Path, { params }: Scope): boolean {
    if (typeof value !== "string" || !value.startsWith("$")) return false;
    const parameter = params.find(({ id }) => `$${id}` === value);
    if (!parameter) {
      const names = params.map(({ id }) => `$${id}`);
      const remedy = suggest(value, names, "Only the steps of an effect with params can use one.");
      this.flaw(path, `There is no parameter called ${quote(value)} here.`, remedy);
    } else if (!kinds.includes(parameter.kind)) {
      this.flaw(path, `The parameter ${value} is of kind ${parameter.kind}, and this needs ${kinds[0]}.`);
    }
    return true;
  }

  needCard(which: unknown, path: Path, scope: Scope): void {
    if (which === "card" && !scope.card) {
      this.flaw(path, "No card has been picked here.", "Pick one with from, or put this in a card's ability.");
    } else if (which === "this" && !scope.this) {
      this.flaw(path, 'There is no "this" card here, since this is not part of an ability.');
    }
  }
}
