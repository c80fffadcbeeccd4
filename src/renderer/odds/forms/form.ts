import { createContext, use, useMemo } from "react";
import type { Criteria } from "../../../core/odds/criteria/schema.ts";
import type { Problem } from "../../../core/refusal.ts";
import type { Edit } from "../../../core/toml/edit.ts";
import { type Path, parseSyntax, startsWith } from "../../../core/toml/syntax.ts";
import type { Checked } from "../live-answers.ts";
import type { OpenFile } from "../open-file.ts";

/** What every form reads and writes. Forms keep no values: each change goes to the text, and comes back from it. */
export interface Form<Tables = unknown> {
  readonly tables: Tables;
  /** Any number of edits, undone as one. */
  edit(...edits: readonly Edit[]): void;
  /** Removes the key or entry when `value` is `undefined`. */
  set(path: Path, value: unknown): void;
  problemsAt(path: Path): readonly Problem[];
}

export const FormContext = createContext<Form | undefined>(undefined);

/** The value for a `FormContext`. */
export function useFormOver(open: OpenFile, tables: unknown, checked?: Checked): Form {
  const placed = useMemo(() => {
    const places = (checked?.problems.length && parseSyntax(checked.text)?.places) || [];
    return (checked?.problems ?? []).map((problem) => ({
      problem,
      path: places.find(({ node }) => node.loc.start.line === problem.line)?.path ?? [],
    }));
  }, [checked]);
  return {
    tables,
    edit: (...edits) => open.edit(...edits),
    set: (path, value) => open.edit({ set: path, value }),
    problemsAt: (prefix) => placed.filter(({ path }) => startsWith(path, prefix)).map(({ problem }) => problem),
  };
}

export function useFileForm<Tables>(): Form<Tables> {
  const form = use(FormContext);
  if (!form) throw new Error("This component belongs inside the forms.");
  return form as Form<Tables>;
}

/** In the forms of a criteria file. */
export function useForm(): Form & { readonly criteria: Criteria } {
  const form = useFileForm<Criteria>();
  return { ...form, criteria: form.tables };
}
