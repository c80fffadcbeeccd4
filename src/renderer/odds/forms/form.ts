import { createContext, use } from "react";
import type { Criteria } from "../../../core/odds/criteria/schema.ts";
import type { Problem } from "../../../core/refusal.ts";
import type { Edit } from "../../../core/toml/edit.ts";
import type { Path } from "../../../core/toml/syntax.ts";

/** What every form reads and writes. Forms keep no values: each change goes to the text, and comes back from it. */
export interface Form {
  readonly criteria: Criteria;
  /** Any number of edits, undone as one. */
  edit(...edits: readonly Edit[]): void;
  /** Removes the key or entry when `value` is `undefined`. */
  set(path: Path, value: unknown): void;
  problemsAt(path: Path): readonly Problem[];
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const form = use(FormContext);
  if (!form) throw new Error("This component belongs inside the forms.");
  return form;
}
