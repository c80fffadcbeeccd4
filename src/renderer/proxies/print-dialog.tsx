import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { create } from "zustand";
import type { Note } from "../../core/note.ts";
import { printNoteLines } from "../../core/print-note.ts";
import type { Printed, PrintJob } from "../../core/proxies/pdf.ts";
import { checkPrintable, PAPERS, type Paper, PER_PAGE, placesTaken } from "../../core/proxies/sheet.ts";
import type { ProxyCard, Side } from "../../core/proxies/side.ts";
import { orRefusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { client } from "../api/client.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Dialog } from "../components/dialog.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { toast } from "../components/toast.tsx";
import { fontBytes, jpegOf, pictureOf } from "./canvas.ts";
import styles from "./proxies.module.css";

const PAPER_OPTIONS = (["a4", "letter"] as const).map((id) => ({ id, label: PAPERS[id].label }));

const useChoices = create<{ readonly paper: Paper; readonly withPictures: boolean }>(() => ({
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  withPictures: true,
}));

async function print(
  job: PrintJob,
  names: string[],
  signal: AbortSignal,
  onDone: (cards: number) => void,
): Promise<Printed> {
  const { printProxies } = await import("../../core/proxies/pdf.ts");
  const pictures = await client.customCards.pictures({ names }, { signal });
  const photograph = (side: Side): Promise<Uint8Array> => pictureOf(side, "image/jpeg");
  return printProxies(job, { fontBytes, pictures, jpegOf, photograph }, async (done) => {
    onDone(done);
    // Text cards need no other wait, and would keep the page from drawing or hearing Cancel.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  });
}

interface PrintDialogProps {
  readonly title: string;
  readonly proxies: readonly ProxyCard[];
  readonly notes?: readonly Note[];
  readonly onClose: () => void;
  /** Controls that choose the cards. */
  readonly children?: ReactNode;
}

export function PrintDialog({ title, proxies, notes = [], onClose, children }: PrintDialogProps): ReactNode {
  const { paper, withPictures } = useChoices();
  const [done, setDone] = useState<number>();
  const [failure, setFailure] = useState<unknown>();
  const printing = useRef<AbortController>(null);
  useEffect(() => () => printing.current?.abort(), []);
  const names = proxies.flatMap(({ name, isReal }) => (isReal ? name : []));
  const count = placesTaken(proxies);
  const refusal = orRefusal(() => checkPrintable(proxies)) ?? undefined;

  async function save(): Promise<void> {
    printing.current = new AbortController();
    const { signal } = printing.current;
    setDone(0);
    setFailure(undefined);
    try {
      const printed = await print({ title, proxies, paper }, withPictures ? names : [], signal, setDone);
      download(`${title}.pdf`, Uint8Array.from(printed.bytes), "application/pdf");
      const made = `The PDF has ${printCount(printed.cards, "card")}${withPictures && names.length > 0 ? `, ${printed.pictured} with a picture` : ""}.`;
      toast([made, ...printed.notes.flatMap(printNoteLines)].join("\n"));
      onClose();
    } catch (error) {
      if (!signal.aborted) setFailure(error);
      setDone(undefined);
    }
  }

  const error = refusal ?? failure;
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button
        variant="primary"
        icon={Download}
        isDisabled={refusal !== undefined}
        isPending={done !== undefined}
        onPress={save}
      >
        Save PDF
      </Button>
    </>
  );
  return (
    <Dialog title="Print proxies" size="sm" onClose={onClose} actions={actions}>
      <fieldset disabled={done !== undefined} className={styles.choices}>
        <SegmentedControl
          label="Paper"
          options={PAPER_OPTIONS}
          value={paper}
          onChange={(next) => useChoices.setState({ paper: next })}
        />
        {children}
        {names.length > 0 && (
          <Checkbox isSelected={withPictures} onChange={(next) => useChoices.setState({ withPictures: next })}>
            Scryfall's pictures, where they can be had
          </Checkbox>
        )}
      </fieldset>
      <Muted>
        {printCount(count, "card")} on {printCount(Math.ceil(count / PER_PAGE), "page")}, with cut marks. Print at 100%
        for real size.
      </Muted>
      <NoteList notes={notes} />
      {error !== undefined && <ProblemList problems={problemsOf(error)} />}
      {done !== undefined && <ProgressBar label="Setting the cards" value={done / proxies.length} />}
    </Dialog>
  );
}
