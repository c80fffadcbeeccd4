import { Info } from "lucide-react";
import type { ReactNode } from "react";
import type { Note } from "../../../core/note.ts";
import type { OddsReport } from "../../../core/odds/report.ts";
import { notesOnAll, repeatsFigure } from "../../../core/runs/answers.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { Button } from "../../components/button.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { Popover } from "../../components/menu.tsx";
import { NoteList } from "../../components/note-list.tsx";
import styles from "./answers.module.css";

/** A button beside a number, which counts and opens what that number assumed. */
export function Assumptions({
  question,
  notes,
}: {
  readonly question: string;
  readonly notes: readonly Note[];
}): ReactNode {
  const assumptions = notes.filter((note) => note.level === "assumption");
  if (assumptions.length === 0) return null;
  const label = `${printCount(assumptions.length, "assumption")} behind ${question}`;
  const trigger = (
    <Button size="sm" variant="ghost" icon={Info} aria-label={label}>
      {assumptions.length}
    </Button>
  );
  return (
    <Popover label={label} trigger={trigger}>
      <NoteList notes={assumptions} />
    </Popover>
  );
}

export function GeneralAssumptions({ report }: { readonly report: OddsReport }): ReactNode {
  const assumptions = notesOnAll(report).filter((note) => note.level === "assumption");
  if (assumptions.length === 0) return null;
  return (
    <div className={styles.general}>
      <Disclosure title={`${printCount(assumptions.length, "assumption")} behind every number`}>
        <NoteList notes={assumptions} />
      </Disclosure>
    </div>
  );
}

/** Always in view. */
export function Warnings({ notes }: { readonly notes: readonly Note[] }): ReactNode {
  return <NoteList notes={notes.filter((note) => note.level === "warning" && !repeatsFigure(note))} />;
}
