import type { Text } from "@codemirror/state";
import { type ReactNode, useEffectEvent, useMemo } from "react";
import type { DeckWords, Dialect } from "../../../core/odds/criteria/editing/completion.ts";
import { categoriesOf, useCards, useChoices } from "../choices.ts";
import type { Checked } from "../live-answers.ts";
import type { OpenFile } from "../open-file.ts";
import { criteriaExtensions, diagnosticsOf } from "./extensions.ts";
import { TomlEditor } from "./toml-editor.tsx";

interface TextEditorProps {
  readonly open: OpenFile;
  readonly text: string;
  readonly checked?: Checked;
  /** By default, a criteria file's. */
  readonly dialect?: Dialect;
  /** Each new one moves the cursor. */
  readonly goal?: { readonly line: number };
  readonly onLine: (line: number) => void;
}

export function TextEditor({ open, text, checked, dialect, goal, onLine }: TextEditorProps): ReactNode {
  const { vocabulary } = useChoices();
  const cards = useCards(true);
  const words = useEffectEvent(
    (): DeckWords => ({
      ...vocabulary,
      cards: [...new Set(cards.map(({ card }) => card.name))],
      categories: categoriesOf(cards),
    }),
  );
  const extensions = useMemo(() => criteriaExtensions(() => words(), dialect), [dialect]);
  const diagnose = useMemo(
    () => (checked?.text === text ? (doc: Text) => diagnosticsOf(checked, doc) : undefined),
    [checked, text],
  );
  return <TomlEditor {...{ open, text, extensions, diagnose, goal, onLine }} />;
}
