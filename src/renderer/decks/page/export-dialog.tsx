import { useQuery } from "@tanstack/react-query";
import { Copy, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EXPORT_FORMAT_IDS, EXPORT_FORMATS, type ExportFormat } from "../../../core/decks/export/formats.ts";
import { api } from "../../api/client.ts";
import { download } from "../../api/files.ts";
import { problemsOf } from "../../api/problems.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { NoteList } from "../../components/note-list.tsx";
import { Muted, Row } from "../../components/page.tsx";
import { ProblemList } from "../../components/problem-list.tsx";
import { Select } from "../../components/select.tsx";
import { toast, toastError } from "../../components/toast.tsx";
import styles from "../decks.module.css";
import { PlanSelect } from "../plan-select.tsx";

const OPTIONS = EXPORT_FORMAT_IDS.map((id) => ({ id, label: EXPORT_FORMATS[id].label }));

export function ExportDialog({
  deckId: id,
  onClose,
}: {
  readonly deckId: string;
  readonly onClose: () => void;
}): ReactNode {
  const [format, setFormat] = useState<ExportFormat>("text");
  const [plan, setPlan] = useState<string>();
  const { data, error } = useQuery(api.decks.export.queryOptions({ input: { id, format, plan }, gcTime: 0 }));
  const { label, extension, use } = EXPORT_FORMATS[format];
  const text = data?.text ?? "";
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(() => toast(`Copied the list for ${label}.`), toastError);
  const actions = (
    <>
      <Button icon={Copy} isDisabled={!data} onPress={copy}>
        Copy
      </Button>
      <Button variant="primary" icon={Download} isDisabled={!data} onPress={() => download(`${id}.${extension}`, text)}>
        Save file
      </Button>
    </>
  );
  return (
    <Dialog title="Export" onClose={onClose} actions={actions}>
      <Row>
        <Select label="For" className={styles.choice} options={OPTIONS} value={format} onChange={setFormat} />
        <PlanSelect deckId={id} className={styles.choice} value={plan} onChange={setPlan} />
      </Row>
      <Muted>{use}.</Muted>
      {error ? (
        <ProblemList problems={problemsOf(error)} />
      ) : (
        <textarea aria-label="Exported list" readOnly className={styles.exported} value={text} />
      )}
      <NoteList notes={data?.notes ?? []} />
    </Dialog>
  );
}
