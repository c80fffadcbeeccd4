import type { ReactNode } from "react";
import type { Note } from "../../core/note.ts";
import { Callout } from "./callout.tsx";
import { ManaText } from "./mana.tsx";
import styles from "./note-list.module.css";

/** Warnings first, then assumptions. */
export function NoteList({ notes }: { readonly notes: readonly Note[] }): ReactNode {
  if (notes.length === 0) return null;
  const ordered = notes.toSorted((a, b) => Number(b.level === "warning") - Number(a.level === "warning"));
  return (
    <ul className={styles.list}>
      {ordered.map(({ code, level, text, items }) => (
        <li key={`${code} ${text} ${items}`}>
          <Callout tone={level === "warning" ? "warn" : "neutral"}>
            <p>
              {level === "warning" && <strong>Warning: </strong>}
              <ManaText text={text} />
            </p>
            {items && <Chips items={items} />}
          </Callout>
        </li>
      ))}
    </ul>
  );
}

/** Card names, queries or other short texts, in a wrapping row. */
export function Chips({ items, label }: { readonly items: readonly string[]; readonly label?: string }): ReactNode {
  return (
    <ul aria-label={label} className={styles.chips}>
      {[...new Set(items)].map((item) => (
        <li key={item} className={styles.chip}>
          <ManaText text={item} />
        </li>
      ))}
    </ul>
  );
}
