import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { create } from "zustand";
import { summarise } from "../../core/decks/diff.ts";
import { isDeckFileName, planImport } from "../../core/decks/import/folder.ts";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { printProblem } from "../../core/refusal.ts";
import type { Imported } from "../../service/decks/import-file.ts";
import type { NextVersion } from "../../service/decks/next-version.ts";
import { client } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Badge, type Tone } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted } from "../components/page.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { Table } from "../components/table.tsx";
import { deckPath, refreshDecks } from "./deck-actions.ts";
import styles from "./decks.module.css";
import { NextVersionDialog } from "./next-version.tsx";
import type { PickedFiles } from "./picked-files.ts";

type Outcome = (Imported | { readonly status: "updated"; readonly id: string; readonly name: string }) & {
  readonly path: string;
};

interface FolderImport {
  /** Absent while there is nothing to show. */
  readonly files?: PickedFiles;
  readonly total: number;
  readonly outcomes: readonly Outcome[];
  readonly running: boolean;
}

/** In the order shown: what needs the user first. */
const STATUSES: Readonly<Record<Outcome["status"], { readonly label: string; readonly tone: Tone }>> = {
  failed: { label: "Failed", tone: "bad" },
  differs: { label: "Changed", tone: "accent" },
  updated: { label: "Updated", tone: "good" },
  added: { label: "Added", tone: "good" },
  unchanged: { label: "Already here", tone: "neutral" },
  skipped: { label: "Not a deck", tone: "neutral" },
};

/** It outlives the screen, so that after mending one list the user comes back to the rest. */
const useImport = create<FolderImport>(() => ({ total: 0, outcomes: [], running: false }));

/** Adds the files one at a time. One that fails stops no other. Throws a `Refusal` if there are too many. */
export async function importFiles(files: PickedFiles): Promise<void> {
  const planned = planImport([...files.keys()]);
  const read = (path: string): Promise<string> => readUserFile(files.get(path) as File, MAX_DECK_BYTES);
  const importOne = async (path: string, beside: readonly string[]): Promise<Imported> => {
    const questions = await Promise.all(beside.map(async (file) => [files.get(file)?.name, await read(file)]));
    return client.decks.importFile({ path, text: await read(path), questions: Object.fromEntries(questions) });
  };
  useImport.setState({ files, total: planned.length, outcomes: [], running: true });
  const isOurs = (): boolean => useImport.getState().files === files;
  for (const { path, questions } of planned) {
    if (!isOurs() || !useImport.getState().running) break;
    const outcome = await importOne(path, questions).catch(
      (error: unknown): Imported => ({
        status: isDeckFileName(path) ? "failed" : "skipped",
        problems: problemsOf(error),
      }),
    );
    if (isOurs()) useImport.setState(({ outcomes }) => ({ outcomes: [...outcomes, { ...outcome, path }] }));
  }
  if (isOurs()) useImport.setState({ running: false });
  await refreshDecks();
}

export function FolderImportDialog({ onMend }: { readonly onMend: (file: File) => void }): ReactNode {
  const { files, total, outcomes, running } = useImport();
  const [opened, setOpened] = useState<NextVersion & Outcome>();
  if (!files) return null;
  const close = (): void => useImport.setState({ files: undefined, running: false });
  const groups = Object.entries(STATUSES).map(([status, { label }]) => ({
    label,
    rows: outcomes.filter((outcome) => outcome.status === status),
  }));
  const counts = groups
    .filter(({ rows }) => rows.length > 0)
    .map(({ label, rows }) => `${rows.length} ${label.toLowerCase()}`);
  const unread = outcomes.length < total ? [`${total - outcomes.length} not read`] : [];
  const action = running ? (
    <Button onPress={() => useImport.setState({ running: false })}>Stop</Button>
  ) : (
    <Button variant="primary" onPress={close}>
      Done
    </Button>
  );
  if (opened) {
    const saved = (): void => {
      useImport.setState({
        outcomes: outcomes.map((one) => (one === opened ? { ...opened, status: "updated" } : one)),
      });
      setOpened(undefined);
    };
    return <NextVersionDialog offer={opened} onClose={() => setOpened(undefined)} onSaved={saved} />;
  }
  return (
    <Dialog title="Import decks" size="lg" onClose={close} actions={action}>
      {running ? (
        <ProgressBar
          label="Reading the files"
          value={outcomes.length / total}
          detail={`${outcomes.length} of ${total}`}
        />
      ) : (
        <p role="status">{[...counts, ...unread].join(", ") || "There are no files here"}.</p>
      )}
      <Table label="Files">
        <tbody>
          {groups
            .flatMap(({ rows }) => rows)
            .map((outcome) => (
              <tr key={outcome.path}>
                <td>
                  <Badge tone={STATUSES[outcome.status].tone}>{STATUSES[outcome.status].label}</Badge>
                </td>
                <td className={styles.outcome}>
                  {"id" in outcome ? <Link href={deckPath(outcome.id)}>{outcome.path}</Link> : outcome.path}
                  <p>
                    <Muted>{detailOf(outcome)}</Muted>
                  </p>
                </td>
                <td data-number>
                  {outcome.status === "differs" && (
                    <Button size="sm" onPress={() => setOpened(outcome)}>
                      Review
                    </Button>
                  )}
                  {outcome.status === "failed" && (
                    <Button size="sm" onPress={() => onMend(files.get(outcome.path) as File)}>
                      Open to fix
                    </Button>
                  )}
                </td>
              </tr>
            ))}
        </tbody>
      </Table>
    </Dialog>
  );
}

function detailOf(outcome: Outcome): string {
  if (outcome.status === "differs") return summarise(outcome.diff);
  if (outcome.status === "added")
    return outcome.notes.map(({ text, items = [] }) => `${text} ${items.join(", ")}`).join(" ");
  if (outcome.status !== "failed") return "";
  const [first, ...rest] = outcome.problems;
  return printProblem({ ...first, file: undefined }) + (rest.length > 0 ? ` And ${rest.length} more.` : "");
}
