import { createContext, use } from "react";
import { Refusal } from "../../../core/refusal.ts";
import { type Path, valueAt } from "../../../core/toml/document.ts";
import { type Edit, editDocument } from "../../../core/toml/edit.ts";
import type { Findings } from "../../../core/workshop/check.ts";
import type { GameDefinition } from "../../../core/workshop/definition/schema.ts";
import type { Parameter } from "../../../core/workshop/definition/signatures.ts";
import { type Draft, draftOf } from "../../../core/workshop/editing/draft.ts";
import { applySubtypes } from "../../../core/workshop/editing/subtypes.ts";
import { toastError } from "../../components/toast.tsx";
import type { EditedFile } from "../../odds/edited-file.ts";

/** The place that the user was last sent to, which opens and scrolls into view. */
export interface Goal {
  readonly path: Path;
  /** It was just added, and waits for a name. */
  readonly isNew?: boolean;
  /** Counts the goals, so that going to the same place twice opens it twice. */
  readonly serial: number;
}

/** What every form reads and writes. Forms keep no values: each change goes to the text, and comes back from it. */
export interface GameForm {
  readonly game: GameDefinition;
  readonly findings: Findings;
  /** The findings are those of an earlier text, or there are none yet. */
  readonly isChecking: boolean;
  readonly goal?: Goal;
  at(path: Path): unknown;
  /** One step to undo. A change that the file's shape forbids is refused aloud, and gives false. */
  change(make: (draft: Draft) => string): boolean;
  edit(...edits: readonly Edit[]): boolean;
  /** Removes the key or entry when `value` is `undefined`. */
  set(path: Path, value: unknown): boolean;
  goTo(path: Path, isNew?: boolean): void;
}

export const GameFormContext = createContext<GameForm | undefined>(undefined);

/** Those of the effect whose steps are being edited. */
export const ParamsContext = createContext<readonly Parameter[]>([]);

export function useGameForm(): GameForm {
  const form = use(GameFormContext);
  if (!form) throw new Error("This component belongs inside a game's forms.");
  return form;
}

export function formOver(
  open: EditedFile,
  shown: Pick<GameForm, "game" | "findings" | "isChecking" | "goal" | "goTo">,
): GameForm {
  function change(make: (draft: Draft) => string): boolean {
    try {
      // A field that is left can write between two renders, so the text is read afresh.
      open.replace(draftOf(make(draftOf(open.text))).text);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Their lines are those of a text that was never kept.
      toastError(
        new Refusal({ cause: `That was not changed. ${error.problems[0].cause}`, remedy: error.problems[0].remedy }),
      );
      return false;
    }
  }
  function edit(...edits: readonly Edit[]): boolean {
    const paths = edits.map((one) => ("set" in one ? one.set : one.move));
    const cards = paths.flatMap(([kind, index, key]) => (kind === "card" && key !== undefined ? Number(index) : []));
    return change(({ text }) => {
      const edited = editDocument(text, edits);
      return cards.length > 0 ? applySubtypes(draftOf(edited), [...new Set(cards)]) : edited;
    });
  }
  return {
    ...shown,
    change,
    edit,
    at: (path) => valueAt(shown.game, path),
    set: (path, value) => edit({ set: path, value }),
  };
}
