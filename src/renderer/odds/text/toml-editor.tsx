import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type Extension, type Text, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { EditedFile } from "../edited-file.ts";
import styles from "../odds.module.css";

interface TomlEditorProps {
  readonly open: EditedFile;
  readonly text: string;
  /** Another value makes another editor. */
  readonly extensions: Extension;
  /** Absent while the check lags behind the text, which leaves the last marks in place. */
  readonly diagnose?: (text: Text) => Diagnostic[];
  /** Each new one moves the cursor. */
  readonly goal?: { readonly line: number };
  readonly onLine?: (line: number) => void;
}

/** The one change that turns `old` into `next`, so that an undo keeps the scroll and shows where it struck. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

export function TomlEditor({ open, text, extensions, diagnose, goal, onLine }: TomlEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ state, docChanged, transactions }) => {
      onLine?.(state.doc.lineAt(state.selection.main.head).number);
      if (!docChanged || transactions.some((transaction) => transaction.annotation(Transaction.remote))) return;
      open.type(state.doc.sliceString(0, undefined, open.text.includes("\r\n") ? "\r\n" : "\n"));
    });
    const created = new EditorView({
      doc: open.text,
      extensions: [extensions, listener],
      parent: parent.current ?? undefined,
    });
    setView(created);
    return () => created.destroy();
  }, [open, extensions, onLine]);

  useEffect(() => {
    // A render can lag a keystroke behind, and must not put its older text back.
    if (!view || text !== open.text) return;
    const changes = difference(view.state.doc.toString(), view.state.toText(text).toString());
    if (changes.from === changes.to && changes.insert === "") return;
    const selection = { anchor: changes.from + changes.insert.length };
    view.dispatch({ changes, selection, scrollIntoView: true, annotations: Transaction.remote.of(true) });
  }, [view, open, text]);

  useEffect(() => {
    if (view && diagnose) view.dispatch(setDiagnostics(view.state, diagnose(view.state.doc)));
  }, [view, diagnose]);

  useEffect(() => {
    if (!view || !goal) return;
    const { to } = view.state.doc.line(Math.min(goal.line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    view.focus();
  }, [view, goal]);

  return <div ref={parent} className={styles.text} />;
}
