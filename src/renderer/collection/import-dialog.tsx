import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { MAX_COLLECTION_BYTES, printCards, printHeldPrinting } from "../../core/collection/holdings.ts";
import type { Imported, Unresolved } from "../../core/collection/resolve.ts";
import { client } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Dialog } from "../components/dialog.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { announceChange, replaceCollection } from "./collection-actions.ts";

const COLUMNS: readonly Column<Unresolved>[] = [
  { id: "line", header: "Line", width: "64px", align: "end", cell: ({ line }) => line },
  { id: "qty", header: "Copies", width: "72px", align: "end", cell: ({ qty }) => qty },
  { id: "name", header: "Name", width: "minmax(120px, 1fr)", cell: (row) => row.name || printHeldPrinting(row) },
  { id: "cause", header: "Why", width: "minmax(200px, 2fr)", cell: ({ cause }) => <Muted>{cause}</Muted> },
];

interface ImportDialogProps {
  readonly file: File;
  readonly canReplace: boolean;
  readonly onClose: () => void;
}

/** Shows what a file holds before anything is stored. Closing it cancels the reading. */
export function ImportDialog({ file, canReplace, onClose }: ImportDialogProps): ReactNode {
  const read = useQuery({
    queryKey: ["collection import", useId()],
    queryFn: async ({ signal }) =>
      client.collection.readImport(
        { text: await readUserFile(file, MAX_COLLECTION_BYTES), file: file.name },
        { signal },
      ),
    staleTime: "static",
    gcTime: 0,
  });
  const holdings = read.data?.holdings ?? [];
  const store = useMutation({
    mutationFn: (how: "add" | "replace") =>
      how === "add" ? announceChange(`Added ${printCards(holdings)}.`, holdings) : replaceCollection(holdings),
    onSuccess: onClose,
  });
  const button = (how: "add" | "replace"): { isDisabled: boolean; isPending: boolean; onPress(): void } => ({
    isDisabled: holdings.length === 0 || (store.isPending && store.variables !== how),
    isPending: store.isPending && store.variables === how,
    onPress: () => store.mutate(how),
  });
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      {canReplace && <Button {...button("replace")}>Replace the collection</Button>}
      <Button variant="primary" {...button("add")}>
        Add to the collection
      </Button>
    </>
  );
  const error = read.error ?? store.error;
  return (
    <Dialog title={`Import ${file.name}`} size="lg" onClose={onClose} actions={actions}>
      {read.isPending && <ProgressBar label="Reading the file" />}
      {error && <ProblemList problems={problemsOf(error)} />}
      {read.data && <Findings {...read.data} />}
    </Dialog>
  );
}

function Findings({ holdings, unresolved, notes }: Imported): ReactNode {
  return (
    <>
      <p>
        <strong>Found {printCards(holdings)}.</strong>{" "}
        {unresolved.length > 0
          ? `These rows, with ${printCards(unresolved)}, will be left out:`
          : "No row is left out."}
      </p>
      {unresolved.length > 0 && (
        <DataTable
          label="Rows left out"
          rows={unresolved}
          columns={COLUMNS}
          rowKey={({ line, finish }) => `${line} ${finish}`}
          rowHeight={30}
          maxHeight={250}
        />
      )}
      <NoteList notes={notes} />
    </>
  );
}
