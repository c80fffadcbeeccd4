import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { CRITERIA, type DeckWords, type Dialect, suggestAt } from "../../../core/odds/criteria/editing/completion.ts";
import type { Checked } from "../live-answers.ts";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--text-faint)" },
  { tag: tags.atom, color: "var(--accent-text)", fontWeight: "600" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--warn)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--text-sm)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--text)", padding: "8px 0" },
  ".cm-gutters": { background: "var(--surface-sunken)", color: "var(--text-faint)", border: "none" },
  ".cm-activeLine": { background: "var(--hover)" },
  ".cm-placeholder": { color: "var(--text-faint)" },
  ".cm-tooltip": {
    maxWidth: "460px",
    overflow: "hidden",
    border: "1px solid var(--border)",
    borderRadius: "var(--radius)",
    background: "var(--surface-raised)",
    boxShadow: "var(--shadow-lg)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-mono)", maxHeight: "16em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 8px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-soft)", color: "var(--text)" },
  ".cm-completionDetail": { marginLeft: "12px", color: "var(--text-muted)", font: "var(--text-sm) var(--font)" },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700" },
});

function complete(
  { state, pos, explicit }: CompletionContext,
  words: DeckWords,
  dialect: Dialect,
): CompletionResult | null {
  // After a space or at the start of a line, a list would turn Enter into a choice that nobody asked for.
  const { typed, options } = suggestAt(state.doc.toString(), pos, words, dialect);
  if (!explicit && typed === "" && !/[:!"']$/.test(state.sliceDoc(pos - 1, pos))) return null;
  return {
    from: pos - typed.length,
    options: options.map(({ label, detail, change: { cursor, ...changes } }) => ({
      label,
      detail,
      apply: (view, completion) =>
        view.dispatch({
          changes,
          selection: { anchor: cursor },
          userEvent: "input.complete",
          annotations: pickedCompletion.of(completion),
        }),
    })),
  };
}

/** Everything but undo, which is the file's and is shared with the forms. */
export function tomlExtensions(label: string): Extension {
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    bracketMatching(),
    StreamLanguage.define(toml),
    syntaxHighlighting(COLOURS),
    keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label }),
    THEME,
  ];
}

export function criteriaExtensions(words: () => DeckWords, dialect: Dialect = CRITERIA): Extension {
  return [
    placeholder(`Type [ to begin a table, such as [[${dialect.question}]].`),
    autocompletion({
      icons: false,
      override: [(context) => complete(context, words(), dialect)],
      activateOnCompletion: ({ label }) => /^[a-z_]+:?$/.test(label),
    }),
    tomlExtensions(dialect.name),
  ];
}

export function diagnosticOn(
  text: Text,
  number: number,
  severity: Diagnostic["severity"],
  message: string,
): Diagnostic {
  const line = text.line(Math.min(number, text.lines));
  return { from: line.to - line.text.trimStart().length, to: line.to, severity, message };
}

export function diagnosticsOf({ problems, matches }: Checked, text: Text): Diagnostic[] {
  const empty = (matches ?? []).filter(({ library, commanders }) => library.length + commanders.length === 0);
  return [
    ...problems.flatMap(({ line, cause, remedy = "" }) =>
      line ? diagnosticOn(text, line, "error", `${cause} ${remedy}`) : [],
    ),
    ...empty.flatMap(({ query, lines }) =>
      lines.map((line) => diagnosticOn(text, line, "warning", `No card in this deck matches ${query}`)),
    ),
  ];
}
