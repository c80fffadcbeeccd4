import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from "react";
import type { Problem } from "../../../core/refusal.ts";
import styles from "./editor.module.css";

const EXAMPLE = "Paste a list here, such as\n\n4 Lightning Bolt\n20 Mountain\n\nSideboard\n3 Duress";

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--text-sm) / 1.7 var(--font-mono)" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--surface-sunken)", color: "var(--text-faint)" },
  ".cm-placeholder": { color: "var(--text-faint)" },
  ".cm-lintRange-error": { background: "var(--bad-soft)", textDecoration: "underline wavy var(--bad)" },
  ".cm-tooltip": { border: "1px solid var(--border)", background: "var(--surface-raised)" },
});

export interface ListTextHandle {
  goToLine(line: number): void;
}

interface ListTextProps {
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Underlined. Leave it out while it is out of date, and the last ones move with the text. */
  readonly faults?: readonly Problem[];
  readonly ref: Ref<ListTextHandle>;
}

/** A text area with line numbers, since every message about a list names a line. */
export function ListText({ text, onChange, faults, ref }: ListTextProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const typed = useEffectEvent((next: string) => next !== text && onChange(next));

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      extensions: [
        THEME,
        lineNumbers(),
        history(),
        placeholder(EXAMPLE),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Deck list" }),
        EditorView.updateListener.of(({ transactions, docChanged, state }) => {
          if (docChanged && !transactions.some((change) => change.isUserEvent("given"))) typed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    editor.focus();
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.eq(editor.state.toText(text))) return;
    const { length } = editor.state.doc;
    // The text that it opens with is not a step to undo.
    const annotations = Transaction.addToHistory.of(length > 0);
    editor.dispatch({ changes: { from: 0, to: length, insert: text }, userEvent: "given", annotations });
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !faults) return;
    const diagnostics = faults.flatMap(({ line, cause }): Diagnostic[] => {
      if (line === undefined || line > editor.state.doc.lines) return [];
      const { from, to } = editor.state.doc.line(line);
      return [{ from, to, severity: "error", message: cause }];
    });
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
  }, [faults]);

  useImperativeHandle(ref, () => ({
    goToLine(line: number): void {
      const editor = view.current;
      if (!editor) return;
      const { to } = editor.state.doc.line(Math.min(line, editor.state.doc.lines));
      editor.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
      editor.focus();
    },
  }));

  return <div ref={parent} className={styles.text} />;
}
