import { FileDown, FolderOpen } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { readUserFile } from "../api/files.ts";
import { Button } from "../components/button.tsx";
import { toast, toastError } from "../components/toast.tsx";
import styles from "./decks.module.css";
import type { Draft } from "./drafts.ts";

interface IncomingProps {
  readonly onList: (draft: Draft) => void;
}

function openFiles(files: FileList | null | undefined, onList: IncomingProps["onList"]): void {
  const [file, another] = files ?? [];
  if (!file) return;
  if (another) toast(`Decks are added one at a time. This is ${file.name}.`);
  readUserFile(file, MAX_DECK_BYTES).then((text) => onList({ text, file: file.name }), toastError);
}

export function OpenListButton({ onList }: IncomingProps): ReactNode {
  return (
    <FileTrigger onSelect={(files) => openFiles(files, onList)}>
      <Button icon={FolderOpen}>Open file</Button>
    </FileTrigger>
  );
}

/** While mounted, takes a file dropped anywhere in the window, and a list pasted anywhere but into a field. */
export function ListCatcher({ onList }: IncomingProps): ReactNode {
  const [dragging, setDragging] = useState(false);
  const deliver = useEffectEvent(onList);

  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if ((target as Element).closest?.("input, textarea, [contenteditable]")) return;
      const text = clipboardData?.getData("text/plain").trim();
      if (clipboardData?.files.length && !text?.includes("\n")) openFiles(clipboardData.files, deliver);
      else if (text) deliver({ text });
    }
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser opens the file, or the editor inserts it.
      event.preventDefault();
      event.stopPropagation();
      setDragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") openFiles(event.dataTransfer.files, deliver);
    }
    const mounted = new AbortController();
    const options = { capture: true, signal: mounted.signal };
    addEventListener("paste", onPaste, options);
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, options);
    return () => mounted.abort();
  }, []);

  if (!dragging) return null;
  return (
    <div className={styles.drop}>
      <FileDown size={28} aria-hidden />
      Drop the deck list here
    </div>
  );
}
